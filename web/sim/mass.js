// A body's mass, and how it is spread, from whichever of its spec's fields say so.
import { MATERIALS } from './scene/catalog.js';
import { PlimsollError, outOfMemory } from './errors.js';
import { add, dot, longestSide, norm, scaled, subtract } from './vectors.js';
import { vectorAt } from './wasm/instance.js';

/**
 * Lengths are in mesh axes, before scaling.
 * @typedef {object} Weight
 * @property {number} mass
 * @property {ArrayLike<number>} center
 * @property {number[][]} gyration The inertia about that centre, over the mass.
 */

/** @type {(entry: (i: number, j: number) => number) => number[][]} */
const matrix = (entry) => [0, 1, 2].map((i) => [0, 1, 2].map((j) => entry(i, j)));
const POINT = matrix(() => 0);

/** By the parallel axis theorem. @param {Weight[]} parts @returns {Weight} */
function combine(parts) {
  /** @type {(term: (part: Weight) => number) => number} */
  const sum = (term) => parts.reduce((total, part) => total + part.mass * term(part), 0);
  const mass = sum(() => 1);
  const origin = parts[0].center;
  const center = add(
    origin,
    [0, 1, 2].map((i) => sum((part) => part.center[i] - origin[i])),
    1 / mass,
  );
  /** @type {(part: Weight, i: number, j: number) => number} */
  function shifted(part, i, j) {
    const arm = subtract(part.center, center);
    return part.gyration[i][j] + (i === j ? dot(arm, arm) : 0) - arm[i] * arm[j];
  }
  return { mass, center, gyration: matrix((i, j) => sum((part) => shifted(part, i, j)) / mass) };
}

/** @param {Weight} weight @param {import('./api.js').Ballast[]} ballast */
export const withBallast = (weight, ballast) =>
  combine([
    weight,
    ...ballast.map(({ mass, position }) => ({ mass, center: position, gyration: POINT })),
  ]);

/** The latest for each mesh, since every change to a body asks again. @type {WeakMap<object, { wall: number, skin: Weight }>} */
const skins = new WeakMap();

/**
 * The part of a mesh within `wall` of its surface, at density 1.
 * @param {import('./sim.js').Host} host @param {import('./mesh.js').Mesh} mesh @param {number} wall
 */
function skinOf({ core, hulls }, mesh, wall) {
  const known = skins.get(mesh);
  if (known?.wall === wall) return known.skin;
  const hull = hulls.keep(mesh);
  const address = core.scratch(13);
  if (!core.calls.hull_skin(hull, wall, address)) throw outOfMemory();
  const [volume, ...moments] = core.doubles(address, 13);
  const offset = scaled(vectorAt(moments, 0), 1 / volume);
  const spread = matrix((i, j) => moments[3 + 3 * i + j] / volume - offset[i] * offset[j]);
  const trace = spread[0][0] + spread[1][1] + spread[2][2];
  const gyration = matrix((i, j) => (i === j ? trace : 0) - spread[i][j]);
  const skin = { mass: volume, center: add(mesh.centroid, offset), gyration };
  skins.set(mesh, { wall, skin });
  return skin;
}

/**
 * @param {import('./sim.js').Host} host @param {import('./body.js').Spec} spec
 * @returns {Weight & { density: number }} The density is that of its material.
 */
export function massOf(host, spec) {
  const { mesh, scale = 1, print, centerOfMass, gyradii, ballast = [] } = spec;
  const size = longestSide(mesh.bounds);
  /** @type {(name: string, length: number) => void} */
  const limit = (name, length) => {
    if (length <= 100 * size) return;
    const message = `body.${name} reaches ${length} m from a mesh ${size} m long. It is in mesh axes, after units and length.`;
    throw new PlimsollError('invalid-value', message);
  };
  if (centerOfMass) limit('centerOfMass', norm(subtract(centerOfMass, mesh.centroid)));
  if (gyradii) limit('gyradii', norm(gyradii));
  ballast.forEach(({ position }, i) =>
    limit(`ballast[${i}].position`, norm(subtract(position, mesh.centroid))),
  );

  const { volume, inertia } = mesh;
  /** Its mass is the volume of material. @type {Weight} */
  let shape = {
    mass: volume,
    center: mesh.centroid,
    gyration: matrix((i, j) => inertia[i][j] / volume),
  };
  const { wall = 0, infill = 1 } = print ?? {};
  const skin = print && skinOf(host, mesh, wall / scale);
  // The skin is sampled, so walls that meet in the middle come out only nearly solid.
  if (skin && skin.mass > 0 && skin.mass < 0.995 * volume) {
    shape = combine([
      { ...shape, mass: infill * volume },
      { ...skin, mass: (1 - infill) * skin.mass },
    ]);
  }
  const filled = shape.mass * scale * scale * scale;
  const named = MATERIALS[/** @type {keyof typeof MATERIALS} */ (spec.material)];
  const density = named?.density ?? spec.density ?? Number(spec.mass) / filled;
  const own = {
    mass: spec.mass ?? density * filled,
    center: centerOfMass ?? shape.center,
    gyration: gyradii ? matrix((i, j) => (i === j ? gyradii[i] * gyradii[i] : 0)) : shape.gyration,
  };
  return { ...(ballast.length > 0 ? withBallast(own, ballast) : own), density };
}
