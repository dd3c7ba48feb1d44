// The Ballast section: each weight's mass and place.
import {
  announcedSlider,
  changeWeight,
  isSmall,
  setBallast,
  settingsIn,
  weightsOf,
} from '../../element/index.js';
import { capacityOf } from '../../sim/index.js';
import {
  button,
  chips,
  each,
  group,
  h,
  only,
  plain,
  quantity,
  remade,
  removeButton,
  section,
} from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Body} Body */

/** A round mass that is well past what sinks a body. @param {Figure} figure @param {Body} body */
const heaviest = (figure, body) =>
  Number((2 * capacityOf(body) * (settingsIn(figure)?.water.density ?? 0)).toPrecision(1));

/** @param {Figure} figure @param {Body} body @param {number} index */
function weightControls(figure, body, index) {
  const name = words.BALLAST.weight(index + 1);
  const prefix = `${name} `;
  const weight = () => weightsOf(body)[index];
  const remove = removeButton(
    words.COMMON.remove,
    () =>
      setBallast(
        figure,
        body,
        weightsOf(body).filter((_, i) => i !== index),
      ),
    {
      'aria-label': words.BALLAST.remove(index + 1),
    },
  );
  const small = isSmall(body);
  const grams = small ? 1000 : 1;
  const most = grams * heaviest(figure, body);
  const mass = quantity(words.BALLAST.mass, small ? 'g' : 'kg', 1e-9, 1e15, [
    most / 10000,
    most,
    'log',
  ]);
  const [low, high] = body.mesh.bounds;
  const factor = body.scale * (small ? 1000 : 1);
  const places = words.BALLAST.axes.map((label, axis) => {
    // Heights are from the lowest point, and the rest from the middle.
    const zero = axis === 1 ? low[1] : (low[axis] + high[axis]) / 2;
    const [from, to] = [low, high].map((end) => factor * (end[axis] - zero));
    return announcedSlider(
      figure,
      'ballast',
      quantity(label, small ? 'mm' : 'm', -1e6, 1e6, [from, to]),
      {
        prefix,
        step: (to - from) / 100,
        get: () => Number((factor * (weight().position[axis] - zero)).toFixed(small ? 1 : 3)),
        set(value) {
          const position = Array.from(weight().position);
          position[axis] = zero + value / factor;
          changeWeight(body, index, { position });
        },
      },
    );
  });
  return group(h('fieldset', {}, h('legend', {}, name), remove), [
    announcedSlider(figure, 'ballast', mass, {
      prefix,
      get: () => grams * weight().mass,
      set: (value) => changeWeight(body, index, { mass: value / grams }),
    }),
    ...places,
  ]);
}

/** @param {Figure} figure @param {HTMLElement} slot A place for the remedies. */
export function ballastPanel(figure, slot) {
  function add() {
    const body = figure.selected;
    if (!body) return;
    const [x, , z] = body.centerOfMass;
    const mass = Number((0.1 * body.mass).toPrecision(1));
    setBallast(figure, body, [
      ...weightsOf(body),
      { mass, position: [x, body.mesh.bounds[0][1], z] },
    ]);
  }
  /** @param {Body} body */
  const list = (body) =>
    remade(
      () => `${body.scale} ${body.mesh.bounds} ${heaviest(figure, body)}`,
      () =>
        each(
          h('div'),
          () => [...weightsOf(body).keys()],
          (index) => weightControls(figure, body, index),
        ),
    );
  const hint = h('p', { class: 'note' }, words.BALLAST.hint);
  return only(
    () => figure.selected,
    section(words.BALLAST.title, [
      each(h('div'), () => (figure.selected ? [figure.selected] : []), list),
      only(() => figure.selected && weightsOf(figure.selected).length, plain(hint)),
      plain(chips(button(words.BALLAST.add, add))),
      plain(slot),
    ]),
  );
}
