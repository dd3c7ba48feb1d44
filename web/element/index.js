// The element's entry: <plimsoll-sea>, and what the site's pages need beyond its public properties.
export { defineElement } from './figure.js';

// Controls, and the means to write more.
export * from './controls/index.js';

// What a running figure holds.
export {
  azimuthIn,
  recipeOf,
  seaIn,
  settingsIn,
  sunIn,
  takeOut,
  tierCountsIn,
  wavesIn,
  weatherIn,
} from './state.js';
export { coverRight, eyeOf, timingsOf } from './stage.js';
export { hidesControl } from './lab.js';

// For saving one.
export { atlasesOf, bakeWarnings } from './atlases.js';
export { partsFor } from './needed-parts.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./api.js').PlimsollSeaElement} PlimsollSeaElement */
