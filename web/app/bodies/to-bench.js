// Shrinking a scene's tank, and all that is in it, to a bench.
import {
  announce,
  benchScene,
  isPinned,
  reframe,
  rescale,
  settingsIn,
} from '../../element/index.js';
import { sizeOf } from '../../sim/index.js';
import { words } from '../words.js';
import { dropIn } from './placement.js';
import { noteAfresh } from './starts.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** In metres: the longest body that a bench takes. */
const LONGEST = 0.16;
/** So many have room on its table. */
const MOST = 8;

/** @param {Figure} figure */
export function canShrink(figure) {
  const [tank, bodies] = [settingsIn(figure)?.water.tank, figure.sim?.bodies ?? []];
  return tank && !tank.table && bodies.length <= MOST && !bodies.some(isPinned);
}

/** The bodies keep their densities and their proportions, lose their lines, and wait on the table. @param {Figure} figure */
export function shrinkToBench(figure) {
  const [{ sim, view }, { water, view: ready }] = [figure, benchScene(words)];
  if (!sim) return;
  const { bodies } = sim;
  const share = Math.min(1, LONGEST / Math.max(0, ...bodies.map(sizeOf)));
  for (const line of sim.lines) line.remove();
  for (const body of bodies) {
    rescale(body, share * body.scale);
    body.set({ position: [0, LONGEST, 0], rotation: [0, 0, 0, 1], lock: [] });
  }
  // A balloon has lost its string.
  const air = settingsIn(figure)?.air.buoyancy ? { buoyancy: false } : {};
  sim.set({ air, water: { depth: water?.depth, tank: water?.tank, layers: null } });
  /** @type {(name: 'controls' | 'overlays') => string[]} */
  const joined = (name) => [...new Set([...(view[name] ?? []), ...(ready?.[name] ?? [])])];
  figure.view = { controls: joined('controls'), overlays: joined('overlays') };
  for (const body of bodies) dropIn(figure, body, [], body.position);
  noteAfresh(figure);
  reframe(figure, ready?.camera ?? {});
  announce(figure, 'tank', water?.tank);
}
