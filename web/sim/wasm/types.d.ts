// Generated from the public headers by `npm run build:core`. Do not edit.
/** An address. One type's cannot be passed for another's. The field exists only in the types. */
export type Pointer<To> = number & { readonly to?: To };

export type Status = 'ok' | 'invalid-argument' | 'out-of-memory';

export type SeaModel = 'gerstner' | 'layered' | 'spectrum' | 'fft';

export type StokesDrift = 'by-model' | 'on' | 'off';

export type Up = 'y' | 'z' | 'minus-y' | 'minus-z' | 'x' | 'minus-x';

export type Forward = 'x' | 'minus-x' | 'y' | 'minus-y' | 'z' | 'minus-z' | 'auto';

export type ShapeKind = 'box' | 'sphere' | 'cylinder' | 'outline';

export type Tier = 'full' | 'pontoon' | 'anchored' | 'auto';

export type Kind = 'solid' | 'boat' | 'auto';

export type PressureRule = 'wave' | 'surface';

export type Inversion = 'full' | 'fixed-point' | 'newton';

export type PartKind = 'thruster' | 'foil' | 'sail';

export type HitKind = 'none' | 'body' | 'water' | 'bed';

export type LineKind = 'rope' | 'spring';

export type JointKind = 'hinge' | 'slider' | 'ball' | 'weld';

export type Format = 'model' | 'obj' | 'stl' | 'ply';

export type ProblemCode =
  | 'none'
  | 'invalid-value'
  | 'unknown-format'
  | 'malformed-mesh'
  | 'nothing-to-float'
  | 'too-large'
  | 'out-of-memory';

export interface Wave {
  /** m, above 0 */
  wavelength: number;
  /** wavenumber times amplitude, 0 or more; the crest folds over above 1 */
  steepness: number;
  /** degrees, where the wave travels to: 0 is +X and 90 is +Z */
  direction: number;
  /** degrees, at the origin at time 0 */
  phase: number;
}

export interface WaveGroup {
  /** in twentieths of the sea's `size` */
  wavelength: number;
  /** in twentieths of the sea's `size` */
  amplitude: number;
  steepness: number;
  direction: number;
  fan: number;
}

export interface Layered {
  /** m */
  size: number;
  lengthScale: number;
  amplitudeScale: number;
  speedScale: number;
  choppiness: number;
  direction: number;
  foamBias: number;
  foamGain: number;
  /** the swell first */
  groups: WaveGroup[];
  phases: number[];
}

export interface WaveSystem {
  /** m */
  significantHeight: number;
  /** s */
  peakPeriod: number;
  /** m/s, at a height of 10 m */
  windSpeed: number;
  /** m */
  fetch: number;
  /** the peak's enhancement, 1 or more */
  gamma: number;
  direction: number;
  /** the standard deviation of the direction */
  spread: number;
}

export interface Spectrum {
  wind: WaveSystem;
  swell: WaveSystem;
  /** 1 is a real sea's */
  choppiness: number;
  seed: number;
  /** Rising times, each with a wind speed that takes the                          place of the wind's. */
  storm: Float64Array;
}

export interface Bake {
  /** s; 0 for a sea that is not baked */
  loop: number;
  /** m */
  patch: number;
}

export interface SeaDef {
  /** An amplitude above the depth is cut to the depth. */
  waves: Wave[];
  /** m/s^2 */
  gravity: number;
  /** m, of a flat bed; INFINITY is deep water */
  depth: number;
  /** which of `waves`, `layered` and `spectrum` is read */
  model: SeaModel;
  layered: Layered;
  spectrum: Spectrum;
  bake: Bake;
  /** Rising values of x, each with a depth, in place of `depth`. */
  beach: Float64Array;
  stokesDrift: StokesDrift;
}

export interface Sample {
  height: number;
  normal: [number, number, number];
  /** of the horizontal displacement: 1 on flat water, 0 where it folds */
  jacobian: number;
  /** 0 to 1 */
  foam: number;
}

export interface SeaSummary {
  /** m, significant; on a beach, in its deepest water */
  height: number;
  /** m, the same once a blend is over */
  goal: number;
  /** s, of the highest wave */
  period: number;
  /** m/s; 0 where none is given */
  wind: number;
  /** m, the greatest */
  depth: number;
  /** m; no water is further than this from its rest point along any axis */
  reach: number;
  /** the surface is likely to fold when this is 1 or more */
  steepness: number;
  /** the Jacobians at which foam starts, and is complete */
  foamStart: number;
  /** the Jacobians at which foam starts, and is complete */
  foamFull: number;
}

export interface BuoyancyQuery {
  /** mesh axes to the world; affine */
  matrix: number[];
  /** the world point that the torque is taken about */
  about: [number, number, number];
  /** kg/m^3, of the water */
  density: number;
  /** m/s^2 */
  gravity: number;
}

export interface Buoyancy {
  /** N */
  force: [number, number, number];
  /** N m */
  torque: [number, number, number];
  /** m^3 under water */
  volume: number;
  /** of that volume; the hull's centroid when it is dry */
  center: [number, number, number];
}

export interface Surface {
  positions: Float64Array;
  indices: Uint32Array;
}

export interface Solid {
  volume: number;
  area: number;
  centroid: [number, number, number];
  /** about the centroid, at density 1 */
  inertia: [[number, number, number], [number, number, number], [number, number, number]];
  /** the least corner and the greatest */
  bounds: [[number, number, number], [number, number, number]];
}

