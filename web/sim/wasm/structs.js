// Generated from the public headers by `npm run build:core`. Do not edit.
import { BOOL, F32, F64, I8, U32, U8, array, choice, span, struct, text } from './codec.js';

export const LOCK_X = 1;
export const LOCK_Y = 2;
export const LOCK_Z = 4;
export const LOCK_ROLL = 8;
export const LOCK_YAW = 16;
export const LOCK_PITCH = 32;
export const KEEP_POSITION = 1;
export const KEEP_VELOCITY = 2;
export const KEEP_FLOOD = 4;
export const KEEP_ALL = 7;
export const WARNING_TOO_MANY_CONTACTS = 1;
export const WARNING_HIGH_SPEED = 2;
export const WARNING_SHALLOW_WATER = 4;
export const WARNING_FAILED_SOLVE = 8;
export const WARNING_FOLDED_SEA = 16;
export const WARNING_THIN_SHEET = 32;
export const MAX_WAVES = 64;
export const MAX_POINTS = 64;
export const WAVE_GROUPS = 5;
export const LAYERED_WAVES = 20;
export const MAX_HOLLOWS = 128;
export const MAX_POSES = 64;
export const MAX_WAKES = 4;
export const MAX_PARTS = 32;
export const MAX_LAYERS = 8;
export const MAX_LINES = 1024;
export const MAX_JOINTS = 1024;
export const LINE_NODES = 49;
export const MAX_SPEED = 1000000;
export const MAX_SPIN = 100000;
export const MEMORY_VALUES = 256;
export const TICKS_PER_SECOND = 60;
export const MAX_SHEETS = 8;
export const MAX_ROWS = 128;
export const BEACH_NODES = 512;
export const GRID_SIDE = 64;
export const MAX_CASCADES = 12;
export const SHEET_SIDE = 128;
export const FOAM_SIDE = 256;
export const CURVE_POINTS = 49;
export const MAX_TRIANGLES = 10000000;
export const MAX_VERTICES = 30000000;

/** @type {import('./codec.js').Choice<import('./types.js').Status>} */
export const STATUS = /* @__PURE__ */ choice(['ok', 'invalid-argument', 'out-of-memory']);

/** @type {import('./codec.js').Choice<import('./types.js').SeaModel>} */
export const SEA_MODEL = /* @__PURE__ */ choice(['gerstner', 'layered', 'spectrum', 'fft']);

/** @type {import('./codec.js').Choice<import('./types.js').StokesDrift>} */
export const STOKES_DRIFT = /* @__PURE__ */ choice(['by-model', 'on', 'off']);

/** @type {import('./codec.js').Choice<import('./types.js').Up>} */
export const UP = /* @__PURE__ */ choice(['y', 'z', 'minus-y', 'minus-z', 'x', 'minus-x']);

/** @type {import('./codec.js').Choice<import('./types.js').Forward>} */
export const FORWARD = /* @__PURE__ */ choice([
  'x',
  'minus-x',
  'y',
  'minus-y',
  'z',
  'minus-z',
  'auto',
]);

/** @type {import('./codec.js').Choice<import('./types.js').ShapeKind>} */
export const SHAPE_KIND = /* @__PURE__ */ choice(['box', 'sphere', 'cylinder', 'outline']);

/** @type {import('./codec.js').Choice<import('./types.js').Tier>} */
export const TIER = /* @__PURE__ */ choice(['full', 'pontoon', 'anchored', 'auto']);

/** @type {import('./codec.js').Choice<import('./types.js').Kind>} */
export const KIND = /* @__PURE__ */ choice(['solid', 'boat', 'auto']);

/** @type {import('./codec.js').Choice<import('./types.js').PressureRule>} */
export const PRESSURE_RULE = /* @__PURE__ */ choice(['wave', 'surface']);

/** @type {import('./codec.js').Choice<import('./types.js').Inversion>} */
export const INVERSION = /* @__PURE__ */ choice(['full', 'fixed-point', 'newton']);

/** @type {import('./codec.js').Choice<import('./types.js').PartKind>} */
export const PART_KIND = /* @__PURE__ */ choice(['thruster', 'foil', 'sail']);

/** @type {import('./codec.js').Choice<import('./types.js').HitKind>} */
export const HIT_KIND = /* @__PURE__ */ choice(['none', 'body', 'water', 'bed']);

/** @type {import('./codec.js').Choice<import('./types.js').LineKind>} */
export const LINE_KIND = /* @__PURE__ */ choice(['rope', 'spring']);

/** @type {import('./codec.js').Choice<import('./types.js').JointKind>} */
export const JOINT_KIND = /* @__PURE__ */ choice(['hinge', 'slider', 'ball', 'weld']);

/** @type {import('./codec.js').Choice<import('./types.js').Format>} */
export const FORMAT = /* @__PURE__ */ choice(['model', 'obj', 'stl', 'ply']);

/** @type {import('./codec.js').Choice<import('./types.js').ProblemCode>} */
export const PROBLEM_CODE = /* @__PURE__ */ choice([
  'none',
  'invalid-value',
  'unknown-format',
  'malformed-mesh',
  'nothing-to-float',
  'too-large',
  'out-of-memory',
]);

