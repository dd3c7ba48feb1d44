// A compact scene holds each file once, in `meshes`, and its bodies have `mesh: { ref: index }`.
import { check, invalid, isObject } from './check.js';

/** @typedef {import('../api.js').Scene} Scene */

/** A function that gives equal meshes one short key. It copies none of their files, as JSON would. */
export function meshKeys() {
  /** @type {Map<unknown, number>} */
  const ids = new Map();
  /** @param {unknown} file */
  const idOf = (file) => (ids.has(file) ? ids : ids.set(file, ids.size)).get(file);
  return (/** @type {Record<string, any>} */ { data, files = {}, ...rest }) =>
    JSON.stringify([
      idOf(data),
      Object.entries(files).map(([name, file]) => [name, idOf(file)]),
      rest,
    ]);
}

/** @param {any} mesh */
function split({ sample, url, data, files, ...options }) {
  const given = Object.entries({ sample, url, data, files }).filter(
    ([, value]) => value !== undefined,
  );
  return { file: given.length > 0 && Object.fromEntries(given), options };
}

/** The options go with a file, unless its bodies read it in different ways. @param {Scene} scene @returns {Scene} */
export function compacted({ bodies = [], ...scene }) {
  const keyOf = meshKeys();
  /** @type {Map<string, { ref: number, mesh: any, file: any, ways: Set<string> }>} */
  const files = new Map();
  const uses = bodies.map(({ mesh }) => {
    const { file, options } = split(mesh);
    if (!file) return undefined;
    const key = keyOf(file);
    const held = files.get(key) ?? { ref: files.size, mesh, file, ways: new Set() };
    files.set(key, held);
    held.ways.add(JSON.stringify(options));
    return { held, options };
  });
  const meshes = [...files.values()].map(({ mesh, file, ways }) => (ways.size === 1 ? mesh : file));
  return {
    ...scene,
    ...(meshes.length > 0 && { meshes }),
    bodies: bodies.map((body, i) => {
      const { held, options } = uses[i] ?? {};
      return held ? { ...body, mesh: { ref: held.ref, ...(held.ways.size > 1 && options) } } : body;
    }),
  };
}

/** The scene with no `meshes` or `ref`. The rest of it is not checked. @param {unknown} scene @param {import('./check.js').Field} field Of `meshes`. */
export function withFilesInline(scene, field) {
  if (!isObject(scene)) return scene;
  const { meshes: given = [], ...rest } = scene;
  const meshes = check(field, given, ['scene', 'meshes']);
  if (!Array.isArray(rest.bodies)) return rest;
  const bodies = Array.from(rest.bodies, (body, i) => {
    if (body?.mesh?.ref === undefined) return body;
    const { ref, ...options } = body.mesh;
    if (Number.isInteger(ref) && meshes[ref])
      return { ...body, mesh: { ...meshes[ref], ...options } };
    throw invalid(['scene', 'bodies', i, 'mesh', 'ref'], 'ref-index', ref, {
      count: meshes.length,
    });
  });
  return { ...rest, bodies };
}
