// The text that people see or hear in a figure and in the playground. Each file in translations/ has
// the same keys. A function takes values that are already written out, or whole numbers, and returns
// a whole sentence or label. Each part is its own export, so that a bundle takes only what it uses.

/** @typedef {Record<string, string | string[] | ((...values: any[]) => string)>} Part */

/** The sliders of the schema's fields, by each one's `label`. @type {Record<string, string>} */
export const LABELS = {
  frames: 'Frames',
  loop: 'Loop',
  patch: 'Patch',
  density: 'Density',
  draft: 'Draft',
  infill: 'Infill',
  gravity: 'Gravity',
  waterDensity: 'Water density',
  viscosity: 'Viscosity',
  depth: 'Depth',
  deep: 'Deep',
  tankLength: 'Tank length',
  tankWidth: 'Tank width',
  wavelength: 'Wavelength',
  amplitude: 'Amplitude',
  steepness: 'Steepness',
  direction: 'Direction',
  fan: 'Fan',
  size: 'Size',
  mass: 'Mass',
  hullTriangles: 'Hull triangles',
  length: 'Length',
  speed: 'Speed',
  choppiness: 'Choppiness',
  foamBias: 'Foam bias',
  foamGain: 'Foam gain',
  height: 'Height',
  period: 'Period',
  wind: 'Wind',
  fetch: 'Fetch',
  peakedness: 'Peakedness',
  spread: 'Spread',
  seed: 'Seed',
  waterOpacity: 'Water opacity',
  sunBearing: 'Sun bearing',
  sunHeight: 'Sun height',
};

/** The materials. @type {Record<string, string>} */
export const MATERIAL_NAMES = {
  polystyrene: 'Polystyrene',
  balsa: 'Balsa',
  cork: 'Cork',
  pine: 'Pine',
  oak: 'Oak',
  ice: 'Ice',
  polyethylene: 'Polyethylene',
  pla: 'PLA',
  brick: 'Brick',
  concrete: 'Concrete',
  aluminium: 'Aluminium',
  steel: 'Steel',
  lead: 'Lead',
};

/** The fluids. @type {Record<string, string>} */
export const FLUID_NAMES = {
  petrol: 'Petrol',
  ethanol: 'Ethanol',
  'olive oil': 'Olive oil',
  'fresh water': 'Fresh water',
  seawater: 'Seawater',
  'Dead Sea water': 'Dead Sea water',
  glycerine: 'Glycerine',
  honey: 'Honey',
  mercury: 'Mercury',
};

/** The samples. @type {Record<string, string>} */
export const SAMPLE_NAMES = {
  boat: 'Boat',
  duck: 'Duck',
  buoy: 'Buoy',
  barrel: 'Barrel',
  ring: 'Ring',
  bowl: 'Bowl',
  dinghy: 'Dinghy',
  sloop: 'Sloop',
  barge: 'Barge',
  wigley: 'Wigley',
  iceberg: 'Iceberg',
};

/** The preset seas. @type {Record<string, string>} */
export const PRESET_NAMES = {
  calm: 'Calm',
  gentle: 'Gentle',
  choppy: 'Choppy',
  classic: 'Classic',
  pond: 'Pond',
  smooth: 'Smooth',
  slight: 'Slight',
  moderate: 'Moderate',
  rough: 'Rough',
  'very-rough': 'Very rough',
  high: 'High',
  'very-high': 'Very high',
  hurricane: 'Hurricane',
};

/** The tiers. @type {Record<string, string>} */
export const TIER_NAMES = {
  full: 'Full',
  pontoon: 'Pontoon',
  anchored: 'Anchored',
  auto: 'Auto',
};

/**
 * The library's errors, by their `reason`. English has none here, since its sentences are in
 * web/sim/messages/reasons.js. A function takes the error's `params`, with its `path`.
 * @type {Record<string, string | ((params: any) => string)>}
 */
export const ERRORS = {};

/** Around the picture. @satisfies {Part} */
export const FIGURE = {
  role: 'interactive figure',
  alt: 'A simulated sea',
  breaking: 'The sea is breaking',
  /** @type {(name: string | undefined, text: string) => string} */
  warning: (name, text) => (name ? `${name}: ${text}` : text),
  keys:
    'Arrow keys turn the view, and plus and minus zoom. Space pauses, and full stop steps. F fills the screen. ' +
    'Shift with an arrow key pushes the chosen body, Enter tosses it, and N chooses the next. ' +
    'B chooses a ballast weight for the arrow keys to move, and Escape lets it go.',
  reading: 'Reading the meshes',
  block: 'A block',
};

/** A body's, by their code. @satisfies {Part} */
export const WARNINGS = {
  'failed-solve': 'The flow round it could not be solved, so its motion is only rough.',
  'too-many-contacts': 'Too many bodies touch at once, so it may pass through others.',
  'high-speed': 'It is going faster for its length than the model has been checked for.',
  'shallow-water': 'It is fast for water this shallow, where real drag and squat are different.',
  'thin-sheet': 'It is too thin for its volume to be resolved, and may gain energy.',
};

/** The arrows of the forces overlay. */
export const FORCE_NAMES = {
  gravity: 'Weight',
  pressure: 'Buoyancy',
  drag: 'Drag',
  radiation: 'Radiation',
  contact: 'Contact',
  constraint: 'Hand',
  foils: 'Foils',
  sails: 'Sails',
  applied: 'Thrust',
  lines: 'Lines',
  air: 'Wind',
  joints: 'Joints',
};

/** Other labels and legends in the picture. @satisfies {Part} */
export const MARKS = {
  probe: 'Probe',
  buoyancy: 'B',
  gravity: 'G',
  metacenter: 'M',
  submersion: ['Dry', '1 wet corner', '2 wet corners', 'Wet'],
  tiers: ['Full', 'Pontoon', 'Anchored'],
};

