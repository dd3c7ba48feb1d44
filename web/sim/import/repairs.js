// What the repair did, in plain words.
import { counted } from '../messages/phrases.js';
import { MAX_HOLLOWS } from '../wasm/structs.js';

/** @type {(count: number, one: string, many?: string) => string} */
const some = (count, one, many = `${one}s`) => `${counted(count)} ${count === 1 ? one : many}`;

/** @typedef {keyof import('../wasm/types.js').Repairs} Kind */

/** @type {Record<Kind, (count: number) => string>} */
const REPAIRS = {
  welded: (n) => `Joined ${some(n, 'vertex', 'vertices')} that repeated another.`,
  stitched: (n) => `Closed small gaps along seams, at ${some(n, 'point')}.`,
  degenerate: (n) => `Dropped ${some(n, 'sliver')} with next to no area.`,
  doubled: (n) => `Dropped ${some(n, 'doubled triangle')}.`,
  flipped: (n) => `Turned ${some(n, 'triangle')} that faced the wrong way.`,
  holes: (n) => `Capped ${some(n, 'hole')}.`,
  rims: (n) => `Closed ${some(n, 'large opening')} at the rim, as a deck would.`,
  sheets: (n) => `Gave no volume to ${some(n, 'thin sheet')}, such as a sail or a flag.`,
  cavities: (n) => `Kept ${some(n, 'sealed cavity', 'sealed cavities')} hollow.`,
  enclosed: (n) => `Left out ${some(n, 'part')} lying wholly inside another.`,
  overlapping: (n) =>
    n === 1
      ? 'The surface passes through itself. Counted the overlap once.'
      : `Merged ${some(n, 'part')}, counting their overlap once.`,
  rebuilt: (n) => `Built a new outer surface round ${some(n, 'piece')} that did not join up.`,
  estimated: () => 'The volume is therefore an estimate.',
  caulked: (n) => `Kept water out of ${some(n, 'narrow gap')} between parts.`,
  dents: (n) =>
    `Left ${some(n, 'small recess', 'small recesses')} open to the sea, holding no air.`,
  untraced: (n) =>
    `Could not trace ${some(n, 'hollow')}, so the body holds no air and floats too low.`,
  lumped: (n) =>
    `Joined the ${counted(n)} smallest compartments into one, as a mesh may have ${MAX_HOLLOWS}. They flood together.`,
};

/**
 * @param {import('../wasm/types.js').Repairs} counts
 * @param {boolean} sharesVertices Whether the format can. Where not, welding is no repair.
 * @returns {import('../api.js').Repair[]}
 */
export const describeRepairs = (counts, sharesVertices) =>
  Object.entries(counts)
    .filter(([kind, count]) => count > 0 && (sharesVertices || kind !== 'welded'))
    .map(([kind, count]) => ({ kind, count, message: REPAIRS[/** @type {Kind} */ (kind)](count) }));

/** @param {number} triangles @param {number} error As a share of the volume. @returns {import('../api.js').Repair} */
export function describeLimit(triangles, error) {
  const message =
    `Limited the hull to ${counted(triangles)} triangles. Its displacement is in error by up to ` +
    `${Number((100 * error).toPrecision(2))}% of the volume.`;
  return { kind: 'simplified', count: triangles, message };
}
