// The scene format. Ranges, units and defaults are declared here once; the checks, the controls,
// the tables in docs/api.md and the type BodySpec follow from them.
import { FORWARDS, UPS, checkAxes } from './axes.js';
import { MATERIALS, QUALITIES, SAMPLES } from './catalog.js';
import { check, invalid, isObject } from './check.js';
import { PRIVATE } from '../private-key.js';
import { refusal } from '../errors.js';
import { withFilesInline } from './compact.js';
import { choice, number, object, vector } from './fields.js';
import { JOINTS } from './joints.js';
import { LINES, checkIndices } from './lines.js';
import { tidyOutline } from './outline.js';
import { MOTOR, listOf } from './parts.js';
import { DEPTH, SEA } from './seas.js';
import { UNITS } from '../units.js';
import { add } from '../vectors.js';
import { MAX_LAYERS, KIND, MAX_HOLLOWS, PRESSURE_RULE, TIER } from '../wasm/structs.js';

/** @typedef {import('./check.js').Field} Field */

export const VERSION = 1;
export const OVERLAYS = [
  'submersion',
  'waterline',
  'centers',
  'forces',
  'hull',
  'patches',
  'readout',
  'verdict',
  'ballast',
  'names',
  'draft',
  'ruler',
  'scale',
  'probe',
  'tiers',
  'hollows',
  'balances',
];
export const CONTROLS = [
  'playback',
  'timeline',
  'wavelength',
  'steepness',
  'direction',
  'density',
  'material',
  'size',
  'depth',
  'water-density',
  'viscosity',
  'gravity',
  'opacity',
  'fluid',
  'mass',
  'print',
  'open',
  'flood',
  'scale',
  'stability',
  'height',
  'period',
  'wind',
  'probe',
  'tier',
  'plot',
  'helm',
  'sail',
  'current',
  'breeze',
  'tank',
  'bench',
  'blocks',
  'instruments',
];

const LOCKS = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];

const ORIGIN = [0, 0, 0];
const LEVEL = { length: 2, axes: 'xz' };
const NAME = /** @type {Field} */ ({ type: 'text', max: 300 });

export const MESH_OPTIONS = object({
  name: NAME,
  units: choice(Object.keys(UNITS)),
  up: choice(UPS),
  forward: choice(FORWARDS),
  length: number('m', 0.0001, 100000, { label: 'size', slider: [0.1, 50, 'log'] }),
  triangles: number('', 12, 1000000, {
    label: 'hullTriangles',
    whole: true,
    slider: [12, 10000, 'log'],
  }),
  entry: { type: 'text', max: 1000 },
});

const SIDE = { min: 0.0001, max: 100000 };
export const SHAPES = {
  box: vector('m', 0, SIDE),
  sphere: number('m', SIDE.min, SIDE.max),
  cylinder: vector('m', 0, { ...SIDE, length: 2 }),
  outline: /** @type {Field} */ ({
    type: 'list',
    item: vector('m', SIDE.max, { length: 2 }),
    max: 256,
    refine: (points, path) => tidyOutline(points, path) && points,
  }),
};
/** @type {Record<string, Field>} */
const FILES = {
  sample: choice(Object.keys(SAMPLES)),
  url: { type: 'text' },
  data: { type: 'text' },
};
const MESH_KINDS = [...Object.keys(SHAPES), ...Object.keys(FILES)];

/** The files that came along with a mesh, by name: base64 in a scene, and bytes or Blobs for loadMesh. @type {Field} */
const COMPANIONS = {
  type: 'any',
  refine(files, path) {
    if (isObject(files)) return { ...files };
    throw invalid(path, 'files', files);
  },
};

export const MESH = object(
  { ...SHAPES, ...FILES, ...MESH_OPTIONS.fields, files: COMPANIONS },
  {
    atMostOne: MESH_KINDS,
    refine(mesh, path) {
      if (MESH_KINDS.some((kind) => kind in mesh)) return checkAxes(mesh, path);
      throw refusal('missing-field', { path, fields: [...MESH_KINDS] });
    },
  },
);

/** @type {Field} */
const MEMORY_VALUES = { type: 'list', max: 1000, item: number('', -1e7, 1e7), required: true };
/** Stored scenes may hold a bare list, which is version 1. */
const MEMORY = object(
  { version: number('', 1, 1e6, { whole: true, required: true }), values: MEMORY_VALUES },
  {
    whole: true,
    orList: { ...MEMORY_VALUES, max: 34, refine: (values) => ({ version: 1, values }) },
  },
);

