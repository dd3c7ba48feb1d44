// What a slicer's project says of its parts. A modifier or a support blocker is a mesh like any
// other, and only the slicer's own settings tell that it is not printed.
import { decodeText } from '../../encoding.js';
import { readTags } from './xml.js';

/** An `aid` only guides the slicer, a `negative` is cut out of the rest, and `off` is switched off. @typedef {'part' | 'aid' | 'negative' | 'off'} Role */
/** @typedef {{ first: number, last: number, role: Role }} Range Of an object's triangles. */
/** @typedef {{ id: string, role: Role }} Listed A component. */
/** @typedef {import('./model.js').Reference} Reference */

/** PrusaSlicer 2 and SuperSlicer, Bambu Studio and OrcaSlicer, and PrusaSlicer 3 write these. */
export const SETTINGS =
  /^Metadata\/((Slic3r_PE_model|SuperSlicer_model|model_settings)\.config|PrusaSlicer3_project\.json)$/i;

/** The words of Prusa's family and of Bambu's. @param {string} [type] @returns {Role} */
function roleOf(type = 'ModelPart') {
  if (['ModelPart', 'normal_part'].includes(type)) return 'part';
  return ['NegativeVolume', 'negative_part'].includes(type) ? 'negative' : 'aid';
}

/** Cura keeps its settings in the model, on each object. @param {string} name @param {string} value */
export const isCuraAid = (name, value) =>
  /(^|:)(anti_overhang|support|infill|cutting)_mesh$/.test(name) && /^\s*(true|1)\s*$/i.test(value);

/** Its ids are those of the root model. */
const emptyProject = () => ({
  /** By object, from PrusaSlicer 2. @type {Map<string, Range[]>} */
  ranges: new Map(),
  /** By object, from Bambu Studio. @type {Map<string, Listed[]>} */
  parts: new Map(),
  /** By component, from PrusaSlicer 3. @type {Map<string, Role>} */
  volumes: new Map(),
  /** Places in the build, likewise. @type {Set<number>} */
  switchedOff: new Set(),
  damaged: 0,
});
/** @typedef {ReturnType<typeof emptyProject>} Project */

/** @param {Project} project @param {Uint8Array} bytes @param {string} path */
function readConfig(project, bytes, path) {
  /** @type {Range[]} */
  let ranges = [];
  /** @type {Listed[]} */
  let parts = [];
  let opened = '';
  readTags(bytes, path, {
    object({ id = '' }) {
      [ranges, parts] = [[], []];
      opened = id;
    },
    volume({ firstid, lastid }) {
      ranges.push({ first: Number(firstid), last: Number(lastid), role: 'part' });
      project.ranges.set(opened, ranges);
    },
    part({ id = '', subtype }) {
      parts.push({ id, role: roleOf(subtype) });
      project.parts.set(opened, parts);
    },
    metadata({ key, value }) {
      const range = ranges.at(-1);
      if (range && key === 'volume_type') range.role = roleOf(value);
      // Slic3r PE had only this flag, and its successors write both.
      if (range?.role === 'part' && key === 'modifier' && value === '1') range.role = 'aid';
    },
  });
}

/** @param {Project} project @param {Uint8Array} bytes */
function readJson(project, bytes) {
  try {
    for (const { volumes, instances } of JSON.parse(decodeText(bytes)).objects ?? []) {
      for (const { id, type } of volumes ?? []) project.volumes.set(String(id), roleOf(type));
      for (const { ord, printable } of instances ?? [])
        if (printable === false) project.switchedOff.add(ord);
    }
  } catch {
    project.damaged++;
  }
}

/** @param {[path: string, bytes: Uint8Array][]} files */
export function readProject(files) {
  const project = emptyProject();
  for (const [path, bytes] of files) {
    if (path.endsWith('.json')) readJson(project, bytes);
    else readConfig(project, bytes, path);
  }
  return project;
}

/**
 * What the project says of each of an object's components, if anything. Copies of a part share its
 * id, so Bambu Studio goes by their order, and by the id only where the two lists disagree.
 * @param {Project} project @param {string} id @param {Reference[]} components
 */
export function rolesIn({ parts, volumes }, id, components) {
  const listed = parts.get(id) ?? [];
  const firsts = new Map(listed.toReversed().map((part) => [part.id, part]));
  return components.map(
    ({ id: own }, i) =>
      (listed[i]?.id === own ? listed[i] : firsts.get(own))?.role ?? volumes.get(own),
  );
}
