// The scene format. Ranges, units and defaults are declared here once; the checks, the controls,
// the tables in docs/api.md and the type BodySpec follow from them.
import { FORWARDS, checkAxes } from './axes.js';
import { MATERIALS, QUALITIES, SAMPLES } from './catalog.js';
import { check, invalid, isObject } from './check.js';
import { PRIVATE } from '../private-key.js';
import { PlimsollError } from '../errors.js';
import { withFilesInline } from './compact.js';
import { choice, number, object, vector } from './fields.js';
import { LINES, checkIndices } from './lines.js';
import { tidyOutline } from './outline.js';
import { DEPTH, SEA } from './seas.js';
import { UNITS } from '../units.js';
import { add } from '../vectors.js';
import { MAX_HOLLOWS, PRESSURE_RULE, TIER, UP } from '../wasm/structs.js';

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
  'draft',
  'ruler',
  'scale',
  'probe',
  'tiers',
  'hollows',
];
export const CONTROLS = [
  'playback',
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
  'current',
  'breeze',
  'tank',
];

const LOCKS = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];

const ORIGIN = [0, 0, 0];
const LEVEL = { length: 2, axes: 'xz' };
const NAME = /** @type {Field} */ ({ type: 'text', label: 'Name', max: 300 });

export const MESH_OPTIONS = object({
  name: NAME,
  units: choice('Units', Object.keys(UNITS)),
  up: choice('Up axis', UP.names),
  forward: choice('Bow axis', FORWARDS),
  length: number('Size', 'm', 0.0001, 100000, { slider: [0.1, 50, 'log'] }),
  triangles: number('Hull triangles', '', 12, 1000000, { whole: true, slider: [12, 10000, 'log'] }),
  entry: { type: 'text', label: 'Model in an archive', max: 1000 },
});

const SIDE = { min: 0.0001, max: 100000 };
export const SHAPES = {
  box: vector('Sides', 'm', 0, SIDE),
  sphere: number('Radius', 'm', SIDE.min, SIDE.max),
  cylinder: vector('Radius and height', 'm', 0, { ...SIDE, length: 2 }),
  outline: /** @type {Field} */ ({
    type: 'list',
    item: vector('Corner', 'm', SIDE.max, { length: 2 }),
    max: 256,
    refine: (points, path) => tidyOutline(points, path) && points,
  }),
};
/** @type {Record<string, Field>} */
const FILES = {
  sample: choice('Sample', Object.keys(SAMPLES)),
  url: { type: 'text' },
  data: { type: 'text' },
};
const MESH_KINDS = [...Object.keys(SHAPES), ...Object.keys(FILES)];

/** The files that came along with a mesh, by name: base64 in a scene, and bytes or Blobs for loadMesh. @type {Field} */
const COMPANIONS = {
  type: 'any',
  refine(files, path) {
    if (isObject(files)) return { ...files };
    throw invalid(path, 'an object of files by name', files);
  },
};

export const MESH = object(
  { ...SHAPES, ...FILES, ...MESH_OPTIONS.fields, files: COMPANIONS },
  {
    atMostOne: MESH_KINDS,
    refine(mesh, path) {
      if (MESH_KINDS.some((kind) => kind in mesh)) return checkAxes(mesh, path);
      throw new PlimsollError('invalid-value', `${path} needs one of ${MESH_KINDS.join(', ')}.`);
    },
  },
);