/** Whether a body may be a boat, which chooses its own mass. @param {{ kind?: string }} body */
export const isBuilt = ({ kind = 'solid' }) => kind !== 'solid';

export const BODY = object(
  {
    mesh: {
      type: 'any',
      required: true,
      refine(mesh, path) {
        if (typeof mesh?.then === 'function') throw invalid(path, 'promised-mesh', 'a promise');
        return mesh?.[PRIVATE]?.hull ? mesh : check(MESH, mesh, path);
      },
    },
    name: NAME,
    scale: number('', 1e-6, 1e6, { default: 1 }),
    /** A `solid` has its mass spread evenly. A `boat` is loaded as a builder would, and `auto` chooses by its looks. */
    kind: choice(KIND.names),
    /** Give at most one of `density`, `material`, `mass` and `draft`. With none, a boat chooses. Null takes one back. */
    density: number('kg/m³', 0.01, 100000, {
      label: 'density',
      default: 500,
      defaultUnless: isBuilt,
      clearable: true,
      slider: [20, 3000, 'log'],
    }),
    material: choice(Object.keys(MATERIALS), { clearable: true }),
    mass: number('kg', 1e-15, 1e20, { label: 'mass', clearable: true }),
    /** How deep it floats in the sim's water, before any ballast. If the water's density changes, it keeps its mass. */
    draft: number('m', 1e-7, 1e6, { label: 'draft', clearable: true }),
    /** A skin of `wall` metres, and the fraction `infill` of the inside. Null makes it solid again. */
    print: object(
      {
        wall: number('m', 1e-6, 1000, { default: 0.0008 }),
        infill: number('', 0, 1, { label: 'infill', default: 0.15, slider: [0, 1] }),
      },
      { clearable: true, whole: true },
    ),
    /** How closely it is simulated. `auto` chooses by distance from the scene's `focus`. */
    tier: choice(TIER.names),
    /** Treats the openings that the repair capped as real, so that water can come in. */
    open: choice([true, false]),
    /** The water inside it. It stays 0 for a body that has no hollow and is not `open`. */
    floodedVolume: number('m³', 0, 1e20),
    /** What is in each of `mesh.hollows`. It takes the place of `floodedVolume`. */
    hollows: {
      type: 'list',
      max: MAX_HOLLOWS + 1,
      item: object({ water: number('m³', 0, 1e20), air: number('m³', 0, 1e30) }),
    },
    /** The waves that it has just made. Saving a scene writes it, and it may be left out. */
    memory: MEMORY,
    /** Point masses in mesh axes, on top of the body's own. */
    ballast: {
      type: 'list',
      max: 1000,
      item: object({
        mass: number('kg', 0, 1e20, { required: true }),
        // JSON has no negative zero, so a saved weight would not be the same.
        position: vector('m', 1e12, {
          required: true,
          refine: (at) => add(at, ORIGIN),
        }),
      }),
    },
    /** In mesh axes. Without it, or with null, it follows from the `kind`. */
    centerOfMass: vector('m', 1e12, { clearable: true }),
    /** About the centre of mass, along the mesh axes. Without them they follow from the `kind`. */
    gyradii: vector('m', 0, { min: 1e-9, max: 1e9, clearable: true }),
    /** World axes that it may not move along or turn about. Roll is about X, and pitch about Z. */
    lock: { type: 'list', item: choice(LOCKS), max: 6 },
    /** It never moves, as a jetty or an island does not. */
    fixed: choice([true, false]),
    /** Coulomb's coefficient, 0.5 unless given. A pair has the geometric mean of its two. */
    friction: number('', 0, 100, { clearable: true }),
    /** The share of its speed that it bounces with, 0 unless given. A pair has the greater of its two. */
    restitution: number('', 0, 1, { clearable: true }),
    /** An outboard. `set` changes the fields given, and null removes it. */
    motor: MOTOR,
    /** Each is given a `thrust`, or a `power` at its shaft. `direction` is +X unless given. */
    thrusters: listOf('thrusters'),
    /** Rudders, keels, hydrofoils and wings. `position` is the middle of the quarter-chord line, and `span` runs from root to tip. */
    foils: listOf('foils'),
    /** `position` is the foot of the luff. With no `sheet`, a sail trims itself. `'auto'` rigs the boat, with a keel and a rudder if it lacks them. */
    sails: { ...listOf('sails'), orChoice: choice(['auto']) },
    /** Of the centre of mass. Without it, the body starts on the wave that is at the origin. */
    position: vector('m', 1e12, { runsOn: true }),
    rotation: vector('', 1e6, {
      length: 4,
      refine(rotation, path) {
        if (rotation.some((/** @type {number} */ part) => Math.abs(part) > 1e-9)) return rotation;
        throw refusal('zero-rotation', { path });
      },
    }),
    velocity: vector('m/s', 1e6, { runsOn: true }),
    /** In radians per second, about world axes. */
    angularVelocity: vector('rad/s', 1e5, { runsOn: true }),
  },
  { atMostOne: ['density', 'material', 'mass', 'draft'] },
);