/** The common controls. `owner` is what a slider belongs to, such as "Wave 2 ". @satisfies {Part} */
export const CONTROLS = {
  playback: 'Playback',
  play: 'Play',
  pause: 'Pause',
  slow: 'Slow motion',
  step: 'Step one tick',
  timeline: 'Timeline',
  stepBack: 'Back one tick',
  stepForward: 'Forward one tick',
  playing: 'Playing',
  reset: 'Reset',
  fullScreen: 'Full screen',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  material: 'Material',
  fluid: 'Fluid',
  custom: 'Custom',
  substance: (name, density) => `${name}, ${density}`,
  owned: (owner, label) => owner + label.toLowerCase(),
  box: (name, unit) => `${name}, ${unit || 'value'}`,
  doubtful: (small, large) =>
    `That could be ${small} or ${large}. Type it with a point, or with no comma.`,
  doubtfulPoint: (small, large) =>
    `That could be ${small} or ${large}. Type it with a comma, or with no point.`,
  outOfRange: (label, least, most, value) =>
    `${label} must be a number from ${least} to ${most}, but it is ${value}.`,
  notNumber: (label) => `${label} needs a number.`,
};

/** Copying text for the reader. */
export const CLIPBOARD = {
  output: 'To copy',
  copied: 'Copied.',
  selected: 'The browser would not copy it, so it is selected for you.',
};

/** A share that rounds to none or to all, and is not. */
export const PERCENT = { nearlyNone: 'less than 1%', nearlyAll: 'over 99%' };

/** @param {number} degrees */
const anAngle = (degrees) => `${/^(8|11$|18$)/.test(`${degrees}`) ? 'an' : 'a'} ${degrees}°`;

/** A body's attitude. Each completes "It floats". @satisfies {Part} */
export const ATTITUDES = {
  upright: 'upright',
  anyWay: 'any way up',
  inverted: 'upside down',
  onEnd: 'on end',
  onSide: 'on its side',
  list: (degrees) => `with ${anAngle(degrees)} list`,
  trim: (degrees) => `with ${anAngle(degrees)} trim`,
  byBow: (degrees) => `${degrees}° down by the bow`,
  byStern: (degrees) => `${degrees}° down by the stern`,
  invertedList: (degrees) => `upside down, tilted ${degrees}°`,
};

/** What a body does in still water. Each completes `DESCRIPTION.body`, and stands alone as a verdict. @satisfies {Part} */
export const EQUILIBRIA = {
  hangs: 'is as dense as the water, and hangs in it',
  hangsOnly: 'hangs in the water',
  betweenLayers: 'sinks through the top layer, and floats on one below',
  rises: 'is lighter than the air, and rises',
  swampsAndSinks: 'swamps and sinks',
  capsizes: 'capsizes, and may fill and sink',
  capsized: (equilibrium) => `capsizes, and then ${equilibrium}`,
  capsizesAndSinks: 'capsizes, swamps and sinks',
  capsizesAndSwamps: 'capsizes and swamps, but does not sink',
  sinks: 'sinks',
  aground: (draft) => `is aground, and needs ${draft} of water`,
  swamped: (attitude) => `floats ${attitude}, but swamped: its rim is under water`,
  onAir: (attitude) => `floats ${attitude} on the air it holds`,
  onAirWithFreeboard: (attitude, freeboard) =>
    `floats ${attitude} on the air it holds, with ${freeboard} of freeboard`,
  onTrappedAir: (attitude) => `floats ${attitude}, with air trapped under it`,
  withFreeboard: (attitude, freeboard) => `floats ${attitude}, with ${freeboard} of freeboard`,
  withAir: (attitude) => `floats ${attitude}, with air inside`,
  floats: (attitude, percent) => `floats ${attitude}, ${percent} under water`,
  floatsOnly: (attitude) => `floats ${attitude}`,
  flooded: (volume) => `has taken in ${volume} of water`,
};

/** Where a body is that is not at the surface. @satisfies {Part} */
export const WHEREABOUTS = {
  down: (depth) => `It is ${depth} down.`,
  rising: (depth) => `It is ${depth} down, and coming up.`,
  bottom: (depth) => `It is on the bottom, ${depth} down.`,
  bottomOnly: 'It is on the bottom.',
};

/** What a screen reader hears of a scene. @satisfies {Part} */
export const DESCRIPTION = {
  unnamed: 'A body',
  numbered: (place) => `Body ${place}`,
  calm: 'The water is calm.',
  body: (name, density, equilibrium) => `${name}, of ${density}, ${equilibrium}.`,
  mystery: (name, equilibrium) => `${name} ${equilibrium}.`,
  waves: (height) => `The waves are about ${height} high.`,
  more: (count) => (count === 1 ? 'There is one more body.' : `There are ${count} more bodies.`),
};

/** Units as they are spoken. @type {Record<string, string>} */
export const SPOKEN_UNITS = {
  m: 'metres',
  ft: 'feet',
  'kg/m³': 'kilograms per cubic metre',
  'lb/ft³': 'pounds per cubic foot',
};

/** The read-out overlay. @satisfies {Part} */
export const READOUT = {
  mass: 'Mass',
  volume: 'Volume',
  inertia: 'Inertia',
  position: 'Centre of mass',
  buoyancy: 'Buoyancy',
  force: 'Net force',
  torque: 'Net torque',
  level: 'Water level',
  spilled: 'Spilled',
  submerged: (volume, percent) => `${volume}, ${percent} under water`,
};

/** The controls for a body's mass, flooding, hanging scale and tier. @satisfies {Part} */
export const BODY_CONTROLS = {
  print: '3D print, with walls and infill',
  wall: 'Wall',
  infill: 'Infill',
  hang: 'Hang from a scale',
  lowered: 'Lowered by',
  open: 'Open: water can enter its holes',
  bail: 'Bail out',
  massFollows: 'It kept its density, so its mass has changed.',
  keepMass: (mass) => `Back to ${mass}`,
  reading: (reading) => `The scale reads ${reading}.`,
  aboard: (volume) => `${volume} of water aboard`,
  noHollow: 'It has no hollow, so it cannot hold the water that it was given.',
  notOpen: 'It is not set to be open, so it cannot hold the water that it was given.',
  dismiss: 'OK',
  tier: 'Tier',
  staysFull:
    'It runs as Full while it is tied, driven, held, touching something or has water aboard.',
};

/** The throttle and the tiller. @satisfies {Part} */
export const HELM = {
  name: 'Helm',
  throttle: 'Throttle',
  tiller: 'Tiller',
  keys: '↑ ↓ or W S: throttle. ← → or A D: steer.',
  power: (percent) =>
    percent === 0 ? 'neutral' : percent > 0 ? `${percent}%` : `${-percent}% astern`,
  rudder: (degrees) =>
    degrees === 0 ? 'centred' : `${Math.abs(degrees)}° ${degrees > 0 ? 'right' : 'left'}`,
  speed: (knots, speed) => `${knots} knots, ${speed}`,
  heading: (degrees) => `Heading ${degrees}°`,
};