/** @type {import('./codec.js').Struct<import('./types.js').Wave>} */
export const WAVE = /* @__PURE__ */ struct(
  32,
  () => ({
    wavelength: [0, F64],
    steepness: [8, F64],
    direction: [16, F64],
    phase: [24, F64],
  }),
  (view, at) => ({
    wavelength: F64.read(view, at + 0),
    steepness: F64.read(view, at + 8),
    direction: F64.read(view, at + 16),
    phase: F64.read(view, at + 24),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').WaveGroup>} */
export const WAVE_GROUP = /* @__PURE__ */ struct(
  40,
  () => ({
    wavelength: [0, F64],
    amplitude: [8, F64],
    steepness: [16, F64],
    direction: [24, F64],
    fan: [32, F64],
  }),
  (view, at) => ({
    wavelength: F64.read(view, at + 0),
    amplitude: F64.read(view, at + 8),
    steepness: F64.read(view, at + 16),
    direction: F64.read(view, at + 24),
    fan: F64.read(view, at + 32),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Layered>} */
export const LAYERED = /* @__PURE__ */ struct(424, () => ({
  size: [0, F64],
  lengthScale: [8, F64],
  amplitudeScale: [16, F64],
  speedScale: [24, F64],
  choppiness: [32, F64],
  direction: [40, F64],
  foamBias: [48, F64],
  foamGain: [56, F64],
  groups: [64, array(WAVE_GROUP, 5)],
  phases: [264, array(F64, 20)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').WaveSystem>} */
export const WAVE_SYSTEM = /* @__PURE__ */ struct(
  56,
  () => ({
    significantHeight: [0, F64],
    peakPeriod: [8, F64],
    windSpeed: [16, F64],
    fetch: [24, F64],
    gamma: [32, F64],
    direction: [40, F64],
    spread: [48, F64],
  }),
  (view, at) => ({
    significantHeight: F64.read(view, at + 0),
    peakPeriod: F64.read(view, at + 8),
    windSpeed: F64.read(view, at + 16),
    fetch: F64.read(view, at + 24),
    gamma: F64.read(view, at + 32),
    direction: F64.read(view, at + 40),
    spread: F64.read(view, at + 48),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Spectrum>} */
export const SPECTRUM = /* @__PURE__ */ struct(136, () => ({
  wind: [0, WAVE_SYSTEM],
  swell: [56, WAVE_SYSTEM],
  choppiness: [112, F64],
  seed: [120, U32],
  storm: [124, span(F64, 2, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Bake>} */
export const BAKE = /* @__PURE__ */ struct(
  16,
  () => ({
    loop: [0, F64],
    patch: [8, F64],
  }),
  (view, at) => ({
    loop: F64.read(view, at + 0),
    patch: F64.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').SeaDef>} */
export const SEA_DEF = /* @__PURE__ */ struct(624, () => ({
  waves: [0, span(WAVE, 1, 4)],
  gravity: [8, F64],
  depth: [16, F64],
  model: [24, SEA_MODEL],
  layered: [32, LAYERED],
  spectrum: [456, SPECTRUM],
  bake: [592, BAKE],
  beach: [608, span(F64, 2, 4)],
  stokesDrift: [616, STOKES_DRIFT],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Sample>} */
export const SAMPLE = /* @__PURE__ */ struct(
  48,
  () => ({
    height: [0, F64],
    normal: [8, array(F64, 3)],
    jacobian: [32, F64],
    foam: [40, F64],
  }),
  (view, at) => ({
    height: F64.read(view, at + 0),
    normal: [F64.read(view, at + 8), F64.read(view, at + 16), F64.read(view, at + 24)],
    jacobian: F64.read(view, at + 32),
    foam: F64.read(view, at + 40),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').SeaSummary>} */
export const SEA_SUMMARY = /* @__PURE__ */ struct(
  72,
  () => ({
    height: [0, F64],
    goal: [8, F64],
    period: [16, F64],
    wind: [24, F64],
    depth: [32, F64],
    reach: [40, F64],
    steepness: [48, F64],
    foamStart: [56, F64],
    foamFull: [64, F64],
  }),
  (view, at) => ({
    height: F64.read(view, at + 0),
    goal: F64.read(view, at + 8),
    period: F64.read(view, at + 16),
    wind: F64.read(view, at + 24),
    depth: F64.read(view, at + 32),
    reach: F64.read(view, at + 40),
    steepness: F64.read(view, at + 48),
    foamStart: F64.read(view, at + 56),
    foamFull: F64.read(view, at + 64),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').BuoyancyQuery>} */
export const BUOYANCY_QUERY = /* @__PURE__ */ struct(168, () => ({
  matrix: [0, array(F64, 16)],
  about: [128, array(F64, 3)],
  density: [152, F64],
  gravity: [160, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Buoyancy>} */
export const BUOYANCY = /* @__PURE__ */ struct(
  80,
  () => ({
    force: [0, array(F64, 3)],
    torque: [24, array(F64, 3)],
    volume: [48, F64],
    center: [56, array(F64, 3)],
  }),
  (view, at) => ({
    force: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    torque: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
    volume: F64.read(view, at + 48),
    center: [F64.read(view, at + 56), F64.read(view, at + 64), F64.read(view, at + 72)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Surface>} */
export const SURFACE = /* @__PURE__ */ struct(16, () => ({
  positions: [0, span(F64, 3, 8)],
  indices: [4, span(U32, 3, 8)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Solid>} */
export const SOLID = /* @__PURE__ */ struct(160, () => ({
  volume: [0, F64],
  area: [8, F64],
  centroid: [16, array(F64, 3)],
  inertia: [40, array(array(F64, 3), 3)],
  bounds: [112, array(array(F64, 3), 2)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Rim>} */
export const RIM = /* @__PURE__ */ struct(32, () => ({
  points: [0, span(F64, 3, 12)],
  lengths: [4, span(F64, 1, 8)],
  beyond: [8, span(U32, 1, 4)],
  neighbour: [16, U32],
  area: [24, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Hollow>} */
export const HOLLOW = /* @__PURE__ */ struct(48, () => ({
  space: [0, SURFACE],
  lids: [16, SURFACE],
  rims: [32, span(RIM, 1, 4)],
  volume: [40, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Sheet>} */
export const SHEET = /* @__PURE__ */ struct(
  88,
  () => ({
    center: [0, array(F64, 3)],
    span: [24, array(F64, 3)],
    chord: [48, array(F64, 3)],
    area: [72, F64],
    thick: [80, BOOL],
    sail: [81, BOOL],
  }),
  (view, at) => ({
    center: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    span: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
    chord: [F64.read(view, at + 48), F64.read(view, at + 56), F64.read(view, at + 64)],
    area: F64.read(view, at + 72),
    thick: BOOL.read(view, at + 80),
    sail: BOOL.read(view, at + 81),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').HullDef>} */
export const HULL_DEF = /* @__PURE__ */ struct(216, () => ({
  surface: [0, SURFACE],
  solid: [16, SOLID],
  envelope: [176, SURFACE],
  hollows: [192, span(HOLLOW, 1, 8)],
  openings: [196, span(RIM, 1, 8)],
  sheets: [208, span(SHEET, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Axes>} */
export const AXES = /* @__PURE__ */ struct(
  32,
  () => ({
    unit: [0, F64],
    up: [8, UP],
    length: [16, F64],
    forward: [24, FORWARD],
  }),
  (view, at) => ({
    unit: F64.read(view, at + 0),
    up: UP.read(view, at + 8),
    length: F64.read(view, at + 16),
    forward: FORWARD.read(view, at + 24),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').ShapeDef>} */
export const SHAPE_DEF = /* @__PURE__ */ struct(80, () => ({
  kind: [0, SHAPE_KIND],
  size: [8, array(F64, 3)],
  outline: [32, span(F64, 2, 4)],
  axes: [40, AXES],
  triangles: [72, U32],
}));

/** @type {import('./codec.js').Struct<import('./types.js').WorldDef>} */
export const WORLD_DEF = /* @__PURE__ */ struct(24, () => ({
  sea: [0, U32],
  waterDensity: [8, F64],
  time: [16, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Motion>} */
export const MOTION = /* @__PURE__ */ struct(
  104,
  () => ({
    position: [0, array(F64, 3)],
    rotation: [24, array(F64, 4)],
    velocity: [56, array(F64, 3)],
    angularVelocity: [80, array(F64, 3)],
  }),
  (view, at) => ({
    position: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    rotation: [
      F64.read(view, at + 24),
      F64.read(view, at + 32),
      F64.read(view, at + 40),
      F64.read(view, at + 48),
    ],
    velocity: [F64.read(view, at + 56), F64.read(view, at + 64), F64.read(view, at + 72)],
    angularVelocity: [F64.read(view, at + 80), F64.read(view, at + 88), F64.read(view, at + 96)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').BodyDef>} */
export const BODY_DEF = /* @__PURE__ */ struct(272, () => ({
  hull: [0, U32],
  scale: [8, F64],
  mass: [16, F64],
  motion: [24, MOTION],
  centerOfMass: [128, array(F64, 3)],
  gyration: [152, array(F64, 9)],
  lock: [224, U32],
  tier: [228, TIER],
  open: [232, BOOL],
  floodedVolume: [240, F64],
  fixed: [248, BOOL],
  friction: [256, F64],
  restitution: [264, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Ballast>} */
export const BALLAST = /* @__PURE__ */ struct(
  32,
  () => ({
    mass: [0, F64],
    position: [8, array(F64, 3)],
  }),
  (view, at) => ({
    mass: F64.read(view, at + 0),
    position: [F64.read(view, at + 8), F64.read(view, at + 16), F64.read(view, at + 24)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Print>} */
export const PRINT = /* @__PURE__ */ struct(
  16,
  () => ({
    wall: [0, F64],
    infill: [8, F64],
  }),
  (view, at) => ({
    wall: F64.read(view, at + 0),
    infill: F64.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Loading>} */
export const LOADING = /* @__PURE__ */ struct(72, () => ({
  density: [0, F64],
  mass: [8, F64],
  print: [16, PRINT],
  centerOfMass: [32, span(F64, 3)],
  gyradii: [36, span(F64, 3)],
  ballast: [40, span(BALLAST, 1, 4)],
  kind: [48, KIND],
  draft: [56, F64],
  waterDensity: [64, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Weight>} */
export const WEIGHT = /* @__PURE__ */ struct(128, () => ({
  mass: [0, F64],
  density: [8, F64],
  centerOfMass: [16, array(F64, 3)],
  inertia: [40, array(array(F64, 3), 3)],
  kind: [112, KIND],
  deck: [120, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Current>} */
export const CURRENT = /* @__PURE__ */ struct(
  32,
  () => ({
    velocity: [0, array(F64, 2)],
    shift: [16, array(F64, 2)],
  }),
  (view, at) => ({
    velocity: [F64.read(view, at + 0), F64.read(view, at + 8)],
    shift: [F64.read(view, at + 16), F64.read(view, at + 24)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Air>} */
export const AIR = /* @__PURE__ */ struct(
  32,
  () => ({
    density: [0, F64],
    wind: [8, array(F64, 2)],
    buoyancy: [24, BOOL],
  }),
  (view, at) => ({
    density: F64.read(view, at + 0),
    wind: [F64.read(view, at + 8), F64.read(view, at + 16)],
    buoyancy: BOOL.read(view, at + 24),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Physics>} */
export const PHYSICS = /* @__PURE__ */ struct(
  16,
  () => ({
    pressure: [0, PRESSURE_RULE],
    inversion: [4, INVERSION],
    inversionSteps: [8, U32],
    wakes: [12, BOOL],
  }),
  (view, at) => ({
    pressure: PRESSURE_RULE.read(view, at + 0),
    inversion: INVERSION.read(view, at + 4),
    inversionSteps: U32.read(view, at + 8),
    wakes: BOOL.read(view, at + 12),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Tank>} */
export const TANK = /* @__PURE__ */ struct(
  40,
  () => ({
    length: [0, F64],
    width: [8, F64],
    rim: [16, F64],
    spilled: [24, F64],
    table: [32, F64],
  }),
  (view, at) => ({
    length: F64.read(view, at + 0),
    width: F64.read(view, at + 8),
    rim: F64.read(view, at + 16),
    spilled: F64.read(view, at + 24),
    table: F64.read(view, at + 32),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Layer>} */
export const LAYER = /* @__PURE__ */ struct(
  24,
  () => ({
    density: [0, F64],
    viscosity: [8, F64],
    thickness: [16, F64],
  }),
  (view, at) => ({
    density: F64.read(view, at + 0),
    viscosity: F64.read(view, at + 8),
    thickness: F64.read(view, at + 16),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Layers>} */
export const LAYERS = /* @__PURE__ */ struct(8, () => ({
  layers: [0, span(LAYER, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Fill>} */
export const FILL = /* @__PURE__ */ struct(
  24,
  () => ({
    level: [0, F64],
    spilled: [8, F64],
    brimming: [16, F64],
  }),
  (view, at) => ({
    level: F64.read(view, at + 0),
    spilled: F64.read(view, at + 8),
    brimming: F64.read(view, at + 16),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Water>} */
export const WATER = /* @__PURE__ */ struct(
  32,
  () => ({
    velocity: [0, array(F64, 3)],
    pressure: [24, F64],
  }),
  (view, at) => ({
    velocity: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    pressure: F64.read(view, at + 24),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Contents>} */
export const CONTENTS = /* @__PURE__ */ struct(
  16,
  () => ({
    water: [0, F64],
    air: [8, F64],
  }),
  (view, at) => ({
    water: F64.read(view, at + 0),
    air: F64.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Memory>} */
export const MEMORY = /* @__PURE__ */ struct(1028, () => ({
  values: [0, array(F32, 256)],
  version: [1024, U32],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Grip>} */
export const GRIP = /* @__PURE__ */ struct(
  48,
  () => ({
    point: [0, array(F64, 3)],
    target: [24, array(F64, 3)],
  }),
  (view, at) => ({
    point: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    target: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Motor>} */
export const MOTOR = /* @__PURE__ */ struct(
  64,
  () => ({
    thrust: [0, F64],
    angle: [8, F64],
    position: [16, array(F64, 3)],
    fin: [40, F64],
    power: [48, F64],
    diameter: [56, F64],
  }),
  (view, at) => ({
    thrust: F64.read(view, at + 0),
    angle: F64.read(view, at + 8),
    position: [F64.read(view, at + 16), F64.read(view, at + 24), F64.read(view, at + 32)],
    fin: F64.read(view, at + 40),
    power: F64.read(view, at + 48),
    diameter: F64.read(view, at + 56),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Thruster>} */
export const THRUSTER = /* @__PURE__ */ struct(
  72,
  () => ({
    position: [0, array(F64, 3)],
    direction: [24, array(F64, 3)],
    thrust: [48, F64],
    power: [56, F64],
    diameter: [64, F64],
  }),
  (view, at) => ({
    position: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    direction: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
    thrust: F64.read(view, at + 48),
    power: F64.read(view, at + 56),
    diameter: F64.read(view, at + 64),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Foil>} */
export const FOIL = /* @__PURE__ */ struct(
  64,
  () => ({
    position: [0, array(F64, 3)],
    span: [24, array(F64, 3)],
    chord: [48, F64],
    angle: [56, F64],
  }),
  (view, at) => ({
    position: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    span: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
    chord: F64.read(view, at + 48),
    angle: F64.read(view, at + 56),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Sail>} */
export const SAIL = /* @__PURE__ */ struct(
  48,
  () => ({
    position: [0, array(F64, 3)],
    height: [24, F64],
    area: [32, F64],
    sheet: [40, F64],
  }),
  (view, at) => ({
    position: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    height: F64.read(view, at + 24),
    area: F64.read(view, at + 32),
    sheet: F64.read(view, at + 40),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Parts>} */
export const PARTS = /* @__PURE__ */ struct(24, () => ({
  thrusters: [0, span(THRUSTER, 1, 12)],
  foils: [4, span(FOIL, 1, 12)],
  sails: [8, span(SAIL, 1, 12)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Rig>} */
export const RIG = /* @__PURE__ */ struct(520, () => ({
  foils: [0, array(FOIL, 2)],
  sails: [128, array(SAIL, 8)],
  foilCount: [512, U32],
  sailCount: [516, U32],
}));

/** @type {import('./codec.js').Struct<import('./types.js').PartState>} */
export const PART_STATE = /* @__PURE__ */ struct(
  56,
  () => ({
    force: [0, array(F64, 3)],
    diameter: [24, F64],
    boom: [32, F64],
    full: [40, F64],
    attached: [48, F64],
  }),
  (view, at) => ({
    force: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    diameter: F64.read(view, at + 24),
    boom: F64.read(view, at + 32),
    full: F64.read(view, at + 40),
    attached: F64.read(view, at + 48),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Attitude>} */
export const ATTITUDE = /* @__PURE__ */ struct(
  24,
  () => ({
    heading: [0, F64],
    heel: [8, F64],
    trim: [16, F64],
  }),
  (view, at) => ({
    heading: F64.read(view, at + 0),
    heel: F64.read(view, at + 8),
    trim: F64.read(view, at + 16),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').BodyState>} */
export const BODY_STATE = /* @__PURE__ */ struct(
  16,
  () => ({
    tier: [0, TIER],
    floodedVolume: [8, F64],
  }),
  (view, at) => ({
    tier: TIER.read(view, at + 0),
    floodedVolume: F64.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Load>} */
export const LOAD = /* @__PURE__ */ struct(
  48,
  () => ({
    force: [0, array(F64, 3)],
    torque: [24, array(F64, 3)],
  }),
  (view, at) => ({
    force: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    torque: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Forces>} */
export const FORCES = /* @__PURE__ */ struct(576, () => ({
  gravity: [0, LOAD],
  pressure: [48, LOAD],
  drag: [96, LOAD],
  radiation: [144, LOAD],
  contact: [192, LOAD],
  constraint: [240, LOAD],
  applied: [288, LOAD],
  lines: [336, LOAD],
  air: [384, LOAD],
  foils: [432, LOAD],
  sails: [480, LOAD],
  joints: [528, LOAD],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Contact>} */
export const CONTACT = /* @__PURE__ */ struct(
  72,
  () => ({
    a: [0, U32],
    b: [4, U32],
    point: [8, array(F64, 3)],
    normal: [32, array(F64, 3)],
    impulse: [56, F64],
    began: [64, BOOL],
  }),
  (view, at) => ({
    a: U32.read(view, at + 0),
    b: U32.read(view, at + 4),
    point: [F64.read(view, at + 8), F64.read(view, at + 16), F64.read(view, at + 24)],
    normal: [F64.read(view, at + 32), F64.read(view, at + 40), F64.read(view, at + 48)],
    impulse: F64.read(view, at + 56),
    began: BOOL.read(view, at + 64),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Contacts>} */
export const CONTACTS = /* @__PURE__ */ struct(8, () => ({
  pairs: [0, span(CONTACT, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Ray>} */
export const RAY = /* @__PURE__ */ struct(
  48,
  () => ({
    origin: [0, array(F64, 3)],
    direction: [24, array(F64, 3)],
  }),
  (view, at) => ({
    origin: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    direction: [F64.read(view, at + 24), F64.read(view, at + 32), F64.read(view, at + 40)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Hit>} */
export const HIT = /* @__PURE__ */ struct(
  64,
  () => ({
    kind: [0, HIT_KIND],
    body: [4, U32],
    point: [8, array(F64, 3)],
    normal: [32, array(F64, 3)],
    distance: [56, F64],
  }),
  (view, at) => ({
    kind: HIT_KIND.read(view, at + 0),
    body: U32.read(view, at + 4),
    point: [F64.read(view, at + 8), F64.read(view, at + 16), F64.read(view, at + 24)],
    normal: [F64.read(view, at + 32), F64.read(view, at + 40), F64.read(view, at + 48)],
    distance: F64.read(view, at + 56),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').LineEnd>} */
export const LINE_END = /* @__PURE__ */ struct(
  32,
  () => ({
    body: [0, U32],
    centered: [4, BOOL],
    position: [8, array(F64, 3)],
  }),
  (view, at) => ({
    body: U32.read(view, at + 0),
    centered: BOOL.read(view, at + 4),
    position: [F64.read(view, at + 8), F64.read(view, at + 16), F64.read(view, at + 24)],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').LineDef>} */
export const LINE_DEF = /* @__PURE__ */ struct(176, () => ({
  from: [0, LINE_END],
  to: [32, LINE_END],
  kind: [64, LINE_KIND],
  length: [72, F64],
  stiffness: [80, F64],
  damping: [88, F64],
  weight: [96, F64],
  speed: [104, F64],
  strength: [112, F64],
  broken: [120, BOOL],
  mass: [128, F64],
  diameter: [136, F64],
  drag: [144, array(F64, 2)],
  addedMass: [160, F64],
  friction: [168, F64],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Nodes>} */
export const NODES = /* @__PURE__ */ struct(2352, () => ({
  positions: [0, array(array(F64, 3), 49)],
  velocities: [1176, array(array(F64, 3), 49)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Datum>} */
export const DATUM = /* @__PURE__ */ struct(
  40,
  () => ({
    rotation: [0, array(F64, 4)],
    offset: [32, F64],
  }),
  (view, at) => ({
    rotation: [
      F64.read(view, at + 0),
      F64.read(view, at + 8),
      F64.read(view, at + 16),
      F64.read(view, at + 24),
    ],
    offset: F64.read(view, at + 32),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').JointDef>} */
export const JOINT_DEF = /* @__PURE__ */ struct(192, () => ({
  from: [0, LINE_END],
  to: [32, LINE_END],
  placed: [64, BOOL],
  kind: [68, JOINT_KIND],
  axis: [72, array(F64, 3)],
  limits: [96, array(F64, 2)],
  stiffness: [112, F64],
  damping: [120, F64],
  driven: [128, BOOL],
  speed: [136, F64],
  effort: [144, F64],
  datum: [152, DATUM],
}));

/** @type {import('./codec.js').Struct<import('./types.js').JointState>} */
export const JOINT_STATE = /* @__PURE__ */ struct(64, () => ({
  travel: [0, F64],
  power: [8, F64],
  reaction: [16, LOAD],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Hydrostatics>} */
export const HYDROSTATICS = /* @__PURE__ */ struct(
  128,
  () => ({
    floats: [0, BOOL],
    swamped: [1, BOOL],
    holdsAir: [2, BOOL],
    awash: [3, BOOL],
    draft: [8, F64],
    freeboard: [16, F64],
    displacedVolume: [24, F64],
    waterplaneArea: [32, F64],
    kb: [40, F64],
    kg: [48, F64],
    gm: [56, F64],
    gmLongitudinal: [64, F64],
    lcb: [72, F64],
    lcf: [80, F64],
    wettedArea: [88, F64],
    waterlineLength: [96, F64],
    waterlineBeam: [104, F64],
    freeSurface: [112, F64],
    trim: [120, F64],
  }),
  (view, at) => ({
    floats: BOOL.read(view, at + 0),
    swamped: BOOL.read(view, at + 1),
    holdsAir: BOOL.read(view, at + 2),
    awash: BOOL.read(view, at + 3),
    draft: F64.read(view, at + 8),
    freeboard: F64.read(view, at + 16),
    displacedVolume: F64.read(view, at + 24),
    waterplaneArea: F64.read(view, at + 32),
    kb: F64.read(view, at + 40),
    kg: F64.read(view, at + 48),
    gm: F64.read(view, at + 56),
    gmLongitudinal: F64.read(view, at + 64),
    lcb: F64.read(view, at + 72),
    lcf: F64.read(view, at + 80),
    wettedArea: F64.read(view, at + 88),
    waterlineLength: F64.read(view, at + 96),
    waterlineBeam: F64.read(view, at + 104),
    freeSurface: F64.read(view, at + 112),
    trim: F64.read(view, at + 120),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Righting>} */
export const RIGHTING = /* @__PURE__ */ struct(
  16,
  () => ({
    gz: [0, F64],
    trim: [8, F64],
  }),
  (view, at) => ({
    gz: F64.read(view, at + 0),
    trim: F64.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Downflooding>} */
export const DOWNFLOODING = /* @__PURE__ */ struct(
  16,
  () => ({
    heel: [0, F64],
    sinks: [8, BOOL],
  }),
  (view, at) => ({
    heel: F64.read(view, at + 0),
    sinks: BOOL.read(view, at + 8),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').WetHollows>} */
export const WET_HOLLOWS = /* @__PURE__ */ struct(129, () => ({
  wet: [0, array(BOOL, 129)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').RestingPose>} */
export const RESTING_POSE = /* @__PURE__ */ struct(
  40,
  () => ({
    rotation: [0, array(F64, 4)],
    draft: [32, F64],
  }),
  (view, at) => ({
    rotation: [
      F64.read(view, at + 0),
      F64.read(view, at + 8),
      F64.read(view, at + 16),
      F64.read(view, at + 24),
    ],
    draft: F64.read(view, at + 32),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').RestingPoses>} */
export const RESTING_POSES = /* @__PURE__ */ struct(2568, () => ({
  count: [0, U32],
  poses: [8, array(RESTING_POSE, 64)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Rest>} */
export const REST = /* @__PURE__ */ struct(168, () => ({
  rotation: [0, array(F64, 4)],
  figures: [32, HYDROSTATICS],
  capsizes: [160, BOOL],
  trapsAir: [161, BOOL],
}));

/** @type {import('./codec.js').Struct<import('./types.js').WaveRow>} */
export const WAVE_ROW = /* @__PURE__ */ struct(
  24,
  () => ({
    kx: [0, F32],
    kz: [4, F32],
    phase: [8, F32],
    amplitude: [12, F32],
    sway: [16, F32],
    lever: [20, F32],
  }),
  (view, at) => ({
    kx: F32.read(view, at + 0),
    kz: F32.read(view, at + 4),
    phase: F32.read(view, at + 8),
    amplitude: F32.read(view, at + 12),
    sway: F32.read(view, at + 16),
    lever: F32.read(view, at + 20),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').BeachTable>} */
export const BEACH_TABLE = /* @__PURE__ */ struct(32, () => ({
  start: [0, F64],
  step: [8, F64],
  revision: [16, F64],
  floats: [24, span(F32, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Grids>} */
export const GRIDS = /* @__PURE__ */ struct(16, () => ({
  cascades: [0, span(F32, 4, 8)],
  texels: [4, span(F32, 4, 8)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Weather>} */
export const WEATHER = /* @__PURE__ */ struct(
  32,
  () => ({
    wind: [0, F64],
    direction: [8, F64],
    shortest: [16, F64],
    whitecaps: [24, F64],
  }),
  (view, at) => ({
    wind: F64.read(view, at + 0),
    direction: F64.read(view, at + 8),
    shortest: F64.read(view, at + 16),
    whitecaps: F64.read(view, at + 24),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Whitecaps>} */
export const WHITECAPS = /* @__PURE__ */ struct(48, () => ({
  cell: [0, F64],
  between: [8, F64],
  revision: [16, F64],
  texels: [24, span(U8, 4, 12)],
  crests: [28, span(F32, 4, 12)],
  seeds: [32, span(F32, 1, 8)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Wake>} */
export const WAKE = /* @__PURE__ */ struct(72, () => ({
  origin: [0, array(F64, 2)],
  middle: [16, array(F64, 2)],
  cell: [32, F64],
  reach: [40, F64],
  bend: [48, F64],
  heights: [56, span(F32, 1, 8)],
  shades: [60, span(F32, 4, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Pose>} */
export const POSE = /* @__PURE__ */ struct(
  88,
  () => ({
    position: [0, array(F64, 3)],
    rotation: [24, array(F64, 4)],
    velocity: [56, array(F64, 3)],
    tier: [80, TIER],
    flooded: [84, BOOL],
  }),
  (view, at) => ({
    position: [F64.read(view, at + 0), F64.read(view, at + 8), F64.read(view, at + 16)],
    rotation: [
      F64.read(view, at + 24),
      F64.read(view, at + 32),
      F64.read(view, at + 40),
      F64.read(view, at + 48),
    ],
    velocity: [F64.read(view, at + 56), F64.read(view, at + 64), F64.read(view, at + 72)],
    tier: TIER.read(view, at + 80),
    flooded: BOOL.read(view, at + 84),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').WetPoint>} */
export const WET_POINT = /* @__PURE__ */ struct(
  32,
  () => ({
    position: [0, array(F32, 3)],
    head: [12, F32],
    velocity: [16, array(F32, 3)],
    padding: [28, F32],
  }),
  (view, at) => ({
    position: [F32.read(view, at + 0), F32.read(view, at + 4), F32.read(view, at + 8)],
    head: F32.read(view, at + 12),
    velocity: [F32.read(view, at + 16), F32.read(view, at + 20), F32.read(view, at + 24)],
    padding: F32.read(view, at + 28),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Waterline>} */
export const WATERLINE = /* @__PURE__ */ struct(8, () => ({
  points: [0, span(WET_POINT, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Flood>} */
export const FLOOD = /* @__PURE__ */ struct(
  24,
  () => ({
    volume: [0, F64],
    capacity: [8, F64],
    level: [16, F64],
  }),
  (view, at) => ({
    volume: F64.read(view, at + 0),
    capacity: F64.read(view, at + 8),
    level: F64.read(view, at + 16),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Curve>} */
export const CURVE = /* @__PURE__ */ struct(1176, () => ({
  points: [0, array(array(F64, 3), 49)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').SkinVertex>} */
export const SKIN_VERTEX = /* @__PURE__ */ struct(
  28,
  () => ({
    position: [0, array(F32, 3)],
    uv: [12, array(F32, 2)],
    normal: [20, array(I8, 4)],
    color: [24, array(U8, 4)],
  }),
  (view, at) => ({
    position: [F32.read(view, at + 0), F32.read(view, at + 4), F32.read(view, at + 8)],
    uv: [F32.read(view, at + 12), F32.read(view, at + 16)],
    normal: [
      I8.read(view, at + 20),
      I8.read(view, at + 21),
      I8.read(view, at + 22),
      I8.read(view, at + 23),
    ],
    color: [
      U8.read(view, at + 24),
      U8.read(view, at + 25),
      U8.read(view, at + 26),
      U8.read(view, at + 27),
    ],
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').Skin>} */
export const SKIN = /* @__PURE__ */ struct(16, () => ({
  vertices: [0, U32],
  indices: [4, span(U32, 3, 8)],
  vertexCount: [8, U32],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Simplification>} */
export const SIMPLIFICATION = /* @__PURE__ */ struct(24, () => ({
  positions: [0, span(F32, 3, 8)],
  indices: [4, span(U32, 3, 8)],
  target: [16, U32],
  prune: [20, BOOL],
}));

/** @type {import('./codec.js').Struct<import('./types.js').MeshCallbacks>} */
export const MESH_CALLBACKS = /* @__PURE__ */ struct(12, () => ({
  simplify: [0, U32],
  progress: [4, U32],
  context: [8, U32],
}));

/** @type {import('./codec.js').Struct<import('./types.js').MeshDef>} */
export const MESH_DEF = /* @__PURE__ */ struct(56, () => ({
  axes: [0, AXES],
  triangles: [32, U32],
  drawn: [36, BOOL],
  memory: [40, U32],
  callbacks: [44, MESH_CALLBACKS],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Model>} */
export const MODEL = /* @__PURE__ */ struct(32, () => ({
  surface: [0, SURFACE],
  colors: [16, span(F32, 3, 8)],
  texcoords: [20, span(F32, 2, 8)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Repairs>} */
export const REPAIRS = /* @__PURE__ */ struct(
  68,
  () => ({
    welded: [0, U32],
    stitched: [4, U32],
    degenerate: [8, U32],
    doubled: [12, U32],
    flipped: [16, U32],
    holes: [20, U32],
    rims: [24, U32],
    sheets: [28, U32],
    cavities: [32, U32],
    enclosed: [36, U32],
    overlapping: [40, U32],
    rebuilt: [44, U32],
    estimated: [48, U32],
    caulked: [52, U32],
    dents: [56, U32],
    lumped: [60, U32],
    untraced: [64, U32],
  }),
  (view, at) => ({
    welded: U32.read(view, at + 0),
    stitched: U32.read(view, at + 4),
    degenerate: U32.read(view, at + 8),
    doubled: U32.read(view, at + 12),
    flipped: U32.read(view, at + 16),
    holes: U32.read(view, at + 20),
    rims: U32.read(view, at + 24),
    sheets: U32.read(view, at + 28),
    cavities: U32.read(view, at + 32),
    enclosed: U32.read(view, at + 36),
    overlapping: U32.read(view, at + 40),
    rebuilt: U32.read(view, at + 44),
    estimated: U32.read(view, at + 48),
    caulked: U32.read(view, at + 52),
    dents: U32.read(view, at + 56),
    lumped: U32.read(view, at + 60),
    untraced: U32.read(view, at + 64),
  }),
);

/** @type {import('./codec.js').Struct<import('./types.js').MeshReport>} */
export const MESH_REPORT = /* @__PURE__ */ struct(120, () => ({
  format: [0, FORMAT],
  triangles: [4, U32],
  repairs: [8, REPAIRS],
  needsSimplifying: [76, BOOL],
  hullError: [80, F64],
  scale: [88, F64],
  bow: [96, array(F64, 3)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').MaterialRun>} */
export const MATERIAL_RUN = /* @__PURE__ */ struct(12, () => ({
  first: [0, U32],
  name: [4, span(U8, 1, 4)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').MeshDrawing>} */
export const MESH_DRAWING = /* @__PURE__ */ struct(40, () => ({
  skin: [0, SKIN],
  runs: [16, span(MATERIAL_RUN, 1, 20)],
  patches: [20, SURFACE],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Problem>} */
export const PROBLEM = /* @__PURE__ */ struct(264, () => ({
  code: [0, PROBLEM_CODE],
  line: [4, U32],
  message: [8, text(256)],
}));

/** @type {import('./codec.js').Struct<import('./types.js').Fault>} */
export const FAULT = /* @__PURE__ */ struct(64, () => ({
  value: [0, F64],
  name: [8, text(16)],
  text: [24, text(40)],
}));
