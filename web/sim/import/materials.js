// The colours and textures of an OBJ or PLY file, from the files that came along with it.
import { decodeText } from '../encoding.js';
import { readEntries } from './companions.js';

/** @typedef {import('./companions.js').Companions} Companions */
/** @typedef {import('../wasm/types.js').MaterialRun} MaterialRun */
/** @typedef {{ library: import('./companions.js').Entry, color?: number[], map?: string }} Material */

/** An OBJ file names its libraries within this many bytes of its start. */
const PREAMBLE = 65536;

/** The MTL files, such that a later one has the better claim to a name. @param {Uint8Array} obj @param {Companions} companions */
function librariesOf(obj, { entries, find }) {
  const statements = decodeText(obj.subarray(0, PREAMBLE)).matchAll(/^mtllib[ \t]+(.*)/gim);
  const named = [...statements].map(([, name]) => find(name.trim()));
  const all = entries.filter(({ path }) => /\.mtl$/i.test(path)).reverse();
  return all.sort((a, b) => Number(named.includes(a)) - Number(named.includes(b)));
}

/** @param {import('./companions.js').Entry[]} libraries */
function readLibraries(libraries) {
  /** @type {Map<string, Material>} */
  const materials = new Map();
  readEntries(libraries).forEach((bytes = new Uint8Array(), i) => {
    const library = libraries[i];
    /** @type {Material} */
    let material = { library };
    for (const [, word, text] of decodeText(bytes).matchAll(
      /(?<!\S)(newmtl|map_Kd|Kd)[ \t]+(.*)|#.*/gi,
    )) {
      const [keyword, rest] = [word?.toLowerCase(), text?.trim()];
      if (keyword === 'newmtl') materials.set(rest, (material = { library }));
      if (keyword === 'map_kd') material.map = rest.replaceAll('"', '');
      if (keyword !== 'kd') continue;
      const [red, green = red, blue = red] = rest
        .split(/\s+/, 3)
        .map((part) => parseFloat(part.replace(',', '.')));
      if (red + green + blue >= 0) material.color = [red, green, blue];
    }
  });
  return materials;
}

/** @param {MaterialRun} run */
const nameOf = ({ name }) => decodeText(name).trim();

/** @param {(string | undefined)[]} names @param {Companions} companions */
const imagesOf = (names, { find, take, textures }) =>
  take(names.map((name) => textures.record(name, find(name ?? ''))));

/** @param {MaterialRun[]} runs @param {Uint8Array} obj @param {Companions} companions @returns {import('../mesh.js').Run[]} */
export function objRuns(runs, obj, companions) {
  if (runs.length === 0) return [];
  const materials = readLibraries(librariesOf(obj, companions));
  if (materials.size === 0) return [];
  const worn = runs.map((run) => materials.get(nameOf(run)));
  companions.take(worn.map((material) => material?.library));
  const images = imagesOf(
    worn.map((material) => material?.map),
    companions,
  );
  // Exporters write any Kd beside a texture, often black, so the texture stands alone.
  return runs.map(({ first }, i) => ({
    first,
    ...(images[i] ? { image: images[i] } : { color: worn[i]?.color }),
  }));
}

/** @param {MaterialRun[]} runs @param {Companions} companions @returns {import('../mesh.js').Run[]} */
export function plyRuns(runs, companions) {
  const images = imagesOf(runs.map(nameOf), companions);
  return runs.map(({ first }, i) => ({ first, image: images[i] }));
}
