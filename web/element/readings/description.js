// What a screen reader hears of a scene.
import { shownUnit } from '../../locale/index.js';
import { bilgeWaterOf, statedHeightOf } from '../../sim/index.js';
import {
  isAground,
  isSunk,
  verdictOf,
  verdictPhrase,
  whereaboutsOf,
  whereaboutsText,
} from '../../trials/index.js';
import { GIVES_AWAY, hides, nameIn, readerOf } from '../lab.js';

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').View} View */

/** @param {number} value @param {string} unit @param {View} view @param {Words} words */
function spoken(value, unit, view, words, digits = 3) {
  const [name, size] = shownUnit(unit, view.units);
  return `${words.rounded(value / size, digits)} ${words.SPOKEN_UNITS[name]}`;
}

/** @param {import('../../sim/index.js').Sim} sim @param {Body} body @param {import('../../trials/index.js').Reader} reader */
function stateText(sim, body, reader) {
  const [water, { words, units }] = [bilgeWaterOf(sim, body), reader];
  if (water > 0) return words.EQUILIBRIA.flooded(words.volumeText(water, units));
  const verdict = verdictOf(sim, body);
  return verdictPhrase(verdict, reader, isAground(sim, body, verdict));
}

/** @param {import('../../sim/index.js').Sim} sim @param {Body} body @param {View} view @param {Words} words */
function describeBody(sim, body, view, words) {
  const reader = readerOf(view, words);
  const state = stateText(sim, body, reader);
  const name = nameIn({ view, sim }, body, words) || words.DESCRIPTION.unnamed;
  const sentence = hides(view, GIVES_AWAY.mass)
    ? words.DESCRIPTION.mystery(name, state)
    : words.DESCRIPTION.body(name, spoken(body.density, 'kg/m³', view, words), state);
  return isSunk(sim, body)
    ? `${sentence} ${whereaboutsText(whereaboutsOf(sim, body), reader)}`
    : sentence;
}

/** @param {import('../../sim/index.js').Sim} sim @param {View} view @param {Words} words */
export function describeScene(sim, view, words) {
  const height = statedHeightOf(sim);
  const { bodies } = sim;
  const sea =
    height > 0
      ? words.DESCRIPTION.waves(spoken(height, 'm', view, words, 2))
      : words.DESCRIPTION.calm;
  const more = bodies.length > 5 ? [words.DESCRIPTION.more(bodies.length - 5)] : [];
  return [
    ...bodies.slice(0, 5).map((body) => describeBody(sim, body, view, words)),
    ...more,
    sea,
  ].join(' ');
}