/** The tiller, the sheet and the wind. @satisfies {Part} */
export const SAIL = {
  name: 'Sailing',
  sheet: 'Sheet',
  itself: 'trims itself',
  wind: 'True wind',
  apparent: 'Apparent',
  from: 'Where the wind comes from',
  rudderless: 'no rudder',
  keys: '← → steer. ↑ ↓ sheet in and out. T: trims itself. Q E: turn the wind.',
  bare: 'No sails',
  calm: 'No wind',
  pinching: 'Too close to the wind',
  luffing: 'Luffing',
  stalled: 'Stalled',
  running: 'Running',
  drawing: 'Drawing well',
  speed: (knots) => `${knots} knots`,
  blowing: (speed, degrees) => `${speed}, ${degrees}°`,
};

/** The current and the wind on bodies: each one's speed, and its direction. */
export const STREAMS = {
  title: 'Current and wind',
  current: ['Current', 'Flows to'],
  breeze: ['Breeze', 'Blows to'],
  about: 'The breeze pushes on whatever is above the water. It raises no waves.',
};

/** A real tank's controls. */
export const TANK_CONTROLS = {
  tank: 'A tank, with walls',
  calmed: 'A tank has still water, so the waves are set aside until it goes.',
  spills: 'Spills over a rim',
  rim: 'Rim above the fill',
  refill: 'Refill',
};

/** A tank's table, its scales and its buttons. @satisfies {Part} */
export const BENCH = {
  title: 'Bench',
  hint: 'Drag a block into the water, or onto a scale.',
  putIn: 'Put in',
  takeOut: 'Take out',
  weigh: 'Weigh',
  blocks: 'Blocks',
  keys: 'Enter puts the chosen body into the tank or takes it out, W weighs it, and R refills the tank.',
  spilled: (volume) => `${volume} has spilled.`,
  onTable: (reading) => `The scale on the table reads ${reading}.`,
  onFloor: (reading) => `The scale on the tank's floor reads ${reading}.`,
  shrink: 'Shrink all to a bench',
  open: 'Try the buoyancy bench',
  leave: 'Back to the sea',
  findOut: 'Weigh a block, and see how much water it spills, to find its density.',
};

/** The sets of blocks that a bench offers. */
export const BLOCK_SETS = {
  mass: 'Same mass',
  volume: 'Same volume',
  unknown: 'Unknown',
};

/** What the reader can pick up. @satisfies {Part} */
export const INSTRUMENTS = {
  title: 'Instruments',
  ruler: 'Ruler',
  stopwatch: 'Stopwatch',
  gauge: 'Pressure gauge',
  move: 'Drag it, or move it with the arrow keys.',
  turn: 'Turn the ruler',
  start: 'Start',
  stop: 'Stop',
  zero: 'Zero',
  pressureAt: (pressure, depth) => `${pressure}, ${depth} deep`,
  rulerAt: (length, height) => `Ruler, ${length} long, with its zero at a height of ${height}`,
};

/** The playground's layers, wall and balloon. @satisfies {Part} */
export const FLUID_PANEL = {
  addLayer: 'Add a layer',
  choose: 'Choose a fluid',
  removeLayer: (name) => `Remove the layer of ${name}`,
  owner: (name) => `${name}: `,
  thickness: 'Thickness',
  calmed: 'Layers need still water, so the waves are set aside until they go.',
  wall: 'A wall',
  wallAt: 'Wall at x',
  air: 'Air',
  buoyancy: 'The air bears bodies up',
  addBalloon: 'Add a balloon',
  balloon: 'Balloon',
};

/** The buttons on the playground's sea. */
export const BOAT_CONTROLS = {
  drive: 'Drive',
  sail: 'Sail',
  oneWind: 'One wind for the sea and the sails',
  stop: 'Stop',
  moor: 'Moor',
  castOff: 'Cast off',
  castOffNotice: 'Cast off.',
};

/** The Lines section. @satisfies {Part} */
export const LINES = {
  title: 'Lines',
  mooring: 'Mooring',
  to: (name) => `Line to ${name}`,
  remove: (name) => `Remove ${name[0].toLowerCase()}${name.slice(1)}`,
  length: 'Paid out',
  tension: (force) => `Tension ${force}`,
  tow: 'Tow',
  takeInTow: 'Take it in tow',
  towing: (tug, towed, moored) =>
    `${tug} has ${towed} in tow${moored ? ', off its mooring' : ''}. Press Drive to pull it.`,
  windIn: 'Wind in',
  hold: 'Hold',
  payOut: 'Pay out',
  strength: 'Parts at',
  never: 'Never',
  parted: 'It has parted.',
  hasParted: 'A line has parted.',
  mend: 'Mend',
};

/** The section for fixing and joining. @satisfies {Part} */
export const JOINTS = {
  title: 'Joints and contact',
  fixed: 'Fixed in place',
  fixedHint: 'To move it, pause and drag it.',
  friction: 'Friction',
  restitution: 'Bounce',
  another: 'New joint',
  kind: 'Joint',
  partner: 'Joined to',
  world: 'The world',
  place: 'Place',
  axis: 'Axis',
  join: 'Join',
  to: (kind, name) => `${kind} to ${name}`,
  toWorld: (kind) => `${kind} to the world`,
  travel: (amount) => `Travel ${amount}`,
  load: (force) => `Load ${force}`,
  power: (watts) => `Power ${watts}`,
  damping: 'Damping',
  driven: 'Driven',
  speed: 'Rate',
  grounded: 'It is fixed or joined in place. Free it under Build.',
};

/** The kinds of joint, and their places and axes on a body. @type {Record<string, string>} */
export const JOINT_NAMES = {
  hinge: 'Hinge',
  slider: 'Slider',
  ball: 'Ball joint',
  weld: 'Weld',
  auto: 'Automatic',
  middle: 'Middle',
  bow: 'Bow',
  stern: 'Stern',
  top: 'Top',
  bottom: 'Bottom',
  port: 'Port side',
  starboard: 'Starboard side',
  along: 'Fore and aft',
  upright: 'Up and down',
  across: 'Side to side',
};

