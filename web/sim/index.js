// The sim's entry: all that the layers above may use. The package's own entry takes the first group.

// The public API.
export { PlimsollError } from './errors.js';
export { createSim } from './sim.js';

// The scene format.
export { UPS, axisVector, defaultForward, forwardsFor } from './scene/axes.js';
export {
  AIR_PRESSURE,
  FLUIDS,
  HELM_RANGE,
  MATERIALS,
  PRESETS,
  QUALITIES,
  SAMPLES,
} from './scene/catalog.js';
export { check, copy, invalid, isObject } from './scene/check.js';
export { compacted, meshKeys } from './scene/compact.js';
export * as fields from './scene/fields.js';
export {
  choice as choiceField,
  number as numberField,
  object as objectField,
} from './scene/fields.js';
export { JOINT } from './scene/joints.js';
export { LINE } from './scene/lines.js';
export { isAskew, isStraightened, looksZUp } from './scene/orientation.js';
export { parseScene } from './scene/parse.js';
export {
  BODY,
  CAMERA,
  CHANGES,
  MESH_OPTIONS,
  SCENE,
  TANK,
  VIEW,
  WATER,
  checkScene,
} from './scene/schema.js';
export {
  BAKE,
  GROUP,
  MAX_WAVES,
  SEAS,
  SWELL,
  WAVE,
  deepest,
  expand,
  steepnessOf,
  wavesOf,
} from './scene/seas.js';
export { KNOT, TICKS_PER_SECOND, UNITS } from './units.js';

// Errors, bytes and text.
export { isRefusal, messageOf, refusal, refusalAmong, sentenceOf } from './errors.js';
export {
  decodeText,
  deflate,
  encodeText,
  fromBase64,
  inflate,
  toBase64,
  unescaped,
} from './encoding.js';
export { MAX_BYTES, MAX_ENTRIES, MODEL_FILE } from './limits.js';
export { MAX_TRIANGLES } from './wasm/structs.js';
export { loadStored, readBlob, readUrl } from './load-mesh.js';

// Vectors, and a body's size and attitude.
export {
  add,
  clamp,
  cross,
  dot,
  inverseRotation,
  longestSide,
  norm,
  placement,
  rotate,
  scaled,
  subtract,
  transform,
  unit,
} from './vectors.js';
export {
  RADIANS,
  capacityOf,
  extentOf,
  radiusOf,
  sizeOf,
  upIn,
  volumeOf,
  windFrom,
  wrapped,
} from './derived/geometry.js';

// The rest is for the trials, the renderer and the element, and the lint keeps it from the pages.

// Drawing: the core's tables, grids and poses.
export {
  BEACH_NODES,
  FOAM_SIDE,
  GRID_SIDE,
  MAX_CASCADES,
  MAX_LAYERS,
  MAX_ROWS,
  MAX_WAKES,
  SHEET_SIDE,
  SKIN_LAYOUT,
  bareHeight,
  beachOf,
  carriedBy,
  drawnPoseOf,
  drawnSizeOf,
  drawnWakes,
  floodsOf,
  outerOf,
  gridError,
  lagOf,
  posesOf,
  seaGrids,
  seaRows,
  seaSummary,
  statedHeightOf,
  weatherOf,
  wettedOf,
  whitecapsOf,
} from './drawing.js';

// What a figure may know of a sim, and do to it, beyond the public API.
export { stateOf } from './body.js';
export { buoyantDensityOf } from './wasm/fluids.js';
export { defaultMotorOf } from './parts.js';
export { placeOf, tiedTo } from './constraints/ends.js';
export { axisOf, jointSpecOf, jointsOn, recountTurns } from './constraints/joint.js';
export { curveOf, lineSpecOf, linesOn } from './constraints/line.js';
export { partStateOf } from './parts.js';
export { openSim } from './sim.js';
export { preloadCore } from './wasm/core.js';
export {
  bodySetOf,
  deckOf,
  depthAt,
  geometryOf,
  hold,
  idOf,
  isBody,
  isDisposed,
  isHung,
  isSim,
  meshFrom,
  prepare,
  refusedWater,
  settingsOf,
  simOf,
  specOf,
  timelineOf,
  tune,
  watch,
} from './inspect.js';
export { isBlending } from './time/blends.js';

// Answers for still water.
export { ballastAdvice, downfloodingOf, flotationOf, placeBallast } from './stability.js';
export {
  attitudeKeyOf,
  bilgeWaterOf,
  launchOf,
  loadingOf,
  perLoading,
  restOf,
  sameLoading,
  uprightOf,
  waterOf,
} from './derived/hydrostatics-cache.js';

/** @typedef {import('./sim.js').Sim} Sim */
/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./constraints/joint.js').Joint} Joint */
/** @typedef {import('./constraints/line.js').Line} Line */
/** @typedef {import('./mesh.js').Mesh} Mesh */
/** @typedef {import('./mesh.js').Run} Run */
/** @typedef {import('./mesh.js').Skin} Skin */
/** @typedef {import('./drawing.js').Pose} Pose */
/** @typedef {import('./wasm/types.js').Rest} Rest */
/** @typedef {import('./scene/check.js').Field} Field */
/** @typedef {import('./scene/schema.js').FullScene} FullScene */

// From the published types. A script that holds only a PlimsollSeaElement sees the first two.
/** @typedef {import('./api.js').Sim} PublicSim */
/** @typedef {import('./api.js').Body} PublicBody */
/** @typedef {import('./api.js').Camera} Camera */
/** @typedef {import('./api.js').Changes} Changes */
/** @typedef {import('./api.js').Instruments} Instruments */
/** @typedef {import('./api.js').LoadOptions} LoadOptions */
/** @typedef {import('./api.js').MeshOptions} MeshOptions */
/** @typedef {import('./api.js').Scene} Scene */
/** @typedef {import('./api.js').SeaSpec} SeaSpec */
/** @typedef {import('./api.js').Tank} Tank */
/** @typedef {import('./api.js').Vector} Vector */
/** @typedef {import('./api.js').View} View */
/** @typedef {import('./api.js').Wave} Wave */
/** @typedef {import('./api.js').Mesh['hull']} Triangles */
/** @template [M=import('./api.js').Mesh | import('./api.js').Shape] @typedef {import('./api.js').BodySpec<M>} BodySpec */

// Going back in time.
export { Timeline } from './time/timeline.js';
/** @typedef {import('./time/timeline.js').Mark} Mark */