export interface Rim {
  points: Float64Array;
  /** Of the edge that each stands for. */
  lengths: Float64Array;
  /** Where water that spills out there runs to, as over a bulkhead. */
  beyond: Uint32Array;
  /** what the opening leads to */
  neighbour: number;
  area: number;
}

export interface Hollow {
  /** the air's own closed surface */
  space: Surface;
  /** the part of that which spans the openings to the outside */
  lids: Surface;
  rims: Rim[];
  /** m^3, of the space */
  volume: number;
}

export interface Sheet {
  /** of its area */
  center: [number, number, number];
  /** from one end to the other: upwards, unless it lies level */
  span: [number, number, number];
  /** square to that, and as long as its mean breadth */
  chord: [number, number, number];
  area: number;
  /** it is part of the solid, which has its drag, and so it adds only lift */
  thick: boolean;
  /** it feels nothing on a body that has sails as parts, since those stand for it */
  sail: boolean;
}

export interface HullDef {
  /** closed */
  surface: Surface;
  /** of the detailed shape that `surface` stands for, which gives a body its weight */
  solid: Solid;
  /** round the solid and its hollows together: what the sea meets */
  envelope: Surface;
  /** The largest first. */
  hollows: Hollow[];
  /** Those that a repair capped, which leak on a body                                   that is `open`. */
  openings: Rim[];
  sheets: Sheet[];
}

export interface Axes {
  /** m */
  unit: number;
  /** becomes +Y: Z maps x, y, z to x, z, -y */
  up: Up;
  /** m; unless it is 0, the longest side is scaled to this */
  length: number;
  /** is turned to +X about the up axis, which it may not lie along */
  forward: Forward;
}

export interface ShapeDef {
  kind: ShapeKind;
  size: [number, number, number];
  /** The z and y of a polygon that does not cross itself,                            anticlockwise. */
  outline: Float64Array;
  axes: Axes;
  /** the most for a round shape, and at least 12 */
  triangles: number;
}

export interface WorldDef {
  /** must outlive the world; gravity is the sea's */
  sea: Pointer<'plimsoll_sea'>;
  /** kg/m^3 */
  waterDensity: number;
  /** s */
  time: number;
}

export interface Motion {
  /** m, of the centre of mass */
  position: [number, number, number];
  /** mesh axes to the world */
  rotation: [number, number, number, number];
  /** m/s */
  velocity: [number, number, number];
  /** rad/s, in world axes */
  angularVelocity: [number, number, number];
}

export interface BodyDef {
  /** must outlive the body; bodies may share it */
  hull: Pointer<'plimsoll_hull'>;
  /** a uniform factor on the hull */
  scale: number;
  /** kg */
  mass: number;
  motion: Motion;
  /** In mesh axes, before scaling. */
  centerOfMass: [number, number, number];
  /** m^2: the inertia tensor about that centre, over the mass */
  gyration: number[];
  /** PLIMSOLL_LOCK_ flags */
  lock: number;
  tier: Tier;
  /** the hull is a thin shell, which water can fill through its `openings` */
  open: boolean;
  /** m^3, which fills the hollows from their lowest point */
  floodedVolume: number;
  /** it never moves, as if it had every lock */
  fixed: boolean;
  /** Coulomb's coefficient; a pair has the geometric mean of its two */
  friction: number;
  /** 0 to 1; a pair has the greater of its two */
  restitution: number;
}

export interface Ballast {
  /** kg */
  mass: number;
  /** in mesh axes */
  position: [number, number, number];
}

export interface Print {
  /** m, the skin's thickness; 0 is a solid */
  wall: number;
  /** the share of the inside that is filled */
  infill: number;
}

export interface Loading {
  /** kg/m^3, of its material; 0 lets a boat choose, and is 500 for a solid */
  density: number;
  /** kg; unless it is 0, it takes the place of the density */
  mass: number;
  print: Print;
  /** NULL for that of its material. */
  centerOfMass: Float64Array;
  /** The radii of gyration; NULL for those of its material. */
  gyradii: Float64Array;
  /** On top of all the above. */
  ballast: Ballast[];
  kind: Kind;
  /** m; unless it is 0 or there is a mass, it takes the place of the density. The body then floats this deep in water of `water_density`, before any ballast. */
  draft: number;
  /** kg/m^3 */
  waterDensity: number;
}

export interface Weight {
  /** kg, with its ballast */
  mass: number;
  /** kg/m^3, of its material */
  density: number;
  /** in mesh axes, before scaling */
  centerOfMass: [number, number, number];
  /** kg m^2, about that centre */
  inertia: [[number, number, number], [number, number, number], [number, number, number]];
  /** as it was chosen; never PLIMSOLL_KIND_AUTO */
  kind: Kind;
  /** m; the height of a boat's deck or rim over its lowest point, and 0 for a solid */
  deck: number;
}

export interface Current {
  /** m/s */
  velocity: [number, number];
  /** m */
  shift: [number, number];
}

export interface Air {
  /** kg/m^3. A world starts with still air of 1.225. 0 is no drag. */
  density: number;
  /** m/s along x and z, at every height */
  wind: [number, number];
  /** it bears bodies up, so their masses are those in a vacuum */
  buoyancy: boolean;
}

export interface Physics {
  pressure: PressureRule;
  inversion: Inversion;
  /** at most 100 */
  inversionSteps: number;
  /** Bodies make waves, which the others feel. The sea's queries include them as they are at the world's time, or at most a tick either side of it. They take 3 MB. */
  wakes: boolean;
}

