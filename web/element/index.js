// The element's entry: <plimsoll-sea>, and what the site's pages need beyond its public properties.
export { defineElement, replaceView } from './figure.js';

// Ready-made controls.
export { control } from './controls/any.js';
export { playback } from './controls/playback.js';
export { hydrostaticsList } from './controls/advanced/stability.js';
export { ballastOffer } from './controls/advanced/ballast-offer.js';
export { poseChips } from './controls/advanced/poses.js';

// For writing new controls.
export {
  announce,
  announcedIn,
  announcedSlider,
  ease,
  hasOverlay,
  setOverlay,
  showOverlay,
} from './controls/binding.js';
export { changeWeight, setBallast, weightsOf } from './edits/ballast.js';
export { fitHelm, hasHelm, helmOf, listenForHelmKeys, steer } from './helm.js';
export { depthOf, draftOf, loadAs, loadTo } from './loading.js';
export { LOOKING, pastOf } from './page/story.js';
export { isPinned, relaunch } from './edits/refloat.js';
export { inMesh, keepingJoints } from './edits/reseat.js';
export { rescale } from './edits/reshape.js';
export { blow, breezeFor, isSailing, listenForSailKeys, rig, windIn } from './sailing.js';
export { putHelm } from '../trials/index.js';
export { allSetAside, asideOf, restoreAside } from './set-aside.js';
export {
  OPEN_FETCH,
  UNDRIVEN,
  askedHeightOf,
  byHeight,
  fallsShort,
  isSpectral,
  measuresOf,
  raised,
  spectralLike,
  stretched,
  turned,
} from './sea-measures.js';

// The bench.
export { benchScene, holds } from './bench/sets.js';
export { drop, setIn } from './bench/carry.js';
export { spotFor } from './bench/moves.js';
export { refit } from './bench/refit.js';

// What a running figure holds.
export {
  azimuthIn,
  depthIn,
  drawnSizeOf,
  jointSpecOf,
  jointsOn,
  recountTurns,
  lineSpecOf,
  linesOn,
  basisOf,
  originOf,
  placeOf,
  recipeOf,
  seaIn,
  seaWindIn,
  settingsIn,
  specOf,
  stateOf,
  sunIn,
  tierCountsIn,
  wavesIn,
  weatherIn,
} from './state.js';
export { coverEdges, eyeOf, holdCamera, reframe, timingsOf } from './stage.js';
export { isSmall } from './readings/quantities.js';
export { TimeRecord } from './readings/record.js';
export { PLOTTED } from './readings/logbook.js';
export { GIVES_AWAY, hides, hidesControl, hidesNames, nameIn } from './lab.js';

// For saving one.
export { atlasesOf, bakeWarnings } from './atlases.js';
export { partsFor } from './needed-parts.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./set-aside.js').SetAside} SetAside */
/** What the playground loads for its Trials tab. @typedef {typeof import('../trials/index.js')} Trials */
/** @typedef {import('./api.js').PlimsollSeaElement} PlimsollSeaElement */
