// Bringing a body back to the surface.
import {
  bareHeight,
  flotationOf,
  launchOf,
  linesOn,
  radiusOf,
  restOf,
  settingsOf,
  specOf,
} from '../sim/index.js';
import { isSunk } from '../trials/index.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {import('../sim/index.js').Sim} Sim */

const AT_REST = { velocity: [0, 0, 0], angularVelocity: [0, 0, 0] };
/** The controls that change what the selected body weighs or displaces. */
const LOADING = [
  'density',
  'material',
  'mass',
  'size',
  'print',
  'wall',
  'infill',
  'ballast',
  'open',
];
/** A body that would take about this long to come up is not waited for. */
const PATIENCE_SECONDS = 3;

/** @param {Body} body */
const isHeldDown = (body) => specOf(body).lock?.includes('y');

/** Sets a body down at rest in a pose. @param {Sim} sim @param {Body} body @param {import('../trials/index.js').Pose} pose */
export function setDown(sim, body, { rotation, figures: { kg, draft } }, [x, , z] = body.position) {
  body.set({ rotation, position: [x, bareHeight(sim, x, z) + kg - draft, z], ...AT_REST });
}

/** Sets a body down dry, as it floats, or upright if it does not stay dry. @param {Sim} sim @param {Body} body */
export function relaunch(sim, body, place = body.position) {
  body.set({ floodedVolume: 0 });
  const launch = launchOf(sim, body);
  const rotation = /** @type {typeof launch.rotation} */ ([0, 0, 0, 1]);
  const pose = launch.figures.swamped ? { rotation, figures: flotationOf(body, rotation) } : launch;
  setDown(sim, body, pose, place);
}

/** Empties a body, and raises it if the sea would only run in again. @param {Sim} sim @param {Body} body */
export function bailOut(sim, body) {
  const { figures, trapsAir } = restOf(sim, body);
  const under = figures.swamped || trapsAir || isSunk(sim, body);
  if (body.floodedVolume > 0 && under && !isHeldDown(body)) relaunch(sim, body);
  else body.set({ floodedVolume: 0 });
}

/** Lifts a body that would float again from the depths to just under the surface, where it is seen to rise. @param {Sim} sim @param {Body} body */
export function salvage(sim, body) {
  const [[x, y, z], radius] = [body.position, radiusOf(body)];
  const speed = Math.sqrt(settingsOf(sim).gravity * radius);
  if (
    -y < Math.max(PATIENCE_SECONDS * speed, 2 * radius) ||
    isHeldDown(body) ||
    linesOn(body).length > 0
  )
    return;
  if (isSunk(sim, body) && restOf(sim, body).figures.floats)
    body.set({ position: [x, sim.sea.height(x, z) - radius, z], ...AT_REST });
}

/** A script may mean a body to rise from the depths, so only the reader's changes salvage one. @param {import('./figure.js').Figure} figure */
export function salvageOnChange(figure) {
  figure.addEventListener('change', (event) => {
    const { control } = /** @type {CustomEvent} */ (event).detail ?? {};
    const { sim, selected } = figure;
    if (!sim || !selected) return;
    if (control === 'water-density') for (const body of sim.bodies) salvage(sim, body);
    else if (LOADING.includes(control)) salvage(sim, selected);
  });
}