export interface Tank {
  /** m, along x and z */
  length: number;
  /** m, along x and z */
  width: number;
  /** m above y = 0, over which water spills for good; INFINITY if it never does */
  rim: number;
  /** m^3 that is already gone */
  spilled: number;
  /** m: the length of a table, level with the rim, at its -x end. It needs a rim. */
  table: number;
}

export interface Layer {
  /** kg/m^3 */
  density: number;
  /** dynamic, Pa s */
  viscosity: number;
  /** m, with nothing in it */
  thickness: number;
}

export interface Layers {
  layers: Layer[];
}

export interface Fill {
  /** m, of the still water; 0 with no tank */
  level: number;
  /** m^3 */
  spilled: number;
  /** m^3 that a change has put over the rim, and the next tick will spill */
  brimming: number;
}

export interface Water {
  /** m/s; 0 in the air and under the bed */
  velocity: [number, number, number];
  /** Pa above the air's */
  pressure: number;
}

export interface Contents {
  /** m^3 */
  water: number;
  /** m^3, at the surface's pressure */
  air: number;
}

export interface Memory {
  values: number[];
  /** of what the values mean */
  version: number;
}

export interface Grip {
  /** m from the centre of mass, along the mesh axes */
  point: [number, number, number];
  /** in the world */
  target: [number, number, number];
}

export interface Motor {
  /** N, along the body's +X */
  thrust: number;
  /** positive steers the bow towards the body's +Z */
  angle: number;
  /** in mesh axes, before scaling */
  position: [number, number, number];
  /** m^2, of a leg that turns with it and lifts */
  fin: number;
  /** as a plimsoll_thruster's */
  power: number;
  /** as a plimsoll_thruster's */
  diameter: number;
}

export interface Thruster {
  position: [number, number, number];
  direction: [number, number, number];
  /** N */
  thrust: number;
  /** W at the shaft, whose thrust falls with speed */
  power: number;
  /** 0 for one that suits the body */
  diameter: number;
}

export interface Foil {
  /** of the middle of its quarter-chord line */
  position: [number, number, number];
  /** from its root to its tip; not along X */
  span: [number, number, number];
  /** along X, until `angle` turns it */
  chord: number;
  /** right-handed about `span` */
  angle: number;
}

export interface Sail {
  /** of the foot of its luff */
  position: [number, number, number];
  /** of that, along Y */
  height: number;
  area: number;
  /** how far from the centreline it may swing, up to 180; negative to trim itself */
  sheet: number;
}

export interface Parts {
  thrusters: Thruster[];
  foils: Foil[];
  sails: Sail[];
}

export interface Rig {
  /** a rudder and a keel, or those of them that the body lacks */
  foils: [Foil, Foil];
  sails: Sail[];
  foilCount: number;
  sailCount: number;
}

export interface PartState {
  /** in world axes */
  force: [number, number, number];
  /** a thruster's */
  diameter: number;
  /** a sail's, in degrees from dead aft, and positive towards +Z */
  boom: number;
  /** the share of a sail that is not luffing */
  full: number;
  /** and the share that has not stalled */
  attached: number;
}

export interface Attitude {
  /** where its +X points: 0 is the world's +X, and 90 is +Z */
  heading: number;
  /** positive leans towards its +Z */
  heel: number;
  /** positive raises its +X end */
  trim: number;
}

export interface BodyState {
  /** the one in use */
  tier: Tier;
  /** m^3 */
  floodedVolume: number;
}

export interface Load {
  /** N */
  force: [number, number, number];
  /** N m */
  torque: [number, number, number];
}

export interface Forces {
  gravity: Load;
  /** with the weight of any water inside */
  pressure: Load;
  /** with wave-making and lift */
  drag: Load;
  /** added mass, wave damping and diffraction */
  radiation: Load;
  /** the mean over the last tick */
  contact: Load;
  /** of locks and the hand */
  constraint: Load;
  /** thrust, and what is applied for the next tick */
  applied: Load;
  lines: Load;
  air: Load;
  foils: Load;
  sails: Load;
  /** the mean over the last tick */
  joints: Load;
}

export interface Contact {
  /** `b` is 0 for the bed or a wall */
  a: number;
  /** `b` is 0 for the bed or a wall */
  b: number;
  /** In the world, in the tick when they pressed hardest. The normal points from `b` into `a`. */
  point: [number, number, number];
  /** In the world, in the tick when they pressed hardest. The normal points from `b` into `a`. */
  normal: [number, number, number];
  /** N s along the normals, over the whole step */
  impulse: number;
  /** in some tick of the step they touched, and in the one before they did not */
  began: boolean;
}

export interface Contacts {
  /** They are the world's, and last until it is changed. */
  pairs: Contact[];
}

export interface Ray {
  origin: [number, number, number];
  /** of any length but 0 */
  direction: [number, number, number];
}

export interface Hit {
  kind: HitKind;
  body: number;
  point: [number, number, number];
  /** out of the body, the water or the bed */
  normal: [number, number, number];
  distance: number;
}

export interface LineEnd {
  /** 0 for a point that is fixed in the world */
  body: number;
  /** at the body's centre of mass, and not at `position` */
  centered: boolean;
  /** in the body's mesh axes before scaling, or else in the world */
  position: [number, number, number];
}

