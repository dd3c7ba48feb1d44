// The read-out overlay: the selected body's quantities, in numbers.
import { shownUnit } from '../../locale/index.js';
import { vesselOf } from '../../render/index.js';
import { norm, volumeOf } from '../../sim/index.js';
import { h, setText } from '../../ui/index.js';
import { hides } from '../lab.js';
import { wordsOf } from '../page/language.js';
import { READINGS, isSmall } from './quantities.js';

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').View} View */

/**
 * Components to the same decimal place, so that rounding noise reads as zero.
 * @param {number[]} vector @param {number} scale A size that is large for this quantity. @param {Words} words
 */
function components(vector, scale, words) {
  const grain = 10 ** (Math.floor(Math.log10(Math.max(scale, norm(vector), 1e-30))) - 2);
  return words.listed(vector.map((value) => words.rounded(Math.round(value / grain) * grain)));
}

/** Those that the view does not hide. @param {import('../../sim/index.js').Sim} sim @param {Body} body @param {View} view @returns {string[][]} Labels and values. @param {Words} words */
function readings(sim, body, view, words) {
  const [weight, size] = [norm(body.forces.gravity.force), Math.cbrt(volumeOf(body))];
  /** @type {Record<string, number>} */
  const large = { position: size, buoyancy: weight, force: weight, torque: 0.1 * weight * size };
  const isShown = (/** @type {string} */ name) => !hides(view, READINGS[name].givesAway);
  const names = /** @type {const} */ ([
    'mass',
    'volume',
    'inertia',
    'position',
    'buoyancy',
    'force',
    'torque',
  ]);
  return names.filter(isShown).map((name) => {
    const [unit, one] = shownUnit(READINGS[name].unit, view.units, isSmall(body));
    const values = READINGS[name].of(body, sim).map((value) => value / one);
    const numbers =
      name in large
        ? components(values, large[name] / one, words)
        : words.listed(values.map((value) => words.rounded(value, name === 'mass' ? 4 : 3)));
    const text = `${numbers} ${unit}`;
    if (name !== 'volume' || !isShown('submerged')) return [words.READOUT[name], text];
    return [
      words.READOUT.volume,
      words.READOUT.submerged(text, words.percentText(READINGS.submerged.of(body, sim)[0] / 100)),
    ];
  });
}

/** @param {import('../../sim/index.js').Sim} sim @param {View} view @param {Words} words */
function tankReadings(sim, { units }, words) {
  const reading = vesselOf(sim)?.reading;
  return reading
    ? [
        words.READOUT.level,
        words.lengthText(reading.level, units),
        words.READOUT.spilled,
        words.volumeText(reading.spilled, units),
      ]
    : [];
}

/** It is made again when the hidden values change. @param {import('../figure.js').Figure} subject @returns {import('../../ui/index.js').Widget} */
export function readout(subject) {
  const words = wordsOf(subject);
  const node = h('dl', { class: 'readout', part: 'readout' });
  return {
    node,
    sync() {
      const { sim, selected, view } = subject;
      const texts = sim
        ? [
            ...(selected ? readings(sim, selected, view, words).flat() : []),
            ...tankReadings(sim, view, words),
          ]
        : [];
      node.hidden = texts.length === 0;
      if (node.children.length !== texts.length)
        node.replaceChildren(...texts.map((_, i) => h(i % 2 ? 'dd' : 'dt')));
      texts.forEach((text, i) => setText(node.children[i], text));
    },
  };
}
