// What a screen reader hears of a scene.
import {
  DESCRIPTION,
  FATES,
  SPOKEN_UNITS,
  rounded,
  shownUnit,
  volumeText,
} from '../../locale/index.js';
import { restOf, seaSummary } from '../../sim/index.js';
import { GIVES_AWAY, hides } from '../lab.js';
import { fateOf, groundingOf, isSunk, whereaboutsOf } from './fate.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').View} View */

/** @param {number} value @param {string} unit @param {View} view */
function spoken(value, unit, view, digits = 3) {
  const [name, size] = shownUnit(unit, view.units);
  return `${rounded(value / size, digits)} ${SPOKEN_UNITS[name]}`;
}

/** @param {import('../../sim/index.js').Sim} sim @param {Body} body @param {View} view */
function describeBody(sim, body, view) {
  const { floodedVolume } = body;
  const state =
    floodedVolume > 0
      ? FATES.flooded(volumeText(floodedVolume, view.units))
      : (groundingOf(sim, body, restOf(sim, body), view) ?? fateOf(sim, body, view).phrase);
  const name = body.name || DESCRIPTION.unnamed;
  const sentence = hides(view, GIVES_AWAY.mass)
    ? DESCRIPTION.mystery(name, state)
    : DESCRIPTION.body(name, spoken(body.density, 'kg/m³', view), state);
  return isSunk(sim, body) ? `${sentence} ${whereaboutsOf(sim, body, view)}` : sentence;
}

/** @param {import('../../sim/index.js').Sim} sim @param {View} view */
export function describeScene(sim, view) {
  const { height } = seaSummary(sim);
  const { bodies } = sim;
  const sea = height > 0 ? DESCRIPTION.waves(spoken(height, 'm', view, 2)) : DESCRIPTION.calm;
  const more = bodies.length > 5 ? [DESCRIPTION.more(bodies.length - 5)] : [];
  return [...bodies.slice(0, 5).map((body) => describeBody(sim, body, view)), ...more, sea].join(
    ' ',
  );
}
