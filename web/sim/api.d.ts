// The public API, which docs/api.md explains. SI units, Y up, angles in degrees.

export type Vector = [x: number, y: number, z: number];
export type Quaternion = [x: number, y: number, z: number, w: number];
export type Numbers = ArrayLike<number>;
/** Wherever a vector is taken, an object such as a `THREE.Vector3` is too. */
export type Triple = Numbers | { x: number; y: number; z: number };
/** A spec in which `{ x, y, z }`, `{ x, y, z, w }` or a level `{ x, z }` may stand for a list. */
export type Taken<T> = {
  [Key in keyof T]: Key extends 'mesh' | 'body' | 'sea' ? T[Key] : Widened<T[Key]>;
};
type Widened<T> = T extends object
  ? Numbers extends T
    ? T | { x: number; y?: number; z: number; w?: number }
    : Taken<T>
  : T;

export type ErrorCode =
  | 'invalid-value'
  | 'unknown-field'
  | 'newer-version'
  | 'unreadable'
  | 'unknown-format'
  | 'malformed-mesh'
  | 'nothing-to-float'
  | 'several-models'
  | 'too-large'
  | 'out-of-memory'
  | 'disposed'
  | 'unsupported';

/** Bad input. Whatever it was given to is unchanged and still usable. */
export class PlimsollError extends Error {
  private constructor();
  readonly code: ErrorCode;
  /** Which of the code's causes it is. With `path` and `params`, it is all that `message` says. */
  readonly reason: string;
  /** The value at fault, such as `['scene', 'bodies', 0, 'density']`. It is empty where there is none. */
  readonly path: (string | number)[];
  /** The numbers and names in `message`. */
  readonly params: Record<string, any>;
  /** The line of the file, where there is one. */
  readonly line?: number;
  /** The paths of an archive's models, where one of them has to be given as `entry`. */
  readonly models?: string[];
}

export interface Wave {
  wavelength: number;
  /** Give this or `amplitude`. */
  steepness?: number;
  amplitude?: number;
  /** Where the wave travels to: 0 is +X, 90 is +Z. */
  direction?: number;
  phase?: number;
}

/** Give height and period, or wind and fetch. */
export interface WaveSystem {
  significantHeight?: number;
  peakPeriod?: number;
  /** In m/s, at a height of 10 m. */
  windSpeed?: number;
  fetch?: number;
  gamma?: number;
  direction?: number;
  /** The standard deviation of the direction. */
  spread?: number;
}

export interface SpectralSea extends WaveSystem {
  model: 'spectrum' | 'fft';
  choppiness?: number;
  seed?: number;
  swell?: WaveSystem | null;
  /** Pairs of time and wind speed, in place of `windSpeed`. */
  storm?: number[][];
}

export interface LayeredSea {
  model: 'layered';
  enabled?: boolean;
  size?: number;
  lengthScale?: number;
  amplitudeScale?: number;
  speedScale?: number;
  choppiness?: number;
  direction?: number;
  foamBias?: number;
  foamGain?: number;
  /** The swell, and then up to four layers. */
  groups?: {
    enabled?: boolean;
    wavelength?: number;
    amplitude?: number;
    steepness?: number;
    direction?: number;
    fan?: number;
  }[];
  /** Of the twenty waves. A blend writes them. */
  phases?: number[];
}

export interface Warning {
  code:
    | 'failed-solve'
    | 'too-many-contacts'
    | 'high-speed'
    | 'shallow-water'
    | 'folded-sea'
    | 'thin-sheet';
  /** In English. */
  message: string;
}

export type SeaSpec = {
  /** Whether the waves carry the water along. By default they do in `spectrum` and `fft` alone. */
  stokesDrift?: boolean;
  bake?: { frames?: number; loop?: number; patch?: number } | null;
} & (
  | { model: 'calm' }
  | { model: 'gerstner'; waves?: Wave[] }
  | LayeredSea
  | SpectralSea
  | { preset: string }
);

