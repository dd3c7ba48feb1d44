// What a slicer's project says of its parts. A modifier or a support blocker is a mesh like any
// other, and only these files tell that it is not printed.
import { readTags } from './xml.js';

/** @typedef {{ negative: boolean, part?: string, first?: number, last?: number }} Aid A component, or a range of triangles. */

/** PrusaSlicer and SuperSlicer write the first, and Bambu Studio and OrcaSlicer the second. */
export const SETTINGS = /^Metadata\/(Slic3r_PE_model|SuperSlicer_model|model_settings)\.config$/i;

/** By the id of an object in the root model. @param {[path: string, bytes: Uint8Array][]} files */
export function readAids(files) {
  /** @type {Map<string, Aid[]>} */
  const aids = new Map();
  /** @type {Aid[]} */
  let own = [];
  /** @type {{ first: number, last: number } | undefined} */
  let volume;
  for (const [path, bytes] of files) {
    readTags(bytes, path, {
      object({ id = '' }) {
        aids.set(id, (own = []));
        volume = undefined;
      },
      volume: ({ firstid, lastid }) => (volume = { first: Number(firstid), last: Number(lastid) }),
      part({ id, subtype = 'normal_part' }) {
        if (subtype !== 'normal_part')
          own.push({ part: id, negative: subtype === 'negative_part' });
      },
      metadata({ key, value }) {
        if (volume && key === 'volume_type' && value !== 'ModelPart')
          own.push({ ...volume, negative: value === 'NegativeVolume' });
      },
    });
  }
  return aids;
}
