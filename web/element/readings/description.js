// What a screen reader hears of a scene.
import {
  ATTITUDES,
  DESCRIPTION,
  FATES,
  SPOKEN_UNITS,
  rounded,
  shownUnit,
  volumeText,
} from '../../locale/index.js';
import { flotationOf, perLoading, seaSummary } from '../../sim/index.js';
import { GIVES_AWAY, hides } from '../lab.js';
import { attitudeOf, fateOf } from './fate.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').View} View */

const presentFlotation = perLoading((body) =>
  flotationOf(body, attitudeOf(body.rotation) === ATTITUDES.upright ? [0, 0, 0, 1] : body.rotation),
);

/** @param {number} value @param {string} unit @param {View} view */
function spoken(value, unit, view, digits = 3) {
  const [name, size] = shownUnit(unit, view.units);
  return `${rounded(value / size, digits)} ${SPOKEN_UNITS[name]}`;
}

/** @param {import('../../sim/index.js').Sim} sim @param {Body} body @param {number} waterDensity @param {View} view */
function describeBody(sim, body, waterDensity, view) {
  const { rotation, floodedVolume } = body;
  const state =
    floodedVolume > 0
      ? FATES.flooded(volumeText(floodedVolume, view.units))
      : fateOf(
          body,
          presentFlotation(sim, body, attitudeOf(rotation)),
          rotation,
          waterDensity,
          view,
        );
  const name = body.name || DESCRIPTION.unnamed;
  if (hides(view, GIVES_AWAY.mass)) return DESCRIPTION.mystery(name, state);
  return DESCRIPTION.body(name, spoken(body.density, 'kg/m³', view), state);
}

/** @param {import('../../sim/index.js').Sim} sim @param {number} waterDensity @param {View} view */
export function describeScene(sim, waterDensity, view) {
  const { height } = seaSummary(sim);
  const { bodies } = sim;
  const sea = height > 0 ? DESCRIPTION.waves(spoken(height, 'm', view, 2)) : DESCRIPTION.calm;
  const more = bodies.length > 5 ? [DESCRIPTION.more(bodies.length - 5)] : [];
  return [
    ...bodies.slice(0, 5).map((body) => describeBody(sim, body, waterDensity, view)),
    ...more,
    sea,
  ].join(' ');
}