export const TANK = object(
  {
    length: number('m', 0.001, 100000, {
      label: 'tankLength',
      required: true,
      slider: [0.1, 50, 'log'],
    }),
    width: number('m', 0.001, 100000, {
      label: 'tankWidth',
      required: true,
      slider: [0.1, 50, 'log'],
    }),
    rim: number('m', 0, 100000, { clearable: true }),
    spilled: number('m³', 0, 1e15),
    tare: number('m³', 0, 1e15),
    table: number('m', 0, 100000, { clearable: true }),
  },
  { clearable: true, whole: true },
);

export const LAYER = object({
  density: number('kg/m³', 0.1, 100000, { required: true }),
  /** Without it, it is seawater's. */
  viscosity: number('Pa·s', 1e-6, 1e6),
  thickness: number('m', 1e-6, 100000, { required: true }),
});

export const WATER = object(
  {
    density: number('kg/m³', 0.1, 100000, {
      label: 'waterDensity',
      default: 1025,
      slider: [500, 2000],
    }),
    /** Dynamic. Without it, it is seawater's. */
    viscosity: number('Pa·s', 1e-6, 1e6, { label: 'viscosity', slider: [0.0003, 30, 'log'] }),
    depth: DEPTH,
    current: vector('m/s', 1000, { ...LEVEL, clearable: true }),
    shift: vector('m', 1e14, { ...LEVEL, runsOn: true }),
    tank: TANK,
    layers: { type: 'list', item: LAYER, max: MAX_LAYERS, clearable: true },
    wall: number('m', -1e9, 1e9, { clearable: true }),
  },
  { default: {} },
);

const PLACE = vector('m', 1e12, { required: true });
const INSTRUMENTS = object(
  {
    ruler: object({
      position: PLACE,
      length: number('m', 1e-6, 1e6, { required: true }),
      level: choice([true, false]),
    }),
    gauge: object({ position: PLACE }),
    stopwatch: object({
      place: vector('', 1, { length: 2, axes: 'xy' }),
      elapsed: number('s', 0, 1e11),
      since: number('s', -1e11, 1e11),
    }),
  },
  { clearable: true, whole: true },
);

export const CAMERA = object({
  target: vector('m', 1e12),
  distance: number('m', 0.001, 1e6),
  azimuth: number('°', -360, 360),
  elevation: number('°', -89, 89),
});

const LAB = object(
  {
    title: { type: 'text', max: 200 },
    instructions: { type: 'text', max: 5000 },
    locked: { type: 'list', item: choice(CONTROLS), max: 64 },
    hidden: {
      type: 'list',
      item: choice(['density', 'water-density', 'layers', 'gravity', 'depth']),
      max: 64,
    },
    names: choice([true, false]),
    // The site's pages check it, by web/app/labs/schema.js.
    worksheet: { type: 'any' },
  },
  { clearable: true, whole: true },
);

export const VIEW = object(
  {
    camera: CAMERA,
    overlays: { type: 'list', item: choice(OVERLAYS), max: 64 },
    controls: { type: 'list', item: choice(CONTROLS), max: 64 },
    opacity: number('', 0, 1, { label: 'waterOpacity', slider: [0, 1] }),
    staging: choice(['ocean', 'tank', 'side']),
    quality: choice(['auto', ...QUALITIES]),
    follow: choice([true, false]),
    selected: number('', 0, 1e9, { whole: true }),
    paused: choice([true, false]),
    sun: object({
      azimuth: number('°', -360, 360, { label: 'sunBearing', slider: [-180, 180] }),
      elevation: number('°', 0, 90, { label: 'sunHeight', slider: [0, 90] }),
    }),
    probe: vector('m', 1e9, LEVEL),
    instruments: INSTRUMENTS,
    plot: choice([
      'mass',
      'volume',
      'submerged',
      'inertia',
      'position',
      'heave',
      'buoyancy',
      'force',
      'torque',
      'velocity',
      'heel',
      'scale',
      'flooded',
      'speed',
      'tension',
      'thrust',
      'drive',
      'foils',
      'travel',
      'power',
      'reaction',
      'acceleration',
      'contact',
      'level',
      'spilled',
    ]),
    units: choice(['metric', 'us']),
    lab: LAB,
  },
  { default: {} },
);