export const BODY = object(
  {
    mesh: {
      type: 'any',
      label: 'Mesh',
      required: true,
      refine(mesh, path) {
        if (typeof mesh?.then === 'function')
          throw invalid(path, 'a mesh, with loadMesh awaited', 'a promise');
        return mesh?.[PRIVATE]?.hull ? mesh : check(MESH, mesh, path);
      },
    },
    name: NAME,
    scale: number('Scale', '', 1e-6, 1e6, { default: 1 }),
    /** Give at most one of `density`, `material` and `mass`. */
    density: number('Density', 'kg/m³', 0.01, 100000, { default: 500, slider: [20, 3000, 'log'] }),
    material: choice('Material', Object.keys(MATERIALS)),
    mass: number('Mass', 'kg', 1e-15, 1e20),
    /** A skin of `wall` metres, and the fraction `infill` of the inside. Null makes it solid again. */
    print: object(
      {
        wall: number('Wall', 'm', 1e-6, 1000, { default: 0.0008 }),
        infill: number('Infill', '', 0, 1, { default: 0.15, slider: [0, 1] }),
      },
      { clearable: true, whole: true },
    ),
    /** How closely it is simulated. `auto` chooses by distance from the scene's `focus`. */
    tier: choice('Tier', TIER.names),
    /** Treats the openings that the repair capped as real, so that water can come in. */
    open: choice('Open', [true, false]),
    /** The water inside it. It stays 0 for a body that has no hollow and is not `open`. */
    floodedVolume: number('Flooded volume', 'm³', 0, 1e20),
    /** What is in each of `mesh.hollows`. It takes the place of `floodedVolume`. */
    hollows: {
      type: 'list',
      label: 'Hollows',
      max: MAX_HOLLOWS + 1,
      item: object({ water: number('Water', 'm³', 0, 1e20), air: number('Air', 'm³', 0, 1e30) }),
    },
    /** The waves that it has just made. Saving a scene writes it, and it may be left out. */
    memory: { type: 'list', label: 'Wave memory', max: 34, item: number('Memory', '', -1e7, 1e7) },
    /** Point masses in mesh axes, on top of the body's own. */
    ballast: {
      type: 'list',
      label: 'Ballast',
      max: 1000,
      item: object({
        mass: number('Mass', 'kg', 0, 1e20, { required: true }),
        // JSON has no negative zero, so a saved weight would not be the same.
        position: vector('Position', 'm', 1e12, {
          required: true,
          refine: (at) => add(at, ORIGIN),
        }),
      }),
    },
    /** In mesh axes. Without it, or with null, it is the uniform solid's. */
    centerOfMass: vector('Centre of mass', 'm', 1e12, { clearable: true }),
    /** About the centre of mass, along the mesh axes. Without them they are the uniform solid's. */
    gyradii: vector('Radii of gyration', 'm', 0, { min: 1e-9, max: 1e9, clearable: true }),
    /** World axes that it may not move along or turn about. Roll is about X, and pitch about Z. */
    lock: { type: 'list', label: 'Locked axes', item: choice('Axis', LOCKS), max: 6 },
    /** An outboard. `set` changes the fields given, and null removes it. */
    motor: object(
      {
        thrust: number('Thrust', 'N', -1e15, 1e15),
        angle: number('Angle', '°', -180, 180),
        position: vector('Position', 'm', 1e12, { clearable: true }),
        fin: number('Fin', 'm²', 0, 1e12, { clearable: true }),
      },
      { clearable: true },
    ),
    /** Of the centre of mass. */
    position: vector('Position', 'm', 1e12, { default: ORIGIN, runsOn: true }),
    rotation: vector('Rotation', '', 1e6, {
      length: 4,
      default: [0, 0, 0, 1],
      refine(rotation, path) {
        if (rotation.some((/** @type {number} */ part) => Math.abs(part) > 1e-9)) return rotation;
        throw new PlimsollError(
          'invalid-value',
          `${path} is all zeroes. No rotation is [0, 0, 0, 1].`,
        );
      },
    }),
    velocity: vector('Velocity', 'm/s', 1e6, { default: ORIGIN, runsOn: true }),
    /** In radians per second, about world axes. */
    angularVelocity: vector('Angular velocity', 'rad/s', 1e5, { default: ORIGIN, runsOn: true }),
  },
  { atMostOne: ['density', 'material', 'mass'] },
);

export const TANK = object(
  {
    length: number('Tank length', 'm', 0.001, 100000, { required: true, slider: [0.1, 50, 'log'] }),
    width: number('Tank width', 'm', 0.001, 100000, { required: true, slider: [0.1, 50, 'log'] }),
    rim: number('Rim', 'm', 0, 100000, { clearable: true }),
    spilled: number('Spilled', 'm³', 0, 1e15),
  },
  { clearable: true, whole: true },
);

export const WATER = object(
  {
    density: number('Water density', 'kg/m³', 0.1, 100000, { default: 1025, slider: [500, 2000] }),
    /** Dynamic. Without it, it is seawater's. */
    viscosity: number('Viscosity', 'Pa·s', 1e-6, 1e6, { slider: [0.0003, 30, 'log'] }),
    depth: DEPTH,
    current: vector('Current', 'm/s', 1000, { ...LEVEL, clearable: true }),
    shift: vector('Shift', 'm', 1e14, { ...LEVEL, runsOn: true }),
    tank: TANK,
  },
  { default: {} },
);

export const CAMERA = object({
  target: vector('Target', 'm', 1e12),
  distance: number('Distance', 'm', 0.001, 1e6),
  azimuth: number('Azimuth', '°', -360, 360),
  elevation: number('Elevation', '°', -89, 89),
});

const LAB = object(
  {
    title: { type: 'text', label: 'Title', max: 200 },
    instructions: { type: 'text', label: 'Instructions', max: 5000 },
    locked: { type: 'list', label: 'Locked controls', item: choice('Control', CONTROLS), max: 64 },
    hidden: {
      type: 'list',
      label: 'Hidden values',
      item: choice('Value', ['density', 'water-density', 'gravity', 'depth']),
      max: 64,
    },
  },
  { clearable: true, whole: true },
);