/** Null is deep, a number is a flat bed, and pairs of x and depth are a beach. */
export type Depth = null | number | number[][];

export interface MeshOptions {
  name?: string;
  units?: 'm' | 'cm' | 'mm' | 'in' | 'ft';
  up?: 'x' | '-x' | 'y' | '-y' | 'z' | '-z';
  /** The axis that points to the bow, which is turned to +X. It may not be the up axis. `'auto'` finds the bow, at any angle. */
  forward?: 'x' | '-x' | 'y' | '-y' | 'z' | '-z' | 'auto';
  /** Scales the longest side to this many metres. */
  length?: number;
  /** A hard limit on the hull's triangles. */
  triangles?: number;
  /** The path of the model to read, in a ZIP file that holds several. */
  entry?: string;
}

export interface LoadOptions extends MeshOptions {
  /** Called with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
  /** MTL files, textures and glTF buffers that belong with the mesh, by file name. */
  files?: Record<string, ArrayBuffer | ArrayBufferView | Blob>;
}

export type Shape = MeshOptions &
  ({ box: Numbers } | { sphere: number } | { cylinder: Numbers } | { outline: number[][] });
export type MeshFile = MeshOptions & { files?: Record<string, string> } & (
    { sample: string } | { url: string } | { data: string }
  );
export type MeshSource =
  | ArrayBuffer
  | ArrayBufferView
  | Blob
  | URL
  | string
  | { positions: Numbers; indices?: Numbers }
  | Shape
  | MeshFile;

export type Tier = 'full' | 'pontoon' | 'anchored';

export interface Ballast {
  mass: number;
  /** In mesh axes. */
  position: Numbers;
}

/** Heights are from the hull's lowest point. The figures count any water aboard. */
export interface Hydrostatics {
  floats: boolean;
  draft: number;
  freeboard: number;
  displacedVolume: number;
  waterplaneArea: number;
  kb: number;
  /** Of the body's `centerOfMass`, without the water aboard. */
  kg: number;
  /** The metacentric heights for heel about X, and for trim about Z. */
  gm: number;
  gmLongitudinal: number;
  /** The x of the centres of buoyancy and of the waterplane, in mesh axes, before `scale`. */
  lcb: number;
  lcf: number;
  /** Of the outer skin. */
  wettedArea: number;
  waterlineLength: number;
  waterlineBeam: number;
  /** The metres that the surface of loose water takes off `gm`. */
  freeSurface: number;
  /** In degrees. Positive raises the +X end. */
  trim: number;
}