export interface LineDef {
  /** not both on one body, nor both fixed unless it has mass */
  from: LineEnd;
  /** not both on one body, nor both fixed unless it has mass */
  to: LineEnd;
  kind: LineKind;
  /** m at rest; negative for the distance between the ends */
  length: number;
  /** N/m; INFINITY does not stretch */
  stiffness: number;
  /** N s/m, while it is stretched or is a spring */
  damping: number;
  /** N/m in water. A heavy rope hangs, and lies on the bed. */
  weight: number;
  /** m/s at which a winch pays it out; negative hauls it in */
  speed: number;
  /** N, above which it parts */
  strength: number;
  /** it has parted, and does nothing */
  broken: boolean;
  /** kg/m, in the air */
  mass: number;
  /** m, of a rod of its volume; 0 for that of steel */
  diameter: number;
  /** coefficients across it and along it, on its diameter times its length */
  drag: [number, number];
  /** a coefficient, across it */
  addedMass: number;
  /** on the bed */
  friction: number;
}

export interface Nodes {
  positions: [number, number, number][];
  velocities: [number, number, number][];
}

export interface Datum {
  /** of `from`, in the axes of `to`; all 0 for a joint that is made here */
  rotation: [number, number, number, number];
  /** m that a slider's ends were apart, or the whole turns that a hinge has made */
  offset: number;
}

export interface JointDef {
  /** at least one is on a body, and not both on the same */
  from: LineEnd;
  /** at least one is on a body, and not both on the same */
  to: LineEnd;
  /** without it, `to` is put where `from` is */
  placed: boolean;
  kind: JointKind;
  /** in the mesh axes of `from`; of any length but 0 */
  axis: [number, number, number];
  /** the least and the most travel, which may be infinite */
  limits: [number, number];
  /** For each radian or metre. Those of a ball resist any turn. */
  stiffness: number;
  /** For each radian or metre. Those of a ball resist any turn. */
  damping: number;
  /** only a hinge or a slider can be */
  driven: boolean;
  /** degrees or metres a second */
  speed: number;
  /** the most torque or force of the drive, which may be INFINITY */
  effort: number;
  datum: Datum;
}

export interface JointState {
  travel: number;
  /** W, that its damper takes */
  power: number;
  /** On `from`, as the mean over the last tick. The torque is about the joint. */
  reaction: Load;
}

export interface Hydrostatics {
  floats: boolean;
  /** more than crevices are open to the sea */
  swamped: boolean;
  /** a hollow keeps the sea out */
  holdsAir: boolean;
  /** it floats with its top as its waterplane */
  awash: boolean;
  draft: number;
  /** to the lowest of its deck, its top and the rim at which it swamps */
  freeboard: number;
  /** m^3 */
  displacedVolume: number;
  /** m^2 */
  waterplaneArea: number;
  /** the heights of the centre of buoyancy and the body's own of mass */
  kb: number;
  /** the heights of the centre of buoyancy and the body's own of mass */
  kg: number;
  /** the metacentric height, for heel about X */
  gm: number;
  /** and for trim about Z */
  gmLongitudinal: number;
  /** The x of the centres of buoyancy and of the waterplane, in mesh axes, before scaling. */
  lcb: number;
  /** The x of the centres of buoyancy and of the waterplane, in mesh axes, before scaling. */
  lcf: number;
  /** m^2, of the outer skin */
  wettedArea: number;
  /** its extents along X and Z */
  waterlineLength: number;
  /** its extents along X and Z */
  waterlineBeam: number;
  /** what the surface of loose water takes off `gm` */
  freeSurface: number;
  /** in degrees; positive raises the +X end */
  trim: number;
}

export interface Righting {
  /** m; positive rights the body, from either side */
  gz: number;
  /** positive raises the +X end */
  trim: number;
}

export interface Downflooding {
  /** in degrees, to the side that was asked for; INFINITY if it does not flood */
  heel: number;
  /** once it has */
  sinks: boolean;
}

export interface WetHollows {
  /** counted as in plimsoll_body_get_contents */
  wet: boolean[];
}

export interface RestingPose {
  rotation: [number, number, number, number];
  /** m */
  draft: number;
}

export interface RestingPoses {
  /** 0 for a body that sinks */
  count: number;
  /** the lowest in energy first */
  poses: RestingPose[];
}

export interface Rest {
  rotation: [number, number, number, number];
  /** at that rotation */
  figures: Hydrostatics;
  /** held upright it keeps the sea out, but it does not stay so */
  capsizes: boolean;
  /** it floats with air in a hollow whose whole rim is under water */
  trapsAir: boolean;
}

export interface WaveRow {
  /** turns per metre */
  kx: number;
  /** turns per metre */
  kz: number;
  /** turns, at the origin that was asked for */
  phase: number;
  /** m */
  amplitude: number;
  /** m; negated for a wave that rides the swell */
  sway: number;
  /** times its sine, what it adds to the factor on those */
  lever: number;
}

export interface BeachTable {
  /** m */
  start: number;
  /** m */
  step: number;
  /** changes with the table */
  revision: number;
  floats: Float32Array;
}

export interface Grids {
  cascades: Float32Array;
  /** A square of PLIMSOLL_GRID_SIDE for each cascade. */
  texels: Float32Array;
}

export interface Weather {
  /** m/s, that is given or that would raise this spectrum; 0 for other seas */
  wind: number;
  /** rad, that the highest waves run in */
  direction: number;
  /** m, the length of the shortest wave that the sea has itself */
  shortest: number;
  /** the share of the sea that foam covers */
  whitecaps: number;
}

export interface Whitecaps {
  /** m, a texel's side */
  cell: number;
  /** how far the time is from the earlier of two moments to the later */
  between: number;
  /** changes with the texels */
  revision: number;
  /** The share of foam at each moment, and then how hard it breaks at each. */
  texels: Uint8Array;
  /** Points that are breaking now, from (x, 0, z), and how hard, up to 1. */
  crests: Float32Array;
  /** A number for each, which stays with its water. */
  seeds: Float32Array;
}

