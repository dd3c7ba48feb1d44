// The text that people see or hear in a figure and in the playground. To translate, edit the
// strings and keep the keys. A function takes values that are already written out, and returns a
// whole sentence or label. Each part is its own export, so that a bundle takes only what it uses.
// The file is in this layer so that every layer above can reach it.

/** @typedef {Record<string, string | string[] | ((...values: any[]) => string)>} Part */

/**
 * Replacements, by their English text, for names that are declared elsewhere: the labels and units
 * of the schema's fields, and the names of materials, fluids, samples, presets, tiers and
 * qualities. For example, `Density: 'Dichte'`.
 * @type {Record<string, string>}
 */
const NAMES = {};

/** @param {string} english */
export const translated = (english) => (Object.hasOwn(NAMES, english) ? NAMES[english] : english);

/** Around the picture. @satisfies {Part} */
export const FIGURE = {
  role: 'interactive figure',
  alt: 'A simulated sea',
  breaking: 'The sea is breaking',
  keys:
    'Arrow keys turn the view, and plus and minus zoom. Space pauses, and full stop steps. ' +
    'Shift with an arrow key pushes the chosen body, Enter tosses it, and N chooses the next. ' +
    'B chooses a ballast weight for the arrow keys to move, and Escape lets it go.',
  noPicture: 'The browser could not make a picture.',
  block: 'A block',
  noWebGl:
    'Plimsoll needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.',
};

/** The arrows of the forces overlay. */
export const FORCE_NAMES = {
  gravity: 'Weight',
  pressure: 'Buoyancy',
  drag: 'Drag',
  radiation: 'Radiation',
  contact: 'Contact',
  constraint: 'Hand',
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
  reset: 'Reset',
  material: 'Material',
  fluid: 'Fluid',
  custom: 'Custom',
  substance: (name, density) => `${name}, ${density} kg/m³`,
  owned: (owner, label) => owner + label.toLowerCase(),
  box: (name, unit) => `${name}, ${unit || 'value'}`,
  notNumber: (label) => `${label} needs a number.`,
};

/** How a body lies. */
export const ATTITUDES = {
  upright: 'upright',
  inverted: 'upside down',
  tilted: 'tilted',
  tiltedOver: 'tilted, bottom up',
  onEnd: 'on end',
  onSide: 'on its side',
};

/** What a body does in still water. Each completes `DESCRIPTION.body`, and stands alone as a verdict. @satisfies {Part} */
export const FATES = {
  hangs: 'is as dense as the water, and hangs in it',
  swampsAndSinks: 'swamps and sinks',
  sinks: 'sinks',
  swamped: (attitude) => `floats ${attitude}, but swamped: its rim is under water`,
  onAir: (attitude) => `floats ${attitude} on the air it holds`,
  withFreeboard: (freeboard) => `floats upright, with ${freeboard} of freeboard`,
  withAir: (attitude) => `floats ${attitude}, with air inside`,
  floats: (attitude, percent) => `floats ${attitude}, ${percent}% under water`,
  flooded: (volume) => `has taken in ${volume} of water`,
};

/** What a screen reader hears of a scene. @satisfies {Part} */
export const DESCRIPTION = {
  unnamed: 'A body',
  calm: 'The water is calm.',
  body: (name, density, fate) => `${name}, of ${density} kilograms per cubic metre, ${fate}.`,
  waves: (height) => `The waves are about ${height} metres high.`,
  more: (count) => `There are ${count} more bodies.`,
};

/** The read-out overlay. @satisfies {Part} */
export const READOUT = {
  mass: 'Mass',
  volume: 'Volume',
  inertia: 'Inertia',
  center: 'Centre of mass',
  buoyancy: 'Buoyancy',
  force: 'Net force',
  torque: 'Net torque',
  submerged: (volume, percent) => `${volume}, ${percent}% under water`,
};

/** The controls that load a body. @satisfies {Part} */
export const LOADING = {
  print: '3D print, with walls and infill',
  wall: 'Wall',
  infill: 'Infill',
  hang: 'Hang from a scale',
  lowered: 'Lowered by',
  open: 'Open: water can enter its holes',
  bail: 'Bail out',
  reading: (reading) => `The scale reads ${reading}.`,
  aboard: (volume) => `${volume} of water aboard`,
  tier: 'Tier',
};

/** Every plot. @satisfies {Part} */
export const PLOT = {
  series: 'Series',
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
  measures: (height, period, waves) => `Hs ${height} m, Tz ${period} s, from ${waves} waves`,
  peak: (period) => `Peak period ${period} s`,
  now: (height) => `Now ${height} m`,
  place: (axis) => `Probe ${axis}`,
};

/** The verdict and the GZ curve. @satisfies {Part} */
export const STUDY = {
  unnamed: 'Body',
  plus: 'Towards +Z',
  minus: 'Towards −Z',
  heel: 'Heel',
  arm: 'Righting arm GZ',
  curve: 'GZ curve',
  noCurve: 'It has no GZ curve, since it sinks.',
  verdict: (fate) => fate[0].toUpperCase() + fate.slice(1),
  flooded: (fate) => `Flooded. Dry, it ${fate}`,
  now: (heel, arm) => `Now ${heel}°, GZ ${arm}`,
};