export interface BodySpec<M = Mesh | Shape> {
  mesh: M;
  // The fields from here on are written by `npm run format`, from scene/schema.js.
  name?: string;
  scale?: number;
  /** A `solid` has its mass spread evenly. A `boat` is loaded as a builder would, and `auto` chooses by its looks. */
  kind?: 'solid' | 'boat' | 'auto';
  /** Give at most one of `density`, `material`, `mass` and `draft`. With none, a boat chooses. Null takes one back. */
  density?: number | null;
  material?: string | null;
  mass?: number | null;
  /** How deep it floats in the sim's water, before any ballast. If the water's density changes, it keeps its mass. */
  draft?: number | null;
  /** A skin of `wall` metres, and the fraction `infill` of the inside. Null makes it solid again. */
  print?: {
    wall?: number;
    infill?: number;
  } | null;
  /** How closely it is simulated. `auto` chooses by distance from the scene's `focus`. */
  tier?: 'full' | 'pontoon' | 'anchored' | 'auto';
  /** Treats the openings that the repair capped as real, so that water can come in. */
  open?: boolean;
  /** The water inside it. It stays 0 for a body that has no hollow and is not `open`. */
  floodedVolume?: number;
  /** What is in each of `mesh.hollows`. It takes the place of `floodedVolume`. */
  hollows?: { water?: number; air?: number }[];
  /** The waves that it has just made. Saving a scene writes it, and it may be left out. */
  memory?: { version: number; values: number[] } | number[];
  /** Point masses in mesh axes, on top of the body's own. */
  ballast?: { mass: number; position: Numbers }[];
  /** In mesh axes. Without it, or with null, it follows from the `kind`. */
  centerOfMass?: Numbers | null;
  /** About the centre of mass, along the mesh axes. Without them they follow from the `kind`. */
  gyradii?: Numbers | null;
  /** World axes that it may not move along or turn about. Roll is about X, and pitch about Z. */
  lock?: ('x' | 'y' | 'z' | 'roll' | 'yaw' | 'pitch')[];
  /** It never moves, as a jetty or an island does not. */
  fixed?: boolean;
  /** Coulomb's coefficient, 0.5 unless given. A pair has the geometric mean of its two. */
  friction?: number | null;
  /** The share of its speed that it bounces with, 0 unless given. A pair has the greater of its two. */
  restitution?: number | null;
  /** An outboard. `set` changes the fields given, and null removes it. */
  motor?: {
    thrust?: number | null;
    power?: number | null;
    diameter?: number | null;
    angle?: number;
    position?: Numbers | null;
    fin?: number | null;
  } | null;
  /** Each is given a `thrust`, or a `power` at its shaft. `direction` is +X unless given. */
  // prettier-ignore
  thrusters?: { position: Numbers; direction?: Numbers | null; thrust?: number | null; power?: number | null; diameter?: number | null }[] | null;
  /** Rudders, keels, hydrofoils and wings. `position` is the middle of the quarter-chord line, and `span` runs from root to tip. */
  foils?: { position: Numbers; span: Numbers; chord: number; angle?: number }[] | null;
  /** `position` is the foot of the luff. With no `sheet`, a sail trims itself. `'auto'` rigs the boat, with a keel and a rudder if it lacks them. */
  // prettier-ignore
  sails?: { position: Numbers; height: number; area: number; sheet?: number | null }[] | 'auto' | null;
  /** Of the centre of mass. Without it, the body starts on the wave that is at the origin. */
  position?: Numbers;
  rotation?: Numbers;
  velocity?: Numbers;
  /** In radians per second, about world axes. */
  angularVelocity?: Numbers;
}

/** On a body, in its mesh axes and by default at its centre of mass, or else in the world. */
export type LineEnd<B = Body | number> =
  { body: B; position?: Numbers | null } | { body?: undefined; position: Numbers };

/** In a scene, `body` is an index into `bodies`. */
export interface LineSpec<B = Body | number> {
  from: LineEnd<B>;
  to: LineEnd<B>;
  /** A rope, the default, only pulls. A spring pushes too. */
  kind?: 'rope' | 'spring';
  /** At rest. Without it, it is the distance between the ends. */
  length?: number | null;
  /** In N/m. A rope with none does not stretch. A spring of stiffness 0 is a damper. */
  stiffness?: number | null;
  /** In N·s/m. */
  damping?: number | null;
  /** In N/m, in water. A heavy rope hangs as a catenary, and lies on the bed where it reaches it. */
  weight?: number | null;
  /** In m/s. A winch pays it out, or if this is negative hauls it in, down to no length. */
  speed?: number | null;
  /** In newtons. It parts above this tension. */
  strength?: number | null;
  /** It has parted, and does nothing. */
  broken?: boolean | null;
  /** In kg/m, in the air. It then has inertia and drag, and takes no `weight`. */
  mass?: number | null;
  /** That of a rod of its volume. Without it, it is steel. */
  diameter?: number | null;
  /** Coefficients across it and along it, both on its diameter times its length. */
  drag?: Numbers | null;
  /** A coefficient, across it. */
  addedMass?: number | null;
  /** On the bed. */
  friction?: number | null;
  /** How a line with mass lies and moves, as `toJSON` wrote it. */
  memory?: number[] | null;
}

export type JointKind = 'hinge' | 'slider' | 'ball' | 'weld';