/** Every plot. @satisfies {Part} */
export const PLOT = {
  column: (quantity, series) => `${quantity}, ${series}`,
  save: 'Save CSV',
  alt: (title, y, x) => `${title}: ${y} against ${x}`,
};

/** The wave probe. @satisfies {Part} */
export const PROBE = {
  name: 'Probe',
  record: 'Wave record',
  time: 'Time',
  fromNow: 'Time from now',
  height: 'Height',
  spectrum: 'Wave spectrum',
  frequency: 'Frequency',
  density: 'Spectral density',
  waiting: 'Waiting for waves.',
  run: (waves) => `Run ${waves} waves`,
  measures: (height, period, waves) => `Hs ${height}, Tz ${period} s, from ${waves} waves`,
  peak: (period) => `Peak period ${period} s`,
  now: (height) => `Now ${height}`,
  around: 'Hs is of the sea all round the probe.',
  wakes: 'Only the record counts the waves that bodies make.',
  onlyWakes: 'These are the waves that bodies make.',
  place: (axis) => `Probe ${axis}`,
};

/** The verdict and the GZ curve. @satisfies {Part} */
export const STABILITY = {
  unnamed: 'Body',
  plus: 'To starboard',
  minus: 'To port',
  heel: 'Heel',
  arm: 'Righting arm GZ',
  curve: 'GZ curve',
  noCurve: 'It has no GZ curve, since it sinks.',
  verdict: (equilibrium) => equilibrium[0].toUpperCase() + equilibrium.slice(1),
  flooded: (equilibrium) => `With the water aboard, it ${equilibrium}`,
  wettedOnly:
    'This mesh has no freeboard, and looks like only the wetted part of a hull. Its upright figures hold, but it needs its topsides to heel or to ride waves.',
  flooding: 'Flooding',
  floods: (heel) => `Floods at ${heel}°`,
  floodsAndSinks: (heel) => `Floods at ${heel}°, and sinks`,
  now: (heel, arm) => `Now ${heel}°, GZ ${arm}`,
};

/** The hydrostatic table, and the headings of its columns. @satisfies {Part} */
export const HYDROSTATIC_TABLE = {
  title: 'Hydrostatic table',
  save: 'Save table as CSV',
  body: 'Body',
  draft: 'Draft',
  mass: 'Displacement',
  displacedVolume: 'Displaced volume',
  waterplaneArea: 'Waterplane area',
  wettedArea: 'Wetted area',
  waterlineLength: 'Waterline length',
  waterlineBeam: 'Waterline beam',
  lcb: 'LCB',
  lcf: 'LCF',
  kb: 'KB',
  kg: 'KG',
  gm: 'GM',
  gmLongitudinal: 'Longitudinal GM',
  freeSurface: 'Free surface',
  freeboard: 'Freeboard',
};

/** The playground's text starts here. This is what index.html holds, by `data-text`. */
export const PAGE = {
  alt: 'The sea, and whatever you have put in it',
  hint: 'Drag the sea to look around. Drag a body to throw it.',
  drop: 'Drop it in the sea',
  controls: 'Controls',
  choose: 'Float your own mesh…',
  formats: 'Or drop an OBJ, STL, GLB, 3MF, PLY, ZIP or folder. It stays in your browser.',
  lessons: 'Lessons on floating and waves',
  game: 'A boat game in three.js',
  sections: 'Body, sea, trials, view',
  language: 'Language',
  translated: 'Languages other than English are model-translated.',
  openHere: 'Open in Plimsoll',
};

/** The units that a file may be in. */
export const UNIT_NAMES = {
  m: 'Metres',
  cm: 'Centimetres',
  mm: 'Millimetres',
  in: 'Inches',
  ft: 'Feet',
};

/** The directions in a file. @type {Record<string, string>} */
export const AXIS_NAMES = { x: '+X', '-x': '−X', y: '+Y', '-y': '−Y', z: '+Z', '-z': '−Z' };

/** Bringing in a mesh or a sample. @satisfies {Part} */
export const LAUNCH = {
  asGiven: (length) => `${length} long`,
  resized: (from, to) => `resized from ${from} units to ${to} long`,
  calmed: (size, height) => `The sea is now calm: ${size} would be lost in waves of ${height}.`,
  reading: (name) => `Reading ${name}`,
  failed: (name, cause) => `Could not float ${name}. ${cause}`,
  block: 'Block',
  arrived: (name, size, up, forward) =>
    `${name} is in: ${size}, with ${up} up and its bow towards ${forward}.`,
  askew: (axis, degrees) => `${axis}, ${degrees}° askew`,
  changeable: 'You can change these under Build.',
  partly: (whole) =>
    `That is its solid part. With its sheets, which do not float, it spans ${whole} units.`,
  repaired: 'It needed repairs, so its volume is an estimate.',
  which: (name, count) => `${name} holds ${count} models. Which one should float?`,
  floatIt: 'Float it',
  manyFiles: (limit) =>
    `The folder has more than the limit of ${limit} files. Drop the model's own folder.`,
  largeFolder: (limit) =>
    `The folder's models and textures are over the limit of ${limit} MB. Drop the model's own files.`,
  askUnits: 'What are its units?',
  answer: (units, length) => `${units}: ${length} long`,
  boat: 'Boat',
  buoy: 'Buoy',
  samples: 'Samples',
  add: (name) => `Add ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`,
};

/** Buttons and notices that several panels have. @satisfies {Part} */
export const COMMON = {
  undo: 'Undo',
  remove: 'Remove',
  ok: 'OK',
  keep: 'Keep it so',
  cancel: 'Cancel',
  progress: 'Progress',
  fewer: 'Fewer controls',
  more: 'More controls',
};

/** The tabs under "More controls". @satisfies {Part} */
export const TABS = {
  label: 'What to do',
  build: 'Build',
  waves: 'Make waves',
  measure: 'Measure',
  trials: 'Trials',
  look: 'Look',
  share: 'Share',
};

