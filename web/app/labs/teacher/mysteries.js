// The values that the teacher lets differ from one student to the next.
import { hides, settingsIn } from '../../../element/index.js';
import { clamp } from '../../../sim/index.js';
import { group, h, menu, remade, slider } from '../../../ui/index.js';
import { words } from '../../words.js';
import { VARIED } from '../schema.js';
import { listEditor, sheetIn, subjectMenu } from './editor.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {import('../schema.js').Mystery} Mystery */

/** What the newest mystery alone has hidden, which shows again if another value is chosen for it. @type {WeakMap<object, string | false>} */
const hiddenInPassing = new WeakMap();

/** @param {Figure} figure @param {Mystery['of']} of */
const noteHiding = (figure, of) =>
  hiddenInPassing.set(figure.sim ?? figure, !hides(figure.view, [of]) && of);

/** A fifth either side of the present value, as far as the fluids stay in order. @param {Figure} figure @param {Mystery['of']} of @returns {Mystery} */
function around(figure, of, index = of === 'density' ? (figure.view.selected ?? 0) : 0) {
  const { gravity, water } = settingsIn(figure) ?? {};
  const present = {
    density: figure.sim?.bodies[index]?.density,
    'water-density': water?.density,
    layers: water?.layers?.[index]?.density,
    gravity,
    depth: water?.depth,
  }[of];
  const { min: least = 0, max: most = 0, default: usual = 10 } = VARIED[of];
  const fluids = [...(water?.layers ?? []), water].map((fluid) => fluid?.density);
  const place = of === 'layers' ? index : of === 'water-density' ? fluids.length - 1 : NaN;
  const [over, under] = [fluids[place - 1] ?? least, fluids[place + 1] ?? most];
  const [min, max] = [0.8, 1.2].map((share) =>
    clamp(Number((share * (Number(present) || Number(usual))).toPrecision(2)), over, under),
  );
  return { of, index, min, max };
}

/** @param {Figure} figure @param {import('./editor.js').Slot<Mystery>} slot */
function mysteryFields(figure, { get, change }) {
  /** @param {Mystery['of']} of */
  function choose(of) {
    const { lab } = figure.view;
    const passing = hiddenInPassing.get(figure.sim ?? figure) === get().of;
    const hidden = lab?.hidden?.filter((name) => !passing || name !== get().of);
    figure.view = { lab: { ...lab, hidden } };
    noteHiding(figure, of);
    change(around(figure, of));
  }
  /** Each end pushes the other along. @param {'min' | 'max'} end @param {string} caption */
  const endSlider = (end, caption) =>
    slider(
      { ...VARIED[get().of], caption },
      {
        get: () => get()[end],
        set: (to) =>
          change({ min: Math.min(to, get().min), max: Math.max(to, get().max), [end]: to }),
      },
    );
  return [
    menu(words.LAB_FORM.value, Object.entries(words.LAB_HIDDEN), {
      get: () => get().of,
      set: (of) => choose(/** @type {Mystery['of']} */ (of)),
    }),
    subjectMenu(figure, get, (index) => change(around(figure, get().of, index))),
    remade(
      () => get().of,
      () =>
        group(h('div'), [
          endSlider('min', words.LAB_FORM.least),
          endSlider('max', words.LAB_FORM.most),
        ]),
    ),
  ];
}

/** @param {Figure} figure */
export const mysteriesEditor = (figure) =>
  listEditor(figure, 'mysteries', {
    legend: words.LAB_FORM.mystery,
    add: words.LAB_FORM.addMystery,
    fresh() {
      const { mysteries, seed } = sheetIn(figure);
      const of = figure.selected ? 'density' : 'water-density';
      noteHiding(figure, of);
      return {
        mysteries: [...mysteries, around(figure, of)],
        // So that a student's place in the range is not the same in every lab.
        seed: seed || crypto.getRandomValues(new Uint32Array(1))[0],
      };
    },
    fields: (slot) => mysteryFields(figure, slot),
  });
