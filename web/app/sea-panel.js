import {
  CONTROL_MAKERS,
  announce,
  announcedSlider,
  ease,
  titled,
  wavesIn,
} from '../element/controls.js';
import { figure as digits, h, setText } from '../element/dom.js';
import { group } from '../element/widgets.js';
import { PRESETS } from '../sim/catalog.js';
import { wavesOf } from '../sim/seas.js';
import { MAX_WAVES, WAVE } from '../sim/schema.js';
import { button, chips, each, plain, section } from './parts.js';

/** @typedef {import('../element/figure.js').Figure} Figure */
/** @typedef {ReturnType<typeof wavesIn>} Waves */

const PARTS = /** @type {const} */ (['wavelength', 'steepness', 'direction']);

/** @param {Figure} figure @param {(waves: Waves) => unknown} edit @param {number} [seconds] */
function editWaves(figure, edit, seconds) {
  const waves = wavesIn(figure);
  edit(waves);
  ease(figure, { sea: { model: 'gerstner', waves } }, seconds);
  announce(figure, 'sea', waves);
}

/** @param {Figure} figure @param {number} index */
function waveControls(figure, index) {
  const name = `Wave ${index + 1}`;
  const remove = button('Remove', () => editWaves(figure, (waves) => waves.splice(index, 1), 1), {
    'aria-label': `Remove wave ${index + 1}`,
  });
  return group(
    h('fieldset', {}, h('legend', {}, name), remove),
    PARTS.map((part) =>
      announcedSlider(figure, part, WAVE.fields[part], {
        prefix: `${name} `,
        get: () => wavesIn(figure)[index]?.[part],
        set: (value) => editWaves(figure, (waves) => (waves[index][part] = value)),
      }),
    ),
  );
}

/** @param {Figure} figure @param {string} name @param {Waves} preset */
function presetChip(figure, name, preset) {
  const node = button(titled(name), () =>
    editWaves(figure, (waves) => waves.splice(0, Infinity, ...preset), 1.5),
  );
  return plain(node, () => {
    const waves = wavesIn(figure);
    const same =
      waves.length === preset.length &&
      waves.every((wave, i) => PARTS.every((part) => wave[part] === preset[i][part]));
    node.setAttribute('aria-pressed', String(same));
  });
}

/** @param {Figure} figure */
export function seaPanel(figure) {
  /** @param {Waves} waves */
  function addWave(waves) {
    const last = waves.at(-1);
    const wavelength = last ? Number(Math.max(1, 0.65 * last.wavelength).toFixed(1)) : 20;
    waves.push({
      wavelength,
      steepness: 0.1,
      direction: ((47 * waves.length) % 120) - 30,
      phase: 0,
    });
  }
  const add = button('Add a wave', () => editWaves(figure, addWave, 1));
  const facts = h('p', { class: 'note' });
  const widgets = [
    group(
      chips(),
      Object.keys(PRESETS)
        .slice(0, 4)
        .map((name) => presetChip(figure, name, /** @type {any} */ (wavesOf({ preset: name })))),
    ),
    plain(facts, () =>
      setText(
        facts,
        `Significant wave height ${digits(figure.sim?.sea.significantHeight ?? 0, 2)} m.`,
      ),
    ),
    section('Edit each wave', [
      each(
        h('div'),
        () => [...wavesIn(figure).keys()],
        (index) => waveControls(figure, index),
      ),
      plain(chips(add), () => (add.disabled = wavesIn(figure).length >= MAX_WAVES)),
    ]),
    ...['depth', 'fluid', 'water-density', 'gravity', 'opacity'].map((name) =>
      CONTROL_MAKERS[name](figure),
    ),
  ];
  return section('Sea', widgets, true);
}
