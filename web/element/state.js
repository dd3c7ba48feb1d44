// What a page may know of a running figure, beyond the element's public properties.
import { DEFAULT_AZIMUTH, DEFAULT_SUN } from '../render/index.js';
import {
  depthAt,
  expand,
  geometryOf,
  posesOf,
  seaSummary,
  settingsOf,
  statedHeightOf,
  steepnessOf,
  wavesOf,
  weatherOf,
} from '../sim/index.js';

export {
  drawnSizeOf,
  jointSpecOf,
  jointsOn,
  recountTurns,
  lineSpecOf,
  linesOn,
  placeOf,
  specOf,
  stateOf,
} from '../sim/index.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/index.js').Body} Body */

/** The settings in force. They are not to be changed. @param {Figure} figure */
export const settingsIn = ({ sim }) => sim && settingsOf(sim);

/** The sea in force, with a preset written out. @param {Figure} figure @returns {any} */
export const seaIn = ({ sim }) => (sim ? expand(settingsOf(sim).sea) : { model: 'calm' });

/** The sea's waves, each with a steepness. @param {Figure} figure */
export function wavesIn({ sim }) {
  return (sim ? wavesOf(settingsOf(sim).sea) : []).map((wave) => ({
    wavelength: wave.wavelength,
    steepness: steepnessOf(wave),
    direction: wave.direction ?? 0,
    phase: wave.phase ?? 0,
  }));
}

/** The wind that raises the sea, in m/s, whether that is given by its wind or by its height. @param {Figure} figure */
export const seaWindIn = ({ sim }) => (sim ? weatherOf(sim).wind : 0);

/** The significant height, and the wind in m/s, at this moment of a blend or a storm. @param {Figure} figure */
export function weatherIn({ sim }) {
  return { height: sim ? statedHeightOf(sim) : 0, wind: sim ? seaSummary(sim).wind : 0 };
}

/** How far the bed lies under still water. @param {Figure} figure @param {ArrayLike<number>} position */
export const depthIn = ({ sim }, position) => (sim ? depthAt(sim, position) : Infinity);

/** How many bodies are full, pontoon and anchored. @param {Figure} figure */
export function tierCountsIn({ sim }) {
  const counts = { full: 0, pontoon: 0, anchored: 0, auto: 0 };
  for (const { tier } of sim ? posesOf(sim, 0) : []) counts[tier]++;
  return counts;
}

/** The file or shape that a body's mesh was made from, with the options that it was read by. @param {Pick<Body, 'mesh'>} body */
export const recipeOf = ({ mesh }) => geometryOf(mesh).recipe;

/** What a mesh's file turned out to be. A shape has none. @param {Body['mesh']} mesh */
export const originOf = (mesh) => geometryOf(mesh).origin;

/** A mesh's X, Y and Z, in its file's axes. @param {Body['mesh']} mesh */
export const basisOf = (mesh) => geometryOf(mesh).basis;

/** Where the sun is, in degrees. @param {Figure} figure */
export const sunIn = ({ view }) => ({ ...DEFAULT_SUN, ...view.sun });

/** The side that the open sea is seen from, in degrees. @param {Figure} figure */
export const azimuthIn = ({ view }) => view.camera?.azimuth ?? DEFAULT_AZIMUTH;