/** The Body section. @satisfies {Part} */
export const BODY_PANEL = {
  title: 'Body',
  name: 'Name',
  unnamed: 'Body',
  bodies: 'Bodies',
  file: 'Its file',
  units: 'File units',
  fitted: 'Resized to fit',
  up: 'Up axis',
  isUp: (axis) => `${axis} is up`,
  findBow: 'Find the bow',
  forward: 'Bow axis',
  bow: (axis) => `Bow towards ${axis}`,
  empty: 'Nothing is afloat. Choose a mesh or a sample.',
  removed: (name) => `Removed ${name || 'the body'}.`,
  facts: (mass, drawn, hull) => `${mass} in all. ${drawn} triangles, ${hull} in the hull.`,
  more: (count) => `And ${count} more, to click in the sea`,
};

/** How the selected body is loaded. @satisfies {Part} */
export const LOADING = {
  boat: (mass) => `Loaded as a boat of ${mass}.`,
  solid: (mass, density) => `Taken as a solid of ${density}.`,
  print: (mass) => `Taken as a 3D print of ${mass}.`,
  asSolid: 'Treat as a solid',
  asBoat: 'Treat as a boat',
  drag: 'Drag the waterline',
};

/** Undo and redo. Each is given the name of a step, which is mostly that of its control. @satisfies {Part} */
export const HISTORY = {
  undo: (name) => (name ? `Undo: ${name}` : 'Undo'),
  redo: (name) => (name ? `Redo: ${name}` : 'Redo'),
  undid: (name) => `Undid: ${name}`,
  redid: (name) => `Redid: ${name}`,
  steering: 'Steering',
  veering: 'Turning the wind',
  moving: (name) => `Moving ${name}`,
  adding: (name) => `Adding ${name}`,
};

/** The Ballast section. @satisfies {Part} */
export const BALLAST = {
  title: 'Ballast',
  add: 'Add a weight',
  mass: 'Mass',
  hint: 'Drag a weight in the picture, or press B there and use the arrow keys.',
  weight: (number) => `Weight ${number}`,
  remove: (number) => `Remove weight ${number}`,
  axes: ['Along', 'Up', 'Across'],
};

/** The answer to "Will it float?", and the Stability section. @satisfies {Part} */
export const VERDICT = {
  title: 'Will it float?',
  poses: 'Resting poses',
  searching: 'Trying other loadings…',
  tooHeavy: 'It is too heavy to float.',
  leans: 'It will not float upright.',
  tender: 'It floats upright in still water, but has too little margin for this sea.',
  tooRough: 'No loading that was tried is safe in this sea.',
  hopeless:
    'No loading that was tried rights it. Check which way is up in its mesh, or set it down in a resting pose.',
  lighten: 'Lighten it',
  lightenAndBallast: 'Lighten it and add this ballast',
  calm: 'Calm the sea',
  wavesBack: 'Bring the waves back',
  trim: 'Trim, bow up',
  andCalm: (change) => `${change}, and calm the sea`,
  addBallast: 'Add this ballast',
  stability: 'Stability',
  draft: 'Draft, upright',
  freeboard: 'Freeboard',
  displacement: 'Displacement',
  waterplane: 'Waterplane area',
  kb: 'KB, keel to centre of buoyancy',
  kg: 'KG, keel to centre of mass',
  gm: 'GM, metacentric height',
  gmLongitudinal: 'GM, longitudinal',
  freeSurface: 'GM lost to free surface',
  subject: (name) => `${name || 'This body'}, in still water:`,
  preposition: 'with ',
  pose: (attitude, draft) => `${attitude}, drawing ${draft}`,
  fore: (distance) => `${distance} forward`,
  aft: (distance) => `${distance} aft`,
  port: (distance) => `${distance} to port`,
  starboard: (distance) => `${distance} to starboard`,
  ballast: (mass, height, offsets) =>
    `${mass} of ballast, ${height} up from its lowest point and ${offsets.length > 0 ? `${offsets.join(' and ')} of the middle` : 'in the middle'}`,
  ballasted: (ballast) => `${ballast}, would right it.`,
  lighter: (mass, ballast) =>
    ballast
      ? `Lightening it to ${mass}, and adding ${ballast}, would right it.`
      : `Lightening it to ${mass} would right it.`,
};

/** The Sea section. @satisfies {Part} */
export const SEA_PANEL = {
  title: 'Sea',
  water: 'Water and bed',
  wakes: 'Bodies make waves',
  states: 'Sea states',
  simple: 'Simple',
  eachWave: 'Edit each wave',
  state: 'Sea state',
  stateNow: (name, height) => `${name}, ${height} waves`,
  limited: (height) =>
    `Here the waves reach only ${height}, since the water is too shallow or they are too steep.`,
  addWave: 'Add a wave',
  wave: (number) => `Wave ${number}`,
  removeWave: (number) => `Remove wave ${number}`,
  beach: 'A beach',
  slope: 'Slope',
  shore: 'Shore at x',
  enabled: (owner) => `${owner}on`,
};

/** The wave models. */
export const MODEL_NAMES = {
  calm: 'Calm',
  gerstner: 'Gerstner waves',
  layered: 'Layered',
  spectrum: 'Spectrum',
  fft: 'FFT spectrum',
};

/** The Wave model section. @satisfies {Part} */
export const MODEL_PANEL = {
  title: 'Wave model',
  model: 'Model',
  byHeight: 'Height and period',
  byWind: 'Wind and fetch',
  setBy: 'Set by',
  swellFrom: 'Swell from',
  swell: 'A swell from elsewhere',
  stokesDrift: 'The waves carry the water along (Stokes drift)',
  wavesOwner: 'Waves ',
  swellOwner: 'Swell ',
  groups: ['Swell', 'Layer 1', 'Layer 2', 'Layer 3', 'Layer 4'],
};

/** The storm and its plot. @satisfies {Part} */
export const STORM = {
  title: 'Storm',
  start: 'Start a storm',
  end: 'End the storm',
  sets: 'While it lasts, its wind sets the height and the period.',
  peak: 'Peak wind',
  duration: 'Duration',
  time: 'Time',
  wind: 'Wind',
  now: (speed) => `Wind ${speed}`,
  passed: (speed) => `It has passed. Wind ${speed}`,
};

/** Baking a sea to a loop. @satisfies {Part} */
export const BAKE_PANEL = {
  title: 'Bake to a loop',
  bake: 'Bake the sea',
  save: 'Save the atlases',
  waiting: 'Baking starts again once there is neither.',
  noLoop: 'A beach or a storm does not repeat, so it cannot be baked.',
  failed: (cause) => `Could not save the atlases. ${cause}`,
};