export interface Wake {
  /** m, x and z of the first texel */
  origin: [number, number];
  /** m */
  middle: [number, number];
  /** m, a texel's side */
  cell: number;
  /** m, of the highest wave */
  reach: number;
  /** 1/m, the surface's greatest curvature */
  bend: number;
  /** In cells: the coefficients of a cubic B-spline. */
  heights: Float32Array;
  /** The slopes by x and z, foam, and the curvature in cells. */
  shades: Float32Array;
}

export interface Pose {
  position: [number, number, number];
  /** not normalised */
  rotation: [number, number, number, number];
  velocity: [number, number, number];
  tier: Tier;
  flooded: boolean;
}

export interface WetPoint {
  /** from the centre of mass, in world axes */
  position: [number, number, number];
  /** m, the pressure over density times gravity */
  head: number;
  /** of the water */
  velocity: [number, number, number];
  padding: number;
}

export interface Waterline {
  /** The two ends of each piece. */
  points: WetPoint[];
}

export interface Flood {
  /** m^3 */
  volume: number;
  /** m^3 */
  capacity: number;
  /** m above the centre of mass */
  level: number;
}

export interface Curve {
  /** in the world, at equal steps along it */
  points: [number, number, number][];
}

export interface SkinVertex {
  /** from the solid's centroid */
  position: [number, number, number];
  uv: [number, number];
  normal: [number, number, number, number];
  /** sRGB; the last is 0 where there is none */
  color: [number, number, number, number];
}

export interface Skin {
  /** `vertex_count` of them, ready for a GPU */
  vertices: Pointer<SkinVertex>;
  indices: Uint32Array;
  vertexCount: number;
}

export interface Simplification {
  positions: Float32Array;
  /** To be overwritten with those that are kept. */
  indices: Uint32Array;
  /** triangles, whatever the error */
  target: number;
  /** small parts may be dropped */
  prune: boolean;
}

export interface MeshCallbacks {
  /** Returns how many triangles it kept. Without it a hull keeps up to 64,000, which is as accurate but slower to float, and `triangles` cannot be met. */
  simplify: number;
  /** of the present call; may be NULL */
  progress: number;
  context: number;
}

export interface MeshDef {
  axes: Axes;
  /** a hard limit on the hull's; 0 is 1,000, or more where accuracy needs it */
  triangles: number;
  /** keeps the file's own triangles, for plimsoll_mesh_draw */
  drawn: boolean;
  /** the most bytes to hold at once */
  memory: number;
  callbacks: MeshCallbacks;
}

export interface Model {
  surface: Surface;
  /** sRGB, from 0 to 1. The first is negative where a vertex                          has none. */
  colors: Float32Array;
  texcoords: Float32Array;
}

export interface Repairs {
  /** vertices that repeated another; an STL file repeats them all */
  welded: number;
  /** points at which a seam was closed */
  stitched: number;
  /** slivers that were dropped */
  degenerate: number;
  /** triangles that were dropped */
  doubled: number;
  /** triangles that were turned */
  flipped: number;
  /** that were capped */
  holes: number;
  /** large openings, such as a missing deck, that were capped */
  rims: number;
  /** sails and flags, which were given no volume */
  sheets: number;
  /** that are sealed, and were kept hollow */
  cavities: number;
  /** parts that lie wholly inside another, and were left out */
  enclosed: number;
  /** parts that were merged */
  overlapping: number;
  /** pieces that were given a new outer surface */
  rebuilt: number;
  /** 1 when the volume rests on a guess or on a grid */
  estimated: number;
  /** narrow gaps between parts, which keep water out */
  caulked: number;
  /** spaces too small to count as hollows, where they add up to 1% */
  dents: number;
  /** compartments past PLIMSOLL_MAX_HOLLOWS, which flood as one */
  lumped: number;
  /** hollows that were all left out, as rounding left a gap in the surface of one */
  untraced: number;
}

export interface MeshReport {
  format: Format;
  /** the file's */
  triangles: number;
  repairs: Repairs;
  /** plimsoll_mesh_make_hull will call `simplify` */
  needsSimplifying: boolean;
  /** Once the hull is made: its worst error in displacement at any draft, as a share of the volume. */
  hullError: number;
  /** m, in one of the file's units */
  scale: number;
  /** the unit vector in the file's axes that became +X */
  bow: [number, number, number];
}

export interface MaterialRun {
  first: number;
  name: Uint8Array;
}

export interface MeshDrawing {
  /** empty unless the mesh is `drawn` */
  skin: Skin;
  runs: MaterialRun[];
  /** the caps that the repair added */
  patches: Surface;
}

export interface Problem {
  code: ProblemCode;
  /** of the file; 0 for none */
  line: number;
  /** for people: what is wrong, and what to do */
  message: string;
}

export interface Fault {
  /** the count or the size that the message gives */
  value: number;
  /** of the kind of fault, such as "INDEX_RANGE"; "NONE" for none */
  name: string;
  /** what the message quotes from the file */
  text: string;
}

