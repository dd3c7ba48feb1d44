// The quantities of a scene that a question can ask for. None depends on the moment at which it is asked.
import { volumeOf } from '../../sim/index.js';
import { words } from '../words.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').FullScene} FullScene */
/** @typedef {{ body: Body, scene: FullScene, index: number }} Subject */
/** @typedef {{ unit: string, among?: 'bodies' | 'layers', of(subject: Subject): unknown }} Quantity It gives no number where it does not apply. */
/** @typedef {keyof typeof TABLE} Name */

/** @param {Body} body @param {'draft' | 'gm' | 'displacedVolume'} name */
function afloat(body, name) {
  const still = body.hydrostatics();
  return still.floats ? still[name] : undefined;
}

/** @param {Body} body */
const displaced = (body) => afloat(body, 'displacedVolume') ?? volumeOf(body);

/** @type {(unit: string, of: Quantity['of']) => Quantity} */
const ofBody = (unit, of) => ({ unit, among: 'bodies', of });

/** @satisfies {Record<string, Quantity>} */
const TABLE = {
  density: ofBody('kg/m³', ({ body }) => body.density),
  mass: ofBody('kg', ({ body }) => body.mass),
  weight: ofBody('N', ({ body, scene }) => body.mass * scene.gravity),
  volume: ofBody('m³', ({ body }) => volumeOf(body)),
  draft: ofBody('m', ({ body }) => afloat(body, 'draft')),
  displaced: ofBody('m³', ({ body }) => displaced(body)),
  submerged: ofBody('%', ({ body }) => (100 * displaced(body)) / volumeOf(body)),
  gm: ofBody('m', ({ body }) => afloat(body, 'gm')),
  'water-density': { unit: 'kg/m³', of: ({ scene }) => scene.water.density },
  layers: {
    unit: 'kg/m³',
    among: 'layers',
    of: ({ scene, index }) => scene.water.layers?.[index]?.density,
  },
  gravity: { unit: 'm/s²', of: ({ scene }) => scene.gravity },
  depth: { unit: 'm', of: ({ scene }) => scene.water.depth },
};

/** @type {Record<Name, Quantity>} */
export const QUANTITIES = TABLE;

/**
 * The names of the bodies or layers that a quantity may be of. One of the whole scene has no list.
 * @param {Name} name @param {{ bodies?: readonly { name?: string }[], water?: { layers?: unknown[] | null } }} scene
 */
export function subjectsOf(name, { bodies = [], water }) {
  const { among } = QUANTITIES[name];
  if (among === 'layers') return (water?.layers ?? []).map((_, i) => words.LAB_FORM.layer(i + 1));
  return among && bodies.map((body, i) => body.name || words.DESCRIPTION.numbered(i + 1));
}
