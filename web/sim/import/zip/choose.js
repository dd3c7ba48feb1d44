// Finds the model among the licences, pictures and archives of a download.
import { refusal } from '../../errors.js';
import { MODEL_FILE } from '../../limits.js';
import { readEntries, seenFrom } from '../companions.js';
import { openArchive } from './archive.js';

/** @typedef {import('../companions.js').Entry} Entry */
/** @typedef {Entry & { depth: number }} Nested */

/** Models that we cannot read. */
const OTHER_MODEL =
  /\.(fbx|dae|blend|usd[acz]?|step|stp|iges|igs|3dm|3ds|max|skp|dxf|dwg|f3d|sldprt|scad|amf|x3d|wrl|off|gdf|c4d|m[ab]|b?gcode|rar|7z)$/i;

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
  return others.length > 0
    ? refusal('other-models', { paths: others })
    : refusal('no-model', { paths });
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
    throw refusal(model ? 'several-models' : 'no-such-model', {
      path: ['options', 'entry'],
      wanted,
      models,
    });
  }
  const [data = new Uint8Array()] = readEntries([model]);
  return {
    data,
    path: model.path,
    depth: model.depth,
    beside: entries.map((entry) => seenFrom(entry, model.path)),
  };
}