/** What may be wrong with a baked sea's atlases. @satisfies {Part} */
export const ATLASES = {
  fewFrames: (period, frames, least) =>
    `The quickest wave (${period} s) gets ${frames} frames, and needs ${least}. Add frames, or shorten the loop.`,
  fewTexels: (wavelength, texels, least) =>
    `The shortest wave (${wavelength} m) gets ${texels} texels, and needs ${least}. Make the patch smaller.`,
};

/** The Fleet section. @satisfies {Part} */
export const FLEET = {
  title: 'Fleet',
  boats: 'Boats',
  paused: 'Play to see the timings.',
  follow: 'Focus follows the camera',
  color: 'Colour by tier',
  counts: (full, pontoon, anchored) => `${full} full, ${pontoon} pontoon, ${anchored} anchored.`,
  times: (tick, frame) => `${tick} ms a tick, and ${frame} ms to draw a frame.`,
  shallow: (count, wanted) => `The water is too shallow for ${count} of the ${wanted} boats.`,
  failed: (cause) => `Could not launch the fleet. ${cause}`,
};

/** The overlays. */
export const OVERLAY_NAMES = {
  submersion: 'Wet triangles',
  waterline: 'Waterline',
  names: 'Names',
  centers: 'Points G, B and M',
  forces: 'Forces',
  readout: 'Read-out',
  draft: 'Draft marks',
  ruler: 'Ruler',
  ballast: 'Ballast weights',
  scale: 'Scale reading',
  balances: 'Scales on the table and the floor',
  verdict: 'Verdict',
  hollows: 'Air and water inside',
  hull: 'Physics hull',
  patches: 'Repair patches',
  tiers: 'Tiers',
};

/** The View, Show and Wave probe sections. @satisfies {Part} */
export const VIEW_PANEL = {
  show: 'Show',
  title: 'View',
  staging: 'Staging',
  ocean: 'Ocean',
  tank: 'Tank',
  side: 'Side-on',
  follow: 'Follow',
  under: 'Under water',
  quality: 'Quality',
  qualities: ['Auto', 'Low', 'Medium', 'High'],
  probe: 'Wave probe',
  placeProbe: 'Put a probe in the water',
};

/** The Share section. An action has a label and a failure. The middle of `note` is a link. @satisfies {Part} */
export const SHARE = {
  title: 'Share',
  earlier: 'Earlier scenes',
  delete: 'Delete',
  deleteNamed: (name) => `Delete: ${name}`,
  deleteAsk: (name) => `Delete “${name}” for good?`,
  open: 'Open scene file…',
  startOver: 'Start over',
  link: ['Copy link', 'Could not copy link.'],
  scene: ['Save scene file', 'Could not save scene file.'],
  embed: ['Copy embed code', 'Could not copy embed code.'],
  offline: ['Save offline page', 'Could not save offline page.'],
  iframe: ['Copy iframe code', 'Could not copy iframe code.'],
  clip: ['Save video clip', 'Could not save the clip.'],
  clipLength: 'Clip length',
  recording: 'Recording the clip',
  theme: 'Iframe for',
  themes: ['A light page', 'A dark page', "The reader's theme"],
  png: ['Save PNG', 'Could not save PNG.'],
  local: 'It works only on this computer, since the site is not on a public host.',
  forLab: 'It opens the lab, as students see it.',
  long: (count) => `The link has ${count} characters, which some programs cut short.`,
  note: [
    'Your work is kept in this browser. For figures in a text, see ',
    'an example article',
    '.',
  ],
  bodies: 'Bodies in the sea',
  sea: 'The sea',
  more: 'more',
  largeSnippet:
    'The meshes are too large for a snippet. Save a scene file, put it beside your page, and give its URL as the scene attribute.',
  caption: (names) => `${new Intl.ListFormat('en-GB').format(names)} in the sea`,
};

/** Why a link cannot be made or opened. @satisfies {Part} */
export const LINK = {
  damaged: 'The link is cut short or damaged. Copy the whole of it, or ask for a scene file.',
  empty: 'The link holds no scene.',
  newer: (format, known) =>
    `The link is in format ${format}, from a newer Plimsoll. This one opens format ${known}. Update Plimsoll to open it.`,
  tooLong: (limit) => `The link is longer than the limit of ${limit} characters.`,
  largeMesh: (name) =>
    `The mesh ${name || 'in this scene'} is too large for a link. Save a scene file or an offline page, which have room for it.`,
  largeScene:
    'This scene is too large for a link. Save a scene file or an offline page, which have room for it.',
  meshUrl: (index) =>
    `The mesh of body ${index + 1} is a URL, and a shared scene has to hold its own meshes.`,
  slow: (seconds) =>
    `The scene's meshes take more than ${seconds} seconds to read, which is the limit for a link.`,
  tooMany: (limit, things) =>
    `The scene has more than ${limit} ${things}, which is the limit for a link. A scene file can hold more.`,
  lines: 'lines',
  joints: 'joints',
  bodies: 'bodies',
  hullTriangles: 'hull triangles',
  drawnTriangles: 'drawn triangles',
};

/** Keeping and opening scenes. A failure is followed by its cause. @satisfies {Part} */
export const SESSION = {
  notKept: (cause) =>
    `This browser could not keep your work, so a reload will lose it. Save a scene file under Share. ${cause}`,
  full: 'This browser’s storage is full, so your latest work is not kept. Under Share, delete an earlier scene or save a scene file.',
  deleteFailed: 'Could not delete that scene.',
  goBack: 'Go back to it',
  fromLink: 'This scene is from a link.',
  startedOver: 'Started over.',
  opened: (name) => `Opened ${name}.`,
  kept: 'Your earlier scene is kept, under Share.',
  earlierFailed: 'Could not open that scene.',
  lastFailed: 'Could not open your last scene.',
  linkFailed: 'Could not open the link.',
  openingFailed: 'Could not open the opening scene.',
  fileFailed: (name) => `Could not open ${name}.`,
  noScene: 'It holds no scene.',
  noStorage: 'Its storage does not answer.',
};

