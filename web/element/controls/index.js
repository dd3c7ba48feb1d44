// What a page builds its own panels from. These are gathered here, and not in the element's entry, so
// that the package's `plimsoll/element` does not load the advanced controls until a figure asks.

// Ready-made controls.
export { control } from './any.js';
export { playback } from './playback.js';
export { hydrostaticsList } from './stability.js';
export { ballastOffer, poseChips } from './verdict.js';

// For writing new ones.
export { announce, announcedSlider, ease, hasOverlay, setOverlay, showOverlay } from './binding.js';
export { changeWeight, setBallast, weightsOf } from '../ballast.js';
export { massScale } from './mass.js';
export {
  OPEN_FETCH,
  UNDRIVEN,
  byHeight,
  isSpectral,
  measuresOf,
  spectralLike,
} from '../sea-measures.js';
