// The hollows of a hull that hold air, and the envelope that the sea meets.
import { cross, dot, norm, subtract } from '../vectors.js';
import { loopsOf, pointAt, rimsOf } from './rims.js';
import { sealedTriangles } from './sealed.js';

/** @typedef {import('./module.js').Importer} Importer */
/** @typedef {import('../wasm/instance.js').Solid} Solid */
/** @typedef {import('./rims.js').Surface} Surface */
/** @typedef {import('./rims.js').Loop} Loop */
/** @typedef {{ triangles: number[], indices: number[], loops: Loop[], volume: number }} Pocket */

const MOST_HOLLOWS = 4;
/** As a share of the solid's volume. */
const SMALLEST = 0.03;
/** A tunnel has a far opening of more than this many times its volume to the power of 2/3. */
const WIDEST_LEAK = 0.1;

/** @param {Surface} hull @param {number[]} triangles @returns {Pocket} */
function measure(hull, triangles) {
  const indices = triangles.flatMap((t) => pointAt(hull.indices, t));
  const loops = loopsOf(hull.positions, indices);
  const origin = pointAt(hull.positions, indices[0]);
  let volume = 0;
  for (const { centre, area } of loops) volume += dot(subtract(centre, origin), area) / 3;
  for (const t of triangles) {
    const [a, b, c] = pointAt(hull.indices, t).map((v) =>
      subtract(pointAt(hull.positions, v), origin),
    );
    volume -= dot(a, cross(b, c)) / 6;
  }
  return { triangles, indices, loops, volume };
}

/** Openings side by side, as between thwarts, make no tunnel. @param {Pocket} pocket */
function isTunnel({ loops: [mouth, ...others], volume }) {
  const far = others.reduce((sum, { area }) => sum + Math.max(0, -dot(area, mouth.area)), 0);
  const width = far / norm(mouth.area) / WIDEST_LEAK;
  return width * width * width > volume * volume;
}

/** Adds a fan over each loop. @param {ArrayLike<number>} positions @param {number[]} indices @param {Loop[]} loops @returns {Surface} */
function withLids(positions, indices, loops) {
  const fans = loops.flatMap(({ vertices }, l) =>
    vertices.flatMap((v, i) => [v, vertices[(i + 1) % vertices.length], positions.length / 3 + l]),
  );
  return {
    positions: Float64Array.from(Array.from(positions).concat(loops.flatMap((l) => l.centre))),
    indices: Uint32Array.from(indices.concat(fans)),
  };
}

/** Without the points that no triangle uses. @param {Surface} surface @returns {Surface} */
export function compact({ positions, indices }) {
  const numbers = new Map();
  const renumbered = indices.map((v) => numbers.get(v) ?? numbers.set(v, numbers.size).size - 1);
  const used = [...numbers.keys()].flatMap((v) => pointAt(positions, v));
  return { positions: Float64Array.from(used), indices: renumbered };
}

/** @param {Surface} hull @param {Pocket[]} pockets @param {number[]} sealed */
function describe({ positions, indices }, pockets, sealed) {
  const inner = new Uint8Array(indices.length / 3);
  for (const t of sealed) inner[t] = 1;
  for (const { triangles } of pockets) for (const t of triangles) inner[t] = 1;
  const outer = Array.from(indices).filter((_, c) => !inner[Math.floor(c / 3)]);
  const loops = pockets.flatMap((pocket) => pocket.loops);
  const hollows = pockets.map((pocket) => ({
    space: compact(withLids(positions, [...pocket.indices].reverse(), pocket.loops)),
    lids: compact(withLids(positions, [], pocket.loops)),
    rims: rimsOf(pocket.loops),
  }));
  return { hollows, inner, envelope: withLids(positions, outer, loops) };
}

/** @type {(importer: Importer, hull: Surface, solid: Solid) => Pocket[]} */
function choosePockets(importer, hull, solid) {
  importer.write('hullPoints', hull.positions);
  importer.write('hullTriangles', hull.indices);
  for (const axis of [1, 0, 2]) {
    importer.call('find_pockets', axis);
    /** @type {number[][]} */
    const members = [];
    importer.array('pockets').forEach((pocket, t) => {
      if (pocket >= 0) (members[pocket] ??= []).push(t);
    });
    const pockets = members
      .map((triangles) => measure(hull, triangles))
      .filter((p) => p.loops.length > 0 && p.volume > SMALLEST * solid.volume && !isTunnel(p))
      .sort((a, b) => b.volume - a.volume);
    if (pockets.length > 0) return pockets.slice(0, MOST_HOLLOWS);
  }
  return [];
}

/** The volume of all the hollows. @type {(importer: Importer, hull: Surface, solid: Solid) => number} */
export const capacityOf = (importer, hull, solid) =>
  choosePockets(importer, hull, solid).reduce((sum, { volume }) => sum + volume, 0);

/** @param {Importer} importer @param {Surface} hull @param {Solid} solid */
export function findHollows(importer, hull, solid) {
  const sealed = sealedTriangles(hull);
  const shut = new Set(sealed);
  const pockets = choosePockets(importer, hull, solid).filter((p) => !shut.has(p.triangles[0]));
  return pockets.length + sealed.length > 0 ? describe(hull, pockets, sealed) : {};
}
