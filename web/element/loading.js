// Loading a body as a boat or as a solid, and to a draft.
import { deckOf, settingsOf, specOf, uprightOf } from '../sim/index.js';
import { weightsOf } from './ballast.js';
import { relaunch } from './refloat.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {import('../sim/index.js').Sim} Sim */

/** Sets it down anew as that kind. A mass that was given stays. @param {Sim} sim @param {Body} body @param {Body['kind']} kind */
export function loadAs(sim, body, kind) {
  const anew = kind === 'boat' && { density: null, material: null, print: null };
  body.set({ kind, draft: null, ...anew });
  relaunch(sim, body);
}

/** The draft at which the sea reaches a boat's deck or rim, or covers a solid. @param {Body} body */
export function depthOf(body) {
  const [low, high] = body.mesh.bounds;
  return deckOf(body) || body.scale * (high[1] - low[1]);
}

/** Upright, with its ballast. @param {Sim} sim @param {Body} body */
export const draftOf = (sim, body) =>
  (weightsOf(body).length === 0 && specOf(body).draft) || uprightOf(sim, body).draft;

/** A spec's `draft` leaves out the ballast, so a body that has some is given a mass. @param {Sim} sim @param {Body} body @param {number} draft */
export function loadTo(sim, body, draft) {
  const ballast = weightsOf(body).reduce((sum, { mass }) => sum + mass, 0);
  if (ballast === 0) return body.set({ draft });
  const mass = settingsOf(sim).water.density * body.hydrostatics({ draft }).displacedVolume;
  body.set({ mass: Math.max(mass - ballast, 0.01 * ballast) });
}