export const AIR = object(
  {
    pressure: number('Pa', 1, 1e8),
    density: number('kg/m³', 0, 1000),
    /** Null is no air at all, and so no drag. */
    wind: vector('m/s', 1000, { ...LEVEL, default: [0, 0], nullable: true }),
    buoyancy: choice([true, false]),
  },
  { default: {} },
);

export const CHANGES = object({
  gravity: number('m/s²', 0.001, 1000, { label: 'gravity', default: 9.81, slider: [1, 25] }),
  water: WATER,
  air: AIR,
  sea: SEA,
  focus: vector('m', 1e12, { default: ORIGIN }),
  physics: object(
    {
      pressure: choice(PRESSURE_RULE.names, { default: 'wave' }),
      inversion: object(
        {
          method: choice(['fixed-point', 'newton'], { required: true }),
          steps: number('', 0, 100, { required: true, whole: true }),
        },
        { clearable: true, whole: true },
      ),
      wakes: choice([true, false]),
    },
    { default: {} },
  ),
});

const BLEND_SECONDS = number('s', 0, 1e6, { required: true });
/** A scene holds so many blends of the sea, each cut short by the next. */
export const MOST_BLENDS = 1000;
const BLEND = object({
  seas: {
    type: 'list',
    max: MOST_BLENDS,
    item: object({
      sea: SEA,
      gravity: CHANGES.fields.gravity,
      depth: DEPTH,
      seconds: BLEND_SECONDS,
      elapsed: BLEND_SECONDS,
    }),
  },
  density: object({ now: WATER.fields.density, left: BLEND_SECONDS }),
});

export const SCENE = object({
  version: choice([VERSION], { default: VERSION }),
  time: number('s', -1e10, 1e10, { default: 0, runsOn: true }),
  ...CHANGES.fields,
  blend: BLEND,
  meshes: { type: 'list', item: MESH, max: 100000 },
  bodies: { type: 'list', item: BODY, max: 100000, default: [] },
  lines: LINES,
  joints: JOINTS,
  view: VIEW,
});

export const SAVE_OPTIONS = object({ compact: choice([true, false]) });
export const SET_OPTIONS = object({ blend: number('s', 0, 1e6, { default: 0 }) });
/** @type {Field} */
export const HEELS = { type: 'list', item: number('°', -360, 360), max: 100000 };
export const HYDROSTATICS_OPTIONS = object({ draft: number('m', 0, 1e7) });
export const SECONDS = number('s', 0, 1e7);
export const PUSH = vector('', 1e20);
export const POINT = vector('m', 1e12);
export const COORDINATE = number('m', -1e12, 1e12);

export const BUOYANCY = object({
  matrix: vector('', 1e12, {
    length: 16,
    default: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  }),
  heights: { type: 'any', required: true },
  about: vector('m', 1e12),
  density: { ...WATER.fields.density, default: undefined },
  gravity: { ...CHANGES.fields.gravity, default: undefined },
});

/**
 * A scene with every default filled in.
 * @typedef {object} FullScene
 * @property {1} version
 * @property {number} time
 * @property {number} gravity
 * @property {{ pressure?: number, density?: number, wind: number[] | null, buoyancy?: boolean }} air
 * @property {number[]} focus
 * @property {{ density: number, viscosity?: number, depth: import('../api.js').Depth, current?: number[], shift?: number[], tank?: import('../api.js').Tank, layers?: import('../api.js').Layer[], wall?: number }} water
 * @property {import('../api.js').SeaSpec} sea
 * @property {import('../api.js').Blend} [blend]
 * @property {NonNullable<import('../api.js').Changes['physics']>} physics
 * @property {import('../api.js').BodySpec<any>[]} bodies
 * @property {import('../api.js').LineSpec<number>[]} [lines]
 * @property {import('../api.js').JointSpec<number>[]} [joints]
 * @property {import('../api.js').View} view
 */

/** @param {unknown} scene @returns {FullScene} */
export function checkScene(scene) {
  // A newer scene may have fields that this release does not know, so its version comes first.
  if (isObject(scene) && typeof scene.version === 'number' && scene.version > VERSION)
    throw refusal('newer-scene', {
      path: ['scene', 'version'],
      version: scene.version,
      known: VERSION,
    });
  const checked = check(SCENE, withFilesInline(scene, SCENE.fields.meshes), 'scene');
  checkIndices(checked, 'scene');
  return checked;
}