export const VIEW = object(
  {
    camera: CAMERA,
    overlays: { type: 'list', label: 'Overlays', item: choice('Overlay', OVERLAYS), max: 64 },
    controls: { type: 'list', label: 'Controls', item: choice('Control', CONTROLS), max: 64 },
    opacity: number('Water opacity', '', 0, 1, { slider: [0, 1] }),
    staging: choice('Staging', ['ocean', 'tank', 'side']),
    quality: choice('Quality', ['auto', ...QUALITIES]),
    follow: choice('Follow', [true, false]),
    selected: number('Selected body', '', 0, 1e9, { whole: true }),
    paused: choice('Paused', [true, false]),
    sun: object({
      azimuth: number('Sun bearing', '°', -360, 360, { slider: [-180, 180] }),
      elevation: number('Sun height', '°', 0, 90, { slider: [0, 90] }),
    }),
    probe: vector('Probe x and z', 'm', 1e9, LEVEL),
    plot: choice('Plot', [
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
      'level',
      'spilled',
    ]),
    units: choice('Units', ['metric', 'us']),
    lab: LAB,
  },
  { default: {} },
);

export const AIR = object({
  pressure: number('Air pressure', 'Pa', 1, 1e8),
  density: number('Air density', 'kg/m³', 0, 1000),
  wind: vector('Wind', 'm/s', 1000, { ...LEVEL, clearable: true }),
});

export const CHANGES = object({
  gravity: number('Gravity', 'm/s²', 0.001, 1000, { default: 9.81, slider: [1, 25] }),
  water: WATER,
  air: AIR,
  sea: SEA,
  focus: vector('Focus', 'm', 1e12, { default: ORIGIN }),
  physics: object(
    {
      pressure: choice('Pressure', PRESSURE_RULE.names, { default: 'wave' }),
      inversion: object(
        {
          method: choice('Method', ['fixed-point', 'newton'], { required: true }),
          steps: number('Steps', '', 0, 100, { required: true, whole: true }),
        },
        { clearable: true, whole: true },
      ),
      wakes: choice('Wakes', [true, false]),
    },
    { default: {} },
  ),
});

export const SCENE = object({
  version: choice('Version', [VERSION], { default: VERSION }),
  time: number('Time', 's', -1e10, 1e10, { default: 0, runsOn: true }),
  ...CHANGES.fields,
  meshes: { type: 'list', label: 'Meshes', item: MESH, max: 100000 },
  bodies: { type: 'list', label: 'Bodies', item: BODY, max: 100000, default: [] },
  lines: LINES,
  view: VIEW,
});

export const SAVE_OPTIONS = object({ compact: choice('Compact', [true, false]) });
export const SET_OPTIONS = object({ blend: number('Blend', 's', 0, 1e6, { default: 0 }) });
/** @type {Field} */
export const HEELS = { type: 'list', item: number('Heel', '°', -360, 360), max: 100000 };
export const HYDROSTATICS_OPTIONS = object({ draft: number('Draft', 'm', 0, 1e7) });
export const SECONDS = number('Seconds', 's', 0, 1e7);
export const PUSH = vector('Push', '', 1e20);
export const POINT = vector('Point', 'm', 1e12);
export const COORDINATE = number('Coordinate', 'm', -1e12, 1e12);

export const BUOYANCY = object({
  matrix: vector('Matrix', '', 1e12, {
    length: 16,
    default: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  }),
  heights: { type: 'any', required: true },
  about: vector('About', 'm', 1e12),
  density: { ...WATER.fields.density, default: undefined },
  gravity: { ...CHANGES.fields.gravity, default: undefined },
});

/**
 * A scene with every default filled in.
 * @typedef {object} FullScene
 * @property {1} version
 * @property {number} time
 * @property {number} gravity
 * @property {{ pressure?: number, density?: number, wind?: number[] }} [air]
 * @property {number[]} focus
 * @property {{ density: number, viscosity?: number, depth: import('../api.js').Depth, current?: number[], shift?: number[], tank?: import('../api.js').Tank }} water
 * @property {import('../api.js').SeaSpec} sea
 * @property {NonNullable<import('../api.js').Changes['physics']>} physics
 * @property {import('../api.js').BodySpec<any>[]} bodies
 * @property {import('../api.js').LineSpec<number>[]} [lines]
 * @property {import('../api.js').View} view
 */

/** @param {unknown} scene @returns {FullScene} */
export function checkScene(scene) {
  // A newer scene may have fields that this release does not know, so its version comes first.
  if (isObject(scene) && typeof scene.version === 'number' && scene.version > VERSION) {
    throw new PlimsollError(
      'newer-version',
      `This scene is version ${scene.version}, from a newer Plimsoll. This one opens version ${VERSION}. Update Plimsoll to open it.`,
    );
  }
  const checked = check(SCENE, withFilesInline(scene, SCENE.fields.meshes), 'scene');
  checkIndices(checked, 'scene');
  return checked;
}