export interface CoreExports {
  plimsoll_default_sea_def(result: Pointer<SeaDef>): void;
  plimsoll_sea_create_from(def: Pointer<SeaDef>): Pointer<'plimsoll_sea'>;
  plimsoll_sea_create(
    waves: Pointer<Wave>,
    count: number,
    gravity: number,
  ): Pointer<'plimsoll_sea'>;
  plimsoll_sea_destroy(sea: Pointer<'plimsoll_sea'>): void;
  plimsoll_sea_heights(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    xz: number,
    count: number,
    heights: number,
  ): number;
  plimsoll_sea_sample(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    x: number,
    z: number,
    sample: Pointer<Sample>,
  ): number;
  plimsoll_sea_samples(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    xz: number,
    count: number,
    samples: Pointer<Sample>,
  ): number;
  plimsoll_sea_depth(sea: Pointer<'plimsoll_sea'>, x: number, z: number): number;
  plimsoll_sea_summarise(result: Pointer<SeaSummary>, sea: Pointer<'plimsoll_sea'>): void;
  plimsoll_sea_significant_height(sea: Pointer<'plimsoll_sea'>): number;
  plimsoll_sea_advance(sea: Pointer<'plimsoll_sea'>, time: number): number;
  plimsoll_sea_replay(
    sea: Pointer<'plimsoll_sea'>,
    def: Pointer<SeaDef>,
    time: number,
    blend: number,
  ): number;
  plimsoll_sea_phases(sea: Pointer<'plimsoll_sea'>, phases: number): number;
  plimsoll_hull_create_from(def: Pointer<HullDef>): Pointer<'plimsoll_hull'>;
  plimsoll_hull_create(
    positions: number,
    vertexCount: number,
    indices: number,
    triangleCount: number,
  ): Pointer<'plimsoll_hull'>;
  plimsoll_hull_destroy(hull: Pointer<'plimsoll_hull'>): void;
  plimsoll_hull_volume(hull: Pointer<'plimsoll_hull'>): number;
  plimsoll_hull_buoyancy(
    hull: Pointer<'plimsoll_hull'>,
    query: Pointer<BuoyancyQuery>,
    heights: number,
    result: Pointer<Buoyancy>,
    submersion: number,
  ): number;
  plimsoll_default_shape_def(result: Pointer<ShapeDef>): void;
  plimsoll_shape_create(def: Pointer<ShapeDef>): Pointer<'plimsoll_shape'>;
  plimsoll_shape_destroy(shape: Pointer<'plimsoll_shape'>): void;
  plimsoll_shape_forward(shape: Pointer<'plimsoll_shape'>): number;
  plimsoll_shape_hull(result: Pointer<HullDef>, shape: Pointer<'plimsoll_shape'>): void;
  plimsoll_default_world_def(result: Pointer<WorldDef>, sea: Pointer<'plimsoll_sea'>): void;
  plimsoll_default_body_def(result: Pointer<BodyDef>, hull: Pointer<'plimsoll_hull'>): void;
  plimsoll_default_loading(result: Pointer<Loading>): void;
  plimsoll_weigh(def: Pointer<BodyDef>, loading: Pointer<Loading>, result: Pointer<Weight>): number;
  plimsoll_world_create(def: Pointer<WorldDef>): Pointer<'plimsoll_world'>;
  plimsoll_world_destroy(world: Pointer<'plimsoll_world'>): void;
  plimsoll_world_step(world: Pointer<'plimsoll_world'>, ticks: number): void;
  plimsoll_world_continue(world: Pointer<'plimsoll_world'>, ticks: number): void;
  plimsoll_world_prepare(world: Pointer<'plimsoll_world'>): number;
  plimsoll_world_time(world: Pointer<'plimsoll_world'>): number;
  plimsoll_world_snapshot(
    world: Pointer<'plimsoll_world'>,
    buffer: number,
    capacity: number,
  ): number;
  plimsoll_world_restore(world: Pointer<'plimsoll_world'>, snapshot: number, size: number): number;
  plimsoll_world_set_sea(
    world: Pointer<'plimsoll_world'>,
    def: Pointer<SeaDef>,
    blend: number,
  ): number;
  plimsoll_world_set_water_density(
    world: Pointer<'plimsoll_world'>,
    density: number,
    blend: number,
  ): number;
  plimsoll_world_water_density(world: Pointer<'plimsoll_world'>): number;
  plimsoll_world_set_viscosity(world: Pointer<'plimsoll_world'>, viscosity: number): number;
  plimsoll_world_set_air_pressure(world: Pointer<'plimsoll_world'>, pressure: number): number;
  plimsoll_world_set_current(
    world: Pointer<'plimsoll_world'>,
    current: Pointer<Current>,
    keepSurface: number,
  ): number;
  plimsoll_sea_current(result: Pointer<Current>, sea: Pointer<'plimsoll_sea'>): void;
  plimsoll_world_set_air(world: Pointer<'plimsoll_world'>, air: Pointer<Air>): number;
  plimsoll_world_set_focus(
    world: Pointer<'plimsoll_world'>,
    x: number,
    y: number,
    z: number,
  ): number;
  plimsoll_world_set_physics(world: Pointer<'plimsoll_world'>, physics: Pointer<Physics>): number;
  plimsoll_world_set_tank(world: Pointer<'plimsoll_world'>, tank: Pointer<Tank>): number;
  plimsoll_world_set_layers(world: Pointer<'plimsoll_world'>, layers: Pointer<Layers>): number;
  plimsoll_world_interface(world: Pointer<'plimsoll_world'>, layer: number): number;
  plimsoll_world_set_wall(world: Pointer<'plimsoll_world'>, x: number): number;
  plimsoll_world_fill(result: Pointer<Fill>, world: Pointer<'plimsoll_world'>): void;
  plimsoll_world_water(
    world: Pointer<'plimsoll_world'>,
    x: number,
    y: number,
    z: number,
    water: Pointer<Water>,
  ): number;
  plimsoll_body_create(world: Pointer<'plimsoll_world'>, def: Pointer<BodyDef>, id: number): number;
  plimsoll_body_destroy(world: Pointer<'plimsoll_world'>, id: number): number;
  plimsoll_body_get_contents(
    world: Pointer<'plimsoll_world'>,
    id: number,
    index: number,
    contents: Pointer<Contents>,
  ): number;
  plimsoll_body_set_contents(
    world: Pointer<'plimsoll_world'>,
    id: number,
    index: number,
    contents: Pointer<Contents>,
  ): number;
  plimsoll_body_get_memory(
    world: Pointer<'plimsoll_world'>,
    id: number,
    memory: Pointer<Memory>,
  ): number;
  plimsoll_body_set_memory(
    world: Pointer<'plimsoll_world'>,
    id: number,
    memory: Pointer<Memory>,
  ): number;
  plimsoll_body_get(world: Pointer<'plimsoll_world'>, id: number, def: Pointer<BodyDef>): number;
  plimsoll_body_set(
    world: Pointer<'plimsoll_world'>,
    id: number,
    def: Pointer<BodyDef>,
    keep: number,
  ): number;
  plimsoll_body_hold(world: Pointer<'plimsoll_world'>, id: number, grip: Pointer<Grip>): number;
  plimsoll_body_apply_force(
    world: Pointer<'plimsoll_world'>,
    id: number,
    force: number,
    point: number,
  ): number;
  plimsoll_body_apply_torque(world: Pointer<'plimsoll_world'>, id: number, torque: number): number;
  plimsoll_body_apply_impulse(
    world: Pointer<'plimsoll_world'>,
    id: number,
    impulse: number,
    point: number,
  ): number;
  plimsoll_body_default_motor(
    world: Pointer<'plimsoll_world'>,
    id: number,
    motor: Pointer<Motor>,
  ): number;
  plimsoll_body_set_motor(
    world: Pointer<'plimsoll_world'>,
    id: number,
    motor: Pointer<Motor>,
  ): number;
  plimsoll_body_set_parts(
    world: Pointer<'plimsoll_world'>,
    id: number,
    parts: Pointer<Parts>,
  ): number;
  plimsoll_body_default_rig(
    world: Pointer<'plimsoll_world'>,
    id: number,
    kept: Pointer<Parts>,
    rig: Pointer<Rig>,
  ): number;
  plimsoll_body_read_part(
    world: Pointer<'plimsoll_world'>,
    id: number,
    kind: number,
    index: number,
    state: Pointer<PartState>,
  ): number;
  plimsoll_body_attitude(
    world: Pointer<'plimsoll_world'>,
    id: number,
    attitude: Pointer<Attitude>,
  ): number;
  plimsoll_body_read(
    world: Pointer<'plimsoll_world'>,
    id: number,
    state: Pointer<BodyState>,
  ): number;
  plimsoll_body_warnings(world: Pointer<'plimsoll_world'>, id: number, warnings: number): number;
  plimsoll_body_motion(
    world: Pointer<'plimsoll_world'>,
    id: number,
    motion: Pointer<Motion>,
  ): number;
  plimsoll_body_riding(
    world: Pointer<'plimsoll_world'>,
    id: number,
    motion: Pointer<Motion>,
  ): number;
  plimsoll_body_buoyancy(
    world: Pointer<'plimsoll_world'>,
    id: number,
    result: Pointer<Buoyancy>,
  ): number;
  plimsoll_body_forces(
    world: Pointer<'plimsoll_world'>,
    id: number,
    forces: Pointer<Forces>,
  ): number;
  plimsoll_body_tune(world: Pointer<'plimsoll_world'>, id: number, frequency: number): number;
  plimsoll_body_acceleration(
    world: Pointer<'plimsoll_world'>,
    id: number,
    acceleration: number,
  ): number;
  plimsoll_world_contacts(world: Pointer<'plimsoll_world'>, contacts: Pointer<Contacts>): number;
  plimsoll_world_raycast(
    world: Pointer<'plimsoll_world'>,
    ray: Pointer<Ray>,
    hit: Pointer<Hit>,
  ): number;
  plimsoll_default_line_def(result: Pointer<LineDef>): void;
  plimsoll_line_create(world: Pointer<'plimsoll_world'>, def: Pointer<LineDef>, id: number): number;
  plimsoll_line_destroy(world: Pointer<'plimsoll_world'>, id: number): number;
  plimsoll_line_get(world: Pointer<'plimsoll_world'>, id: number, def: Pointer<LineDef>): number;
  plimsoll_line_set(world: Pointer<'plimsoll_world'>, id: number, def: Pointer<LineDef>): number;
  plimsoll_line_tension(world: Pointer<'plimsoll_world'>, id: number, tension: number): number;
  plimsoll_line_get_nodes(
    world: Pointer<'plimsoll_world'>,
    id: number,
    nodes: Pointer<Nodes>,
  ): number;
  plimsoll_line_set_nodes(
    world: Pointer<'plimsoll_world'>,
    id: number,
    nodes: Pointer<Nodes>,
  ): number;
  plimsoll_default_joint_def(result: Pointer<JointDef>): void;
  plimsoll_joint_create(
    world: Pointer<'plimsoll_world'>,
    def: Pointer<JointDef>,
    id: number,
  ): number;
  plimsoll_joint_destroy(world: Pointer<'plimsoll_world'>, id: number): number;
  plimsoll_joint_get(world: Pointer<'plimsoll_world'>, id: number, def: Pointer<JointDef>): number;
  plimsoll_joint_set(world: Pointer<'plimsoll_world'>, id: number, def: Pointer<JointDef>): number;
  plimsoll_joint_read(
    world: Pointer<'plimsoll_world'>,
    id: number,
    state: Pointer<JointState>,
  ): number;
  plimsoll_body_hydrostatics(
    world: Pointer<'plimsoll_world'>,
    id: number,
    rotation: number,
    result: Pointer<Hydrostatics>,
  ): number;
  plimsoll_body_hydrostatics_at_draft(
    world: Pointer<'plimsoll_world'>,
    id: number,
    draft: number,
    result: Pointer<Hydrostatics>,
  ): number;
  plimsoll_body_righting(
    world: Pointer<'plimsoll_world'>,
    id: number,
    heel: number,
    result: Pointer<Righting>,
  ): number;
  plimsoll_body_downflooding(
    world: Pointer<'plimsoll_world'>,
    id: number,
    most: number,
    result: Pointer<Downflooding>,
  ): number;
  plimsoll_body_wet_hollows(
    world: Pointer<'plimsoll_world'>,
    id: number,
    result: Pointer<WetHollows>,
  ): number;
  plimsoll_body_resting_poses(
    world: Pointer<'plimsoll_world'>,
    id: number,
    result: Pointer<RestingPoses>,
  ): number;
  plimsoll_body_rest(world: Pointer<'plimsoll_world'>, id: number, result: Pointer<Rest>): number;
  plimsoll_body_launch(world: Pointer<'plimsoll_world'>, id: number, result: Pointer<Rest>): number;
  plimsoll_body_suggest_ballast(
    world: Pointer<'plimsoll_world'>,
    id: number,
    ballast: Pointer<Ballast>,
  ): number;
  plimsoll_body_place_ballast(
    world: Pointer<'plimsoll_world'>,
    id: number,
    mass: number,
    ballast: Pointer<Ballast>,
  ): number;
  plimsoll_draw_waves(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    x: number,
    z: number,
    rows: Pointer<WaveRow>,
  ): number;
  plimsoll_draw_grid_error(sea: Pointer<'plimsoll_sea'>, cell: number): number;
  plimsoll_draw_beach(sea: Pointer<'plimsoll_sea'>, table: Pointer<BeachTable>): number;
  plimsoll_draw_grids(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    x: number,
    z: number,
    grids: Pointer<Grids>,
  ): number;
  plimsoll_draw_weather(result: Pointer<Weather>, sea: Pointer<'plimsoll_sea'>): void;
  plimsoll_draw_whitecaps(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    x: number,
    z: number,
    drawn: Pointer<Whitecaps>,
  ): number;
  plimsoll_draw_wake(
    sea: Pointer<'plimsoll_sea'>,
    index: number,
    time: number,
    drawn: Pointer<Wake>,
  ): number;
  plimsoll_draw_bare_height(
    sea: Pointer<'plimsoll_sea'>,
    time: number,
    x: number,
    z: number,
  ): number;
  plimsoll_draw_poses(
    world: Pointer<'plimsoll_world'>,
    lag: number,
    ids: number,
    count: number,
    poses: Pointer<Pose>,
  ): number;
  plimsoll_draw_wetted(
    world: Pointer<'plimsoll_world'>,
    id: number,
    waterline: Pointer<Waterline>,
    submersion: number,
  ): number;
  plimsoll_draw_flood(
    world: Pointer<'plimsoll_world'>,
    id: number,
    index: number,
    water: Pointer<Flood>,
  ): number;
  plimsoll_draw_line(
    world: Pointer<'plimsoll_world'>,
    id: number,
    lag: number,
    curve: Pointer<Curve>,
  ): number;
  plimsoll_draw_shape(shape: Pointer<'plimsoll_shape'>, drawn: Pointer<Skin>): number;
  plimsoll_alloc(bytes: number): number;
  plimsoll_free(memory: number): void;
}