export interface JointSpec<B = Body | number> {
  /** A hinge unless given. */
  kind?: JointKind;
  from: LineEnd<B>;
  /** Without a `position` it is where `from` is now, and without a `body` it is in the world. */
  to?: { body?: B; position?: Numbers | null } | null;
  /** In the mesh axes of `from`. It is Z for a hinge and Y for the rest, unless given. */
  axis?: Numbers | null;
  /** The least and the most travel, in degrees or metres from where it was made. */
  limits?: Numbers | null;
  /** Of a spring to where it was made, for each radian or metre. */
  stiffness?: number | null;
  /** For each radian or metre a second. */
  damping?: number | null;
  /** Drives it, in degrees or metres a second. */
  speed?: number | null;
  /** The most torque or force of the drive. With no `speed` it is a brake. */
  effort?: number | null;
  /** Where it was made, as `toJSON` wrote it. */
  memory?: number[] | null;
}

export interface Camera {
  target?: Numbers;
  distance?: number;
  azimuth?: number;
  elevation?: number;
}

export interface Instruments {
  /** `position` is its zero. It stands upright, unless it is `level`. */
  ruler?: { position: number[]; length: number; level?: boolean };
  /** Reads the water's pressure there. */
  gauge?: { position: number[] };
  /** It reads `elapsed` seconds, and while it runs, those `since` that time of the sim. `place` is from the picture's top left, in shares of its sides. */
  stopwatch?: { place?: number[]; elapsed?: number; since?: number };
}

export interface View {
  camera?: Camera;
  overlays?: string[];
  controls?: string[];
  opacity?: number;
  /** The open sea, a cutaway tank, or that tank seen square on. */
  staging?: 'ocean' | 'tank' | 'side';
  quality?: 'auto' | 'low' | 'medium' | 'high';
  /** Whether the camera keeps up with the bodies once it has framed them. */
  follow?: boolean;
  /** The index of the body that the camera, the controls and the verdict attend to. */
  selected?: number;
  /** The figure opens still. */
  paused?: boolean;
  sun?: { azimuth?: number; elevation?: number };
  /** The wave probe's x and z. */
  probe?: number[];
  /** Those that the reader has picked up. Setting it replaces them all. */
  instruments?: Instruments | null;
  /** The reading that the `plot` control shows against time. */
  plot?:
    | 'mass'
    | 'volume'
    | 'submerged'
    | 'inertia'
    | 'position'
    | 'heave'
    | 'buoyancy'
    | 'force'
    | 'torque'
    | 'velocity'
    | 'heel'
    | 'scale'
    | 'flooded'
    | 'speed'
    | 'tension'
    | 'thrust'
    | 'drive'
    | 'foils'
    | 'travel'
    | 'power'
    | 'reaction'
    | 'acceleration'
    | 'contact'
    | 'level'
    | 'spilled';
  /** The units that people see and type. Scenes and the API are always in SI. */
  units?: 'metric' | 'us';
  lab?: {
    title?: string;
    instructions?: string;
    /** Controls that show their value and cannot be changed. */
    locked?: string[];
    /** Values that the figure does not show or speak. They stay in the scene, and are not secret. */
    hidden?: ('density' | 'water-density' | 'layers' | 'gravity' | 'depth')[];
    /** Bodies keep their names although their density is hidden. Otherwise they are numbered. */
    names?: boolean;
    /** Questions, readings and mysteries, for the site's lab page. A figure carries it unread. */
    worksheet?: object;
  } | null;
}

export interface Contents {
  /** In m³. */
  water?: number;
  /** In m³ at `air.pressure`. Without it, air at that pressure fills the rest. */
  air?: number;
}

