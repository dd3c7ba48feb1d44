// Every change of the sea or its bed comes here, so that none loses the bake.
import { announce, asideOf, ease, seaIn, settingsIn } from '../../../element/index.js';
import { copy, expand } from '../../../sim/index.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {(string | number)[]} Path The keys that lead from a sea to a part of it. */

/** The seconds over which one sea gives way to another. */
export const NEW_SEA = 2;

/** The bake's settings, whether it is in force or waits for a storm or a beach to go. @param {Figure} figure */
export const bakeIn = (figure) => seaIn(figure).bake ?? asideOf(figure.sim).waitingBake;

/** @param {Figure} figure @param {any} sea @param {object | undefined} bake @param {any} depth @param {number} [seconds] */
function apply(figure, sea, bake, depth, seconds) {
  const loops = !sea.storm && !Array.isArray(depth);
  const now = settingsIn(figure);
  // Layers and a tank give way to waves, and a wall to a beach.
  const stirred = sea !== now?.sea && expand(sea).model !== 'calm';
  const water = {
    ...(depth !== now?.water.depth && { depth }),
    ...(stirred && now?.water.layers && { layers: null }),
    ...(stirred && now?.water.tank && { tank: null }),
    ...(Array.isArray(depth) && now?.water.wall !== undefined && { wall: null }),
  };
  const changes = { sea: { ...sea, bake: loops ? bake : undefined } };
  ease(figure, Object.keys(water).length > 0 ? { ...changes, water } : changes, seconds);
  asideOf(figure.sim).waitingBake = loops ? undefined : bake;
}

/** @param {Figure} figure @param {any} sea @param {number} [seconds] @param {{ bake?: object }} [baking] */
export function changeSea(figure, sea, seconds, { bake } = { bake: bakeIn(figure) }) {
  apply(figure, sea, bake, settingsIn(figure)?.water.depth, seconds);
  announce(figure, 'sea', sea);
}

/** @param {Figure} figure @param {unknown} depth @param {number} [seconds] */
export function changeBed(figure, depth, seconds) {
  apply(figure, settingsIn(figure)?.sea, bakeIn(figure), depth, seconds);
  announce(figure, 'depth', depth);
}

/** @param {any} sea @param {Path} path */
export const partOf = (sea, path) => path.reduce((part, key) => part?.[key], sea);

/** @param {Figure} figure @param {Path} path @param {object} changes @param {number} [seconds] */
export function editSea(figure, path, changes, seconds) {
  const sea = copy({ ...seaIn(figure), bake: bakeIn(figure) });
  Object.assign(partOf(sea, path), changes);
  changeSea(figure, sea, seconds, sea);
}