export interface ImportExports {
  plimsoll_alloc(bytes: number): number;
  plimsoll_free(memory: number): void;
  plimsoll_default_mesh_def(result: Pointer<MeshDef>): void;
  plimsoll_mesh_create(def: Pointer<MeshDef>): Pointer<'plimsoll_mesh'>;
  plimsoll_mesh_destroy(m: Pointer<'plimsoll_mesh'>): void;
  plimsoll_mesh_read(m: Pointer<'plimsoll_mesh'>, bytes: number, size: number): number;
  plimsoll_mesh_take(m: Pointer<'plimsoll_mesh'>, source: Pointer<Model>): number;
  plimsoll_mesh_repair(m: Pointer<'plimsoll_mesh'>, report: Pointer<MeshReport>): number;
  plimsoll_mesh_make_hull(
    m: Pointer<'plimsoll_mesh'>,
    hull: Pointer<HullDef>,
    report: Pointer<MeshReport>,
  ): number;
  plimsoll_mesh_draw(m: Pointer<'plimsoll_mesh'>, drawing: Pointer<MeshDrawing>): number;
  plimsoll_mesh_problem(result: Pointer<Problem>, m: Pointer<'plimsoll_mesh'>): void;
  plimsoll_mesh_fault(result: Pointer<Fault>, m: Pointer<'plimsoll_mesh'>): void;
  plimsoll_host_callbacks(result: Pointer<MeshCallbacks>): void;
}