/** The plot of a reading against time. @satisfies {Part} */
export const TIME_PLOT = {
  plot: 'Plot',
  record: 'Plot a reading against time',
  time: 'Time',
  clear: 'Clear',
  now: (value) => `Now ${value}`,
  mass: 'Mass',
  volume: 'Volume',
  submerged: 'Share under water',
  inertia: 'Inertia',
  position: 'Centre of mass',
  heave: 'Heave',
  buoyancy: 'Buoyancy',
  force: 'Net force',
  torque: 'Net torque',
  velocity: 'Velocity',
  heel: 'Heel',
  scale: 'Scale reading',
  flooded: 'Water aboard',
  speed: 'Speed',
  tension: 'Tension',
  thrust: 'Thrusters’ force',
  drive: 'Sails’ drive',
  foils: 'Foils’ force',
  level: 'Water level',
  spilled: 'Spilled',
  travel: 'Joint’s travel',
  power: 'Joint’s power',
  reaction: 'Joint’s reaction',
  acceleration: 'Acceleration',
  contact: 'Contact force',
};

/** The playground's switch of units. */
export const UNIT_SYSTEMS = { label: 'Units', metric: 'Metric', us: 'US: feet and pounds' };

/** Making a lab. */
export const LAB = {
  section: 'Make a lab',
  start: 'Turn this scene into a lab',
  about:
    'Students get this scene on a page of its own, with what is ticked under Show and the controls that you choose here.',
  title: 'Title',
  instructions: 'Instructions',
  hide: 'Hide from students',
  notSecret:
    'A hidden value is not secret. No page shows it to students, but it is packed in their link, and one who can program can unpack it. The scene file and the teacher’s link show it.',
  controls: 'Controls for students',
  absent: 'Left out',
  offered: 'Offered',
  locked: 'Shown, but locked',
  copy: ['Copy lab link', 'Could not copy the link.'],
  preview: ['Preview the lab', 'Could not preview the lab.'],
};

/** The teacher’s side of a worksheet. @satisfies {Part} */
export const LAB_FORM = {
  names: 'Show the bodies’ names (leave this off if a name gives a density away)',
  staysHidden: 'That value is a mystery, so it stays hidden.',
  worksheet: 'To hand in',
  about:
    'With readings, questions or a mystery, students get a worksheet and save it as one file. A mystery is a hidden value that is drawn from each student’s name.',
  readings: 'Readings in the table',
  question: (place) => `Question ${place}`,
  addQuestion: 'Add a question',
  text: 'What you ask',
  answer: 'Answer',
  inWords: 'In words',
  myNumber: 'A number that I give',
  rightAnswer: 'Right answer',
  of: 'Of',
  layer: (place) => `Layer ${place}`,
  unit: 'Unit',
  noUnit: 'None',
  tolerance: 'Tolerance',
  checks: 'Students can check their numbers',
  mystery: (place) => `Mystery ${place}`,
  addMystery: 'Add a mystery for each student',
  value: 'Value',
  least: 'At least',
  most: 'At most',
  lostQuestion: (place) => `Question ${place} is about a body or a layer that is not in the scene.`,
  lostMystery: (place) => `Mystery ${place} is about a body or a layer that is not in the scene.`,
  layerOrder:
    'Some students would get a layer that is denser than what is under it. Narrow the mystery’s range.',
  teachersLink: ['Copy teacher’s link', 'Could not copy the link.'],
  forTeacher:
    'It opens the lab for editing and marking, and shows every value. Do not hand it out.',
};

/** The quantities of a scene that a question can ask for. @satisfies {Part} */
export const LAB_QUANTITIES = {
  density: 'A body’s density',
  mass: 'A body’s mass',
  weight: 'A body’s weight',
  volume: 'A body’s volume',
  draft: 'A body’s draft',
  displaced: 'The volume displaced',
  submerged: 'The share under water',
  gm: 'A body’s GM',
  'water-density': 'The water’s density',
  layers: 'A layer’s density',
  gravity: 'Gravity',
  depth: 'The depth',
};

/** A lab as a student does it. @satisfies {Part} */
export const WORKSHEET = {
  sent: 'This lab hides values, so it opens as students see it. Its teacher can edit it from the teacher’s link, from its scene file, or in the browser that made it.',
  name: 'Your name',
  needsName: 'Type your name first.',
  start: 'Start',
  ownMystery:
    'Your name gives you a mystery of your own, so your answers will differ from others’.',
  notKept:
    'This browser could not keep your work, so a reload will lose it. Save the file before you leave.',
  readings: 'Readings',
  take: 'Take a reading',
  number: 'No.',
  body: 'Body',
  note: 'Note',
  noteOn: (place) => `Note on reading ${place}`,
  removeRow: (place) => `Remove reading ${place}`,
  questions: 'Questions',
  answerTo: (place) => `Answer ${place}`,
  unitOf: (place) => `Unit of answer ${place}`,
  check: 'Check',
  checkAnswer: (place) => `Check answer ${place}`,
  right: (within) => `Right, to within ${within}.`,
  wrong: (within) => `Not within ${within} yet. Look at your working and the unit.`,
  noNumber: 'Type a number first.',
  uncheckable: 'This one cannot be checked here. Your teacher will read it.',
  tries: (count) => `Checks: ${count}`,
  unanswered: 'No answer',
  handIn: 'Hand in',
  aboutFile:
    'The file has your name, your readings, your answers and the picture as it is now. Nothing is sent.',
  save: 'Save the file to hand in',
  saved: (name) => `Saved ${name}. Give that file to your teacher, or open it to print it.`,
  clear: 'Clear my work',
  clearAsk: 'Delete your name, readings and answers from this browser for good?',
};

/** Marking what is handed in. @satisfies {Part} */
export const MARKING = {
  title: 'Marks',
  open: 'Mark handed-in files…',
  save: 'Save marks as CSV',
  lookUp: 'Or look up the answers for a name',
  notWork: 'It is not a file that a lab saved.',
  otherVersion:
    'It was done with other questions or values than this lab has now, so these marks may be wrong.',
  drawnFor: (name) => `The mystery was drawn for the name “${name}”.`,
  right: 'Right',
  wrong: 'Wrong',
  shouldBe: (value) => `Answer: ${value}`,
  scored: (count, all) => `${count} of ${all} right`,
  student: 'Name',
  outcome: 'Outcome',
  tries: 'Checks',
  score: 'Right answers',
};