export interface Changes {
  gravity?: number;
  water?: {
    density?: number;
    /** Dynamic, in Pa·s. Without it, it is seawater's. */
    viscosity?: number;
    depth?: Depth;
    /** In m/s, the same everywhere. It carries the waves along. */
    current?: Numbers | null;
    /** Where the waves would have been at time 0. A change of current writes it. */
    shift?: Numbers;
    /** It needs a number for `depth`, a calm sea and no current. A change replaces it whole. */
    tank?: Tank | null;
    /** Lighter fluids on the water, from y = 0 down. They need a calm sea. */
    layers?: Layer[] | null;
    /** The x of a wall that bodies touch and waves reflect from. The sea is on its −X side. */
    wall?: number | null;
  };
  air?: {
    /** In pascals at the surface. */
    pressure?: number;
    density?: number;
    /** In m/s. `[0, 0]`, the default, is still air, with drag. Null is no drag. */
    wind?: Numbers | null;
    /** The air bears bodies up, so their masses are those in a vacuum. */
    buoyancy?: boolean;
  };
  sea?: SeaSpec;
  /** The point from which the tier `auto` measures distance. */
  focus?: Numbers;
  physics?: {
    pressure?: 'wave' | 'surface';
    /** A fixed number of steps in finding the surface, to show their error. */
    inversion?: { method: 'fixed-point' | 'newton'; steps: number } | null;
    /** Bodies make waves, which the sea's queries include and other bodies feel. */
    wakes?: boolean;
  };
}

/** The changes that were under way when a scene was saved. They end at the scene's own settings. */
export interface Blend {
  /** What the sea was set to before, the oldest first. Each began to turn into the next over `seconds`, of which `elapsed` passed. */
  seas?: { sea: SeaSpec; gravity: number; depth: Depth; seconds: number; elapsed: number }[];
  /** The water's at that moment, and the seconds that are left. */
  density?: { now: number; left: number };
}

export interface Scene extends Changes {
  version?: 1;
  time?: number;
  blend?: Blend;
  /** Files that bodies share, by `mesh: { ref: index }`. */
  meshes?: (Shape | MeshFile)[];
  bodies?: BodySpec<Shape | MeshFile | (MeshOptions & { ref: number })>[];
  lines?: LineSpec<number>[];
  joints?: JointSpec<number>[];
  view?: View;
}

/** Walls round the origin. The water's `depth` is the fill with nothing in it. */
export interface Tank {
  /** Along X. */
  length: number;
  width: number;
  /** The height above y = 0 over which water spills for good. Without one it never does. */
  rim?: number;
  /** The m³ that are already gone. */
  spilled?: number;
  /** The m³ of those that `sea.spilled` leaves out, as after the jug has been emptied. */
  tare?: number;
  /** The length of a table at its −X end, which is level with the `rim`. */
  table?: number;
}

export interface Layer {
  density: number;
  /** Dynamic, in Pa·s. Without it, it is seawater's. */
  viscosity?: number;
  /** With nothing in it. */
  thickness: number;
}

export interface Sea {
  readonly significantHeight: number;
  /** The height of still water, which is 0 outside a tank. */
  readonly level: number;
  /** The height of each layer's underside, which in a tank rises as bodies sink. */
  readonly interfaces: number[];
  /** The m³ that have run over a tank's rim. */
  readonly spilled: number;
  height(x: number, z: number): number;
  /** `xz` holds pairs. Use a Float64Array far from the origin. */
  heights<T extends Float32Array | Float64Array>(xz: T): T;
  heights<T extends Float32Array | Float64Array>(xz: Float32Array | Float64Array, out: T): T;
  velocity(x: number, y: number, z: number): Vector;
  /** In pascals above the air's. */
  pressure(x: number, y: number, z: number): number;
  sample(x: number, z: number): { height: number; normal: Vector; jacobian: number; foam: number };
  /** `sample` for pairs of x and z, as 6 numbers a point: height, the normal, the Jacobian and foam. */
  samples<T extends Float32Array | Float64Array>(xz: T): T;
  samples<T extends Float32Array | Float64Array>(xz: Float32Array | Float64Array, out: T): T;
}

export interface Load {
  force: Vector;
  torque: Vector;
}

