// What any renderer needs in order to draw the sim's water: its GLSL, its grid and its uniforms. It
// makes no GL call and touches no DOM.
export { createFeeds } from './feeds.js';
export {
  DETAIL_TILE,
  FOAM,
  GRID,
  HASH,
  RIPPLES,
  RIPPLE_TILE,
  SCREEN,
  SURFACE,
  WAKES,
} from './glsl.js';
export { lidsOf } from './lids.js';
export { ripplesOf } from './ripples.js';
export { readTables } from './tables.js';
export { CELLS, MAX_TILES, TILE_FLOATS, chooseTiles, tileMesh } from './tiles.js';
export { overcastOf } from './weather.js';

/** @typedef {import('./tables.js').Moment} Moment */
/** @typedef {import('./tables.js').Tables} Tables */
/** @typedef {import('./feeds.js').TableShape} TableShape */
/** @typedef {import('./tiles.js').Sight} Sight */
