// The water's tables, tiles and ripples.
import { chooseTiles, readTables, ripplesOf } from '../../water/index.js';

/** @typedef {import('../frame.js').Setting} Setting */

/** @param {Setting} setting @returns {import('../../water/index.js').Sight} */
function sightOf({ sim, lens, sea, height, bodies, quality, tank }) {
  const { eye, origin, horizon, sides } = lens;
  const pixel = (2 * lens.tall) / height;
  return {
    sim,
    sea,
    bodies,
    quality,
    eye,
    origin,
    horizon,
    planes: sides.map((side) => [...side, 0]),
    pixelAt: (range) => pixel * range,
    tank: tank && { ...tank, largestCell: lens.distance / 8 },
  };
}

/** @param {Setting} setting @param {import('../../water/index.js').Tables} [spent] */
export function waterOf(setting, spent) {
  const tables = readTables(setting, spent);
  return {
    tables,
    tiles: chooseTiles(sightOf(setting), tables.wakes),
    ripples: ripplesOf(setting),
  };
}