export interface BuoyancyQuery {
  /** Mesh axes to the world, column-major. */
  matrix?: Numbers;
  /** The water level at each hull vertex. */
  heights: Numbers;
  about?: Triple;
  density?: number;
  gravity?: number;
}

export interface Repair {
  kind: string;
  count: number;
  message: string;
}

export interface Mesh {
  readonly name: string;
  readonly volume: number;
  readonly area: number;
  readonly centroid: Vector;
  /** About the centroid, at density 1. */
  readonly inertia: [Vector, Vector, Vector];
  readonly bounds: [min: Vector, max: Vector];
  readonly triangles: number;
  readonly repairs: Repair[];
  /** Every space that holds air, the largest first. */
  readonly hollows: { volume: number }[];
  readonly hull: { positions: Float64Array; indices: Uint32Array };
  buoyancy(query: BuoyancyQuery): Load & { volume: number; submersion: Uint8Array };
}

type PartSpec<List extends 'thrusters' | 'foils' | 'sails'> = Exclude<
  NonNullable<BodySpec[List]>,
  'auto'
>[number];

/** A thruster, a foil or a sail. It reads back its fields, with `Filled` always there. */
export type Part<List extends 'thrusters' | 'foils' | 'sails', Filled = unknown> = Readonly<
  PartSpec<List> & Filled & { position: Vector }
> & {
  /** In world axes. */
  readonly force: Vector;
  /** Changes the fields given, and keeps the rest. */
  set(spec: Taken<Partial<PartSpec<List>>>): void;
};

export interface Body {
  readonly name: string;
  readonly mesh: Mesh;
  readonly scale: number;
  /** How it is loaded. For `auto`, it is what was chosen. */
  readonly kind: 'solid' | 'boat';
  /** To move it, call `set({ position })`. */
  readonly position: Vector;
  /** To turn it, call `set({ rotation })`. */
  readonly rotation: Quaternion;
  /** With every field filled in. To change it, call `set({ motor })`. */
  readonly motor: {
    thrust: number;
    power?: number;
    diameter?: number;
    angle: number;
    position: Vector;
    fin: number;
  } | null;
  /** To add or remove one, call `set({ thrusters })`. */
  readonly thrusters: Part<'thrusters', { direction: Vector; diameter: number }>[];
  readonly foils: Part<'foils', { span: Vector; angle: number }>[];
  readonly sails: Part<'sails'>[];
  /** Where its +X points: 0 is the world's +X, and 90 is +Z. */
  readonly heading: number;
  /** Positive leans towards its +Z. */
  readonly heel: number;
  /** Positive raises its +X end. */
  readonly trim: number;
  /** Mesh axes to the world, column-major. */
  readonly matrix: number[];
  /** To change it, call `set({ velocity })` or `applyImpulse`. */
  readonly velocity: Vector;
  /** To change it, call `set({ angularVelocity })`. */
  readonly angularVelocity: Vector;
  readonly mass: number;
  /** Of its material. */
  readonly density: number;
  /** In mesh axes. */
  readonly centerOfMass: Vector;
  /** About the centre of mass, in mesh axes. */
  readonly inertia: [Vector, Vector, Vector];
  readonly displacedVolume: number;
  readonly floodedVolume: number;
  /** The one in use. */
  readonly tier: Tier;
  /** What makes its numbers untrustworthy now. It is empty as a rule. */
  readonly warnings: Warning[];
  /** The centre of mass while the body is dry. */
  readonly centerOfBuoyancy: Vector;
  /** Of its centre of mass: the mean over the last tick. */
  readonly acceleration: Vector;
  /** Where a point of its mesh is in the world. */
  toWorld(point: Triple): Vector;
  /** The velocity of a point of its mesh. */
  velocityAt(point: Triple): Vector;
  readonly forces: Record<
    | 'gravity'
    | 'pressure'
    | 'drag'
    | 'radiation'
    | 'contact'
    | 'constraint'
    | 'applied'
    | 'lines'
    | 'joints'
    | 'air'
    | 'foils'
    | 'sails',
    Load
  >;
  /** In still water, upright as modelled. With `draft`, at that draft whatever it weighs. */
  hydrostatics(options?: { draft?: number }): Hydrostatics;
  /** Heeling about X, free to sink and trim. Positive `gz` rights it. */
  stabilityCurve(heels?: Numbers): { heel: number; gz: number; trim: number }[];
  /** The most stable first. There are none for a body that sinks. */
  restingPoses(): { rotation: Quaternion; draft: number }[];
  /** In world axes, at a world point. Forces add up, act through the next tick, and are then cleared. */
  applyForce(force: Triple, point?: Triple): void;
  applyTorque(torque: Triple): void;
  /** In N·s, at once. */
  applyImpulse(impulse: Triple, point?: Triple): void;
  set(spec: Taken<Partial<BodySpec>>): void;
  /** Its lines and joints go with it. */
  remove(): void;
}

