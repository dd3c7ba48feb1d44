// The 3MF reader: all that the file's build would print, as one model.
import { unescaped } from '../../encoding.js';
import { refusal } from '../../errors.js';
import { brief, counted } from '../../messages/phrases.js';
import { assemble, tally } from '../assemble.js';
import { readEntries } from '../companions.js';
import { IDENTITY, product } from '../matrices.js';
import { readModel } from './model.js';
import { piecesOf } from './shapes.js';
import { SETTINGS, readAids } from './slicers.js';
import { readTags } from './xml.js';

/** @typedef {import('../companions.js').Entry} Entry */
/** @typedef {import('./model.js').Model} Model */
/**
 * An object, with what it comes to in all.
 * @typedef {object} Branch
 * @property {import('./shapes.js').Piece[]} pieces
 * @property {{ branch: Branch, matrix: number[] }[]} children
 * @property {{ triangles: number, vertices: number, parts: number }} cost
 */

const MAX_DEPTH = 100;
const SUPPORTS = ['support', 'solidsupport', 'other'];

/** The name of a part, which is a URI that knows no case. @param {string} path */
const keyOf = (path) => unescaped(path).replaceAll('\\', '/').replace(/^\/+/, '').toLowerCase();

/** Its XML files are unpacked together, and each model is parsed when it is first named. @param {Entry[]} entries */
function openPackage(entries) {
  const texts = entries.filter(
    ({ path }) => /\.model$|^_rels\/\.rels$/i.test(path) || SETTINGS.test(path),
  );
  const files = new Map(
    readEntries(texts).map((bytes = new Uint8Array(), i) => [keyOf(texts[i].path), bytes]),
  );
  /** @type {Map<string, Model>} */
  const models = new Map();
  /** @param {string} path */
  function modelAt(path) {
    const key = keyOf(path);
    const bytes = files.get(key);
    if (!bytes) throw refusal('3mf-part', { part: brief(path) });
    const model = models.get(key) ?? readModel(bytes, path);
    models.set(key, model);
    return model;
  }
  let start = '/3D/3dmodel.model';
  const relationships = files.get('_rels/.rels');
  if (relationships)
    readTags(relationships, '_rels/.rels', {
      Relationship: ({ Type, Target }, plain) =>
        Type?.endsWith('/3dmodel') && Target && (start = plain(Target)),
    });
  return {
    root: modelAt(start),
    modelAt,
    aids: readAids([...files].filter(([path]) => SETTINGS.test(path))),
  };
}

/** The build, as a tree in which an object that stands in many places is one branch. @param {ReturnType<typeof openPackage>} file */
function growTree({ root, modelAt, aids: aidsById }) {
  const left = { unprinted: 0, negative: 0 };
  /** An object has no branch while its own components are being read. @type {Map<import('./model.js').Item, Branch | undefined>} */
  const branches = new Map();

  /** @param {Model} home @param {import('./model.js').Reference[]} references @param {Branch['pieces']} pieces @param {number} depth @returns {Branch} */
  function join(home, references, pieces, depth) {
    if (depth > MAX_DEPTH) throw refusal('3mf-depth', { limit: MAX_DEPTH });
    const children = references
      .map(({ id, path, matrix }) => ({
        branch: branchOf(path ? modelAt(path) : home, id, depth),
        matrix,
      }))
      .filter(({ branch }) => branch.cost.triangles > 0);
    const { total, add } = tally();
    for (const { shape } of pieces)
      add({ triangles: shape.indices.length / 3, vertices: shape.positions.length / 3, parts: 0 });
    for (const { branch } of children) add({ ...branch.cost, parts: branch.cost.parts + 1 });
    return { pieces, children, cost: total };
  }

  /** @param {Model} model @param {string} id @param {number} depth @returns {Branch} */
  function branchOf(model, id, depth) {
    const object = model.objects.get(id);
    if (!object) throw refusal('3mf-object', { id: brief(id), part: brief(model.path) });
    const known = branches.get(object);
    if (known) return known;
    if (branches.has(object)) throw refusal('3mf-cycle', { id: brief(id) });
    branches.set(object, undefined);
    const aids = (model === root && aidsById.get(id)) || [];
    for (const { negative } of aids) left[negative ? 'negative' : 'unprinted']++;
    const skipped = new Set(aids.map(({ part }) => part));
    const components = object.components.filter((component) => !skipped.has(component.id));
    const pieces = piecesOf(model, object, aids).filter(({ shape }) => shape.indices.length > 0);
    const branch = join(model, printedOf(model, components), pieces, depth + 1);
    branches.set(object, branch);
    return branch;
  }

  /** Those that are not supports or switched off, unless there are no others. @param {Model} home @param {import('./model.js').Reference[]} references */
  function printedOf(home, references) {
    const printed = references.filter(({ id, path, printable }) => {
      const type = (path ? modelAt(path) : home).objects.get(id)?.type ?? '';
      return printable && !SUPPORTS.includes(type);
    });
    if (printed.length === 0) return references;
    left.unprinted += references.length - printed.length;
    return printed;
  }

  return { tree: join(root, printedOf(root, root.build), [], 0), left };
}

/** @param {{ unprinted: number, negative: number }} left @returns {import('../../api.js').Repair[]} */
function notesOn({ unprinted, negative }) {
  const some = (/** @type {number} */ count) =>
    `${counted(count)} ${count === 1 ? 'part' : 'parts'}`;
  return [
    {
      kind: 'unprinted',
      count: unprinted,
      message: `Left out ${some(unprinted)} that would not be printed, such as a support or a modifier.`,
    },
    {
      kind: 'unread',
      count: negative,
      message: `Did not cut out ${some(negative)} that the slicer would subtract, so the volume is too large. Export the plate as an STL file to have it cut.`,
    },
  ].filter(({ count }) => count > 0);
}

/** @param {Entry[]} entries @param {boolean} drawn @returns {import('../assemble.js').Reading} */
export function read3mf(entries, drawn) {
  const file = openPackage(entries);
  const { tree, left } = growTree(file);
  if (tree.cost.triangles === 0) {
    const sliced = entries.some(({ path }) => /\.gcode$/i.test(path));
    throw refusal(sliced ? '3mf-sliced' : '3mf-empty');
  }

  /** @type {Map<import('./shapes.js').Piece, number[][]>} */
  const places = new Map();
  for (const queue = [{ branch: tree, matrix: IDENTITY }]; queue.length > 0;) {
    const { branch, matrix } = /** @type {(typeof queue)[0]} */ (queue.pop());
    for (const piece of branch.pieces)
      if (!places.get(piece)?.push(matrix)) places.set(piece, [matrix]);
    for (const child of branch.children.toReversed())
      queue.push({ branch: child.branch, matrix: product(matrix, child.matrix) });
  }
  const byKey = new Map(entries.map((entry) => [keyOf(entry.path), entry]));
  const images = readEntries(
    [...places.keys()].map(({ texture }) =>
      drawn && texture ? byKey.get(keyOf(texture)) : undefined,
    ),
  );
  const parts = [...places].map(([{ shape, color }, matrices], i) => ({
    shape,
    paint: { color, image: images[i] },
    copies: matrices.length,
    matrixOf: (/** @type {number} */ copy) => matrices[copy],
  }));
  return { ...assemble(parts, drawn), notes: notesOn(left), unit: file.root.unit, up: 'z' };
}