/** The values that a lab can hide. */
export const LAB_HIDDEN = {
  density: 'Body density',
  'water-density': 'Water density',
  layers: 'Layer density',
  gravity: 'Gravity',
  depth: 'Depth',
};

/** The controls that a lab can offer. */
export const LAB_CONTROLS = {
  playback: 'Playback',
  timeline: 'Timeline',
  plot: 'Plot and CSV',
  density: 'Density',
  material: 'Material',
  mass: 'Mass',
  size: 'Size',
  print: '3D print',
  open: 'Open hull',
  flood: 'Bailing',
  scale: 'Hanging scale',
  stability: 'GZ curve',
  fluid: 'Fluid',
  'water-density': 'Water density',
  viscosity: 'Viscosity',
  gravity: 'Gravity',
  depth: 'Depth',
  tank: 'Tank',
  bench: 'Bench',
  blocks: 'Sets of blocks',
  instruments: 'Instruments',
  height: 'Wave height',
  period: 'Wave period',
  wavelength: 'Wavelength',
  steepness: 'Steepness',
  direction: 'Direction',
  wind: 'Wind',
  current: 'Current',
  breeze: 'Breeze',
  helm: 'Helm',
  sail: 'Sailing',
  probe: 'Wave probe',
  opacity: 'Water opacity',
  tier: 'Tier',
};

/** The Trials tab. @satisfies {Part} */
export const TRIALS = {
  about: (name) => `Choose a trial to run on ${name}.`,
  noBody: 'Add a body to try it.',
  missing: 'The trials could not be loaded. Check the connection, and try again.',
  stop: 'Stop the trial',
  stopped: 'It was stopped before every run was in.',
  mode: 'Motion',
  heading: 'Waves from',
  plotted: 'Curve',
  runs: 'Runs',
  choosePoint: 'Choose a point to watch that run in the sea.',
  play: 'Watch',
  playPoint: (run) => `Watch: ${run}`,
  standIn: (name) => `${name} on trial`,
  playing: 'A copy is making the run. Your scene waits.',
  end: 'End the run',
  compare: 'To compare, choose another body or change this one, and run the trial again.',
  forget: (name) => `Take away the result for ${name}`,
  criterion: 'Criterion',
  criteriaColumns: ['Criterion', 'Value', 'Limit', 'Unit', 'Outcome'],
  passes: 'Passes',
  fails: 'Fails',
  passed: (count, all) => `It passes ${count} of ${all}.`,
  outOfRange: 'The Code’s weather criterion is not meant for a hull of these proportions.',
  remarks: 'Remarks',
  report: 'Save report',
  aboutReport:
    'One page with every trial that suits it, a lines plan and its hydrostatics, in metric units.',
};

/** The buttons that run the trials. @satisfies {Part} */
export const TRIAL_NAMES = {
  criteria: 'Criteria',
  resistance: 'Resistance',
  decay: 'Decay',
  response: 'Response',
  turning: 'Turning',
  zigzag: 'Zigzag',
  polar: 'Polar',
};

/** What each trial does. @satisfies {Part} */
export const TRIAL_METHODS = {
  criteria: 'The IMO’s 2008 Intact Stability Code, which is written for ships of 24 m and more.',
  resistance: 'It is towed through still water, free to sink and trim.',
  decay: 'It is held off its rest in still water, and let go.',
  response: 'How far it moves in regular waves, for each unit of their amplitude.',
  turning: 'From a straight course, the helm is put over and held.',
  zigzag: 'The helm is reversed each time that the heading reaches its angle.',
  polar: 'Its speed on each heading, in three winds that blow from the top.',
};

/** What the trials measure. @satisfies {Part} */
export const TRIAL_READINGS = {
  speed: 'Speed',
  froude: 'Froude number',
  resistance: 'Resistance',
  power: 'Effective power',
  sinkage: 'Sinkage',
  trim: 'Trim, bow up',
  period: 'Period',
  wavelength: 'Wavelength',
  heave: 'Heave',
  roll: 'Roll',
  pitch: 'Pitch',
  surge: 'Surge',
  sway: 'Sway',
  yaw: 'Yaw',
  addedResistance: 'Added resistance',
  dampingRatio: 'Damping ratio',
  time: 'Time',
  helm: 'Helm',
  advance: 'Advance',
  transfer: 'Transfer',
  tacticalDiameter: 'Tactical diameter',
  heading: 'Heading',
  overshoots: 'Overshoots',
  wind: 'Wind',
  angle: 'Wind angle',
  heel: 'Heel',
  leeway: 'Leeway',
  across: 'Speed across the wind',
  upwind: 'Speed to windward',
  aside: 'To starboard',
  ahead: 'Ahead',
  risen: 'Heave',
  rolled: 'Roll',
  pitched: 'Pitch',
};

/** Where the waves of a trial come from. @satisfies {Part} */
export const WAVE_HEADINGS = {
  head: 'Ahead',
  bow: 'The bow',
  beam: 'The side',
  quarter: 'The quarter',
  following: 'Astern',
};

/** The criteria of the Intact Stability Code. @satisfies {Part} */
export const CRITERIA = {
  'area-0-30': 'Area under GZ to 30°',
  'area-0-40': 'Area under GZ to 40°',
  'area-30-40': 'Area from 30° to 40°',
  'gz-30': 'GZ at 30° or more',
  'angle-of-max-gz': 'Heel of the greatest GZ',
  gm: 'Initial GM',
  'steady-heel': 'Heel in a steady wind',
  weather: 'Reserve in a gust, rolling',
};

/** Why a run did not settle. @satisfies {Part} */
export const TROUBLES = {
  capsizes: 'It capsizes.',
  swamps: 'It swamps.',
  porpoises: 'It porpoises: its bow keeps rising and falling.',
  'loses-course': 'It cannot hold its course.',
  unsettled: 'It did not settle, so the figures are rough.',
};

/** Why a body cannot be tried. @satisfies {Part} */
export const TRIAL_REFUSALS = {
  'trial-sinks':
    'This body sinks, so it has no waterline to be tried at. Make it lighter, under Build.',
  'trial-aground': 'This body is aground. Give it deeper water, under Make waves.',
  'trial-rig': 'This body has no rudder to sail by.',
};