export interface Line {
  /** In newtons, at `from`. It is negative in a spring that pushes. */
  readonly tension: number;
  /** At rest. To change it, call `set({ length })`. */
  readonly length: number;
  /** Whether it has parted. */
  readonly broken: boolean;
  /** Its curve as it is drawn, from `from` to `to`. */
  readonly points: Vector[];
  set(spec: Taken<Partial<LineSpec>>): void;
  remove(): void;
}

export interface Joint {
  readonly kind: JointKind;
  /** In degrees or metres, from where it was made. A ball's is how far its axis has swung. */
  readonly travel: number;
  /** The watts that its damper takes. */
  readonly power: number;
  /** On `from`, in world axes, as the mean over the last tick. The torque is about the joint. */
  readonly reaction: Load;
  set(spec: Taken<Partial<JointSpec>>): void;
  remove(): void;
}

/** A pair that touched during the last `step` or `advance`. */
export interface Contact {
  a: Body;
  /** Null for the bed or a wall. */
  b: Body | null;
  /** In the world, when they pressed hardest. */
  point: Vector;
  /** From `b` into `a`. */
  normal: Vector;
  /** In N·s along the normal, over the whole of it. */
  impulse: number;
  /** Whether they came to touch during it. */
  began: boolean;
}

export interface Hit {
  body: Body | 'water' | 'bed';
  point: Vector;
  /** Out of the body, the water or the bed. */
  normal: Vector;
  distance: number;
}

declare const SNAPSHOT: unique symbol;
/** All that a sim held at one moment. It lives in memory, and is no file format. */
export interface Snapshot {
  readonly [SNAPSHOT]: never;
}

export interface Sim {
  readonly time: number;
  readonly bodies: Body[];
  readonly lines: Line[];
  readonly joints: Joint[];
  readonly contacts: Contact[];
  /** The nearest surface along a ray, if there is one. */
  raycast(origin: Triple, direction: Triple): Hit | null;
  readonly sea: Sea;
  /** Always one tick of 1/60 s, and takes no argument. For a frame's time, call `advance(seconds)`. */
  step(): void;
  /** Whole ticks, carrying the remainder. */
  advance(seconds: number): void;
  /** Holds everything, wakes and solves included. */
  snapshot(): Snapshot;
  /** Goes back to one of its own snapshots. From there it runs on as it did, bit for bit. */
  restore(snapshot: Snapshot): void;
  set(changes: Taken<Changes>, options?: { blend?: number }): void;
  loadMesh(source: MeshSource, options?: LoadOptions): Promise<Mesh>;
  addBody(spec: Taken<BodySpec>): Body;
  addLine(spec: Taken<LineSpec>): Line;
  addJoint(spec: Taken<JointSpec>): Joint;
  /** With `compact`, each file is written once, in `meshes`. */
  toJSON(options?: { compact?: boolean }): Scene;
  dispose(): void;
}

export function createSim(scene?: Taken<Scene>): Promise<Sim>;
