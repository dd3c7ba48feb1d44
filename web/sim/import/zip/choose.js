// Finds the model among the licences, pictures and archives of a download.
import { PlimsollError } from '../../errors.js';
import { MODEL_FILE } from '../../limits.js';
import { readEntries, seenFrom } from '../companions.js';
import { FORMATS, brief, counted } from '../problems.js';
import { openArchive } from './archive.js';

/** @typedef {import('../companions.js').Entry} Entry */
/** @typedef {Entry & { depth: number }} Nested */

/** Models that we cannot read. */
const OTHER_MODEL =
  /\.(fbx|dae|blend|usd[acz]?|step|stp|iges|igs|3dm|3ds|max|skp|dxf|dwg|f3d|sldprt|scad|amf|x3d|wrl|off|gdf|c4d|m[ab]|b?gcode|rar|7z)$/i;
const MOST_NAMED = 20;

/** @param {string[]} paths */
function listOf(paths) {
  const more = paths.length > MOST_NAMED ? `, and ${counted(paths.length - MOST_NAMED)} more` : '';
  return paths.slice(0, MOST_NAMED).map(brief).join(', ') + more;
}

/** The entries, with those of the archives among them. @param {Entry[]} entries @param {import('./archive.js').Spent} spent @param {number} depth @returns {Nested[]} */
function flatten(entries, spent, depth) {
  const archives = entries.filter(({ path }) => /\.zip$/i.test(path));
  const inner = readEntries(archives).flatMap((bytes = new Uint8Array(), i) =>
    flatten(openArchive(bytes, spent, depth + 1), spent, depth + 1).map((entry) => ({
      ...entry,
      path: `${archives[i].path}/${entry.path}`,
    })),
  );
  return [...entries.map((entry) => ({ ...entry, depth })), ...inner];
}

/** @param {Entry[]} entries */
function noModel(entries) {
  const paths = entries.map(({ path }) => path);
  const others = paths.filter((path) => OTHER_MODEL.test(path));
  const message =
    others.length > 0
      ? `The folder or archive holds ${listOf(others)}, which Plimsoll cannot read. Export the model as ${FORMATS}.`
      : `The folder or archive holds no model in ${FORMATS} format${paths.length > 0 ? `, only ${listOf(paths)}` : ''}.`;
  return new PlimsollError('unknown-format', message);
}

/**
 * @param {Entry[]} listed @param {import('./archive.js').Spent} spent
 * @param {string} [wanted] A model's path, or its name where no other has it.
 */
export function chooseModel(listed, spent, wanted) {
  const entries = flatten(listed, spent, 1);
  const all = entries.filter(({ path }) => MODEL_FILE.test(path) && !/(^|\/)\./.test(path));
  if (all.length === 0) throw noModel(entries);
  const exact = all.filter(({ path }) => path === wanted).slice(-1);
  const named = all.filter(({ path }) => !wanted || path.endsWith(`/${wanted}`));
  const [model, rival] = exact.length > 0 ? exact : named;
  if (!model || rival) {
    const models = all.map(({ path }) => path).sort();
    const message = model
      ? `The archive holds ${counted(models.length)} models: ${listOf(models)}. Give the path of one as its "entry".`
      : `The archive has no model "${brief(wanted)}". It holds ${listOf(models)}.`;
    throw new PlimsollError(model ? 'several-models' : 'invalid-value', message, { models });
  }
  const [data = new Uint8Array()] = readEntries([model]);
  return {
    data,
    path: model.path,
    depth: model.depth,
    beside: entries.map((entry) => seenFrom(entry, model.path)),
  };
}
