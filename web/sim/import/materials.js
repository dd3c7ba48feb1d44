// The colours and textures of an OBJ file, from the files that came along with it.
import { decodeText } from '../encoding.js';

/** @typedef {Record<string, Uint8Array>} Files */

/** @param {string} path */
const baseName = (path) => path.toLowerCase().split(/[\\/]/).pop() ?? '';

/**
 * Finds a file by name alone, since the paths in a mesh are those of its author's machine.
 * @param {Files} files
 * @returns {(path: string) => Uint8Array | undefined} The path may follow an MTL statement's options.
 */
export function companionIn(files) {
  const named = Object.entries(files).map(([name, bytes]) => ({ name: baseName(name), bytes }));
  return (path) => named.find(({ name }) => ` ${baseName(path)}`.endsWith(` ${name}`))?.bytes;
}

/** @param {Files} files */
function readLibraries(files) {
  /** @type {Map<string, import('../mesh.js').Paint>} */
  const materials = new Map();
  const companion = companionIn(files);
  for (const name of Object.keys(files).filter((file) => /\.mtl$/i.test(file))) {
    /** @type {import('../mesh.js').Paint} */
    let paint = {};
    for (const line of decodeText(files[name]).split(/[\r\n]+/)) {
      const [, word = '', rest] = /^(\S+)\s+(.*)/.exec(line.trim()) ?? [];
      if (/^newmtl$/i.test(word)) materials.set(rest, (paint = {}));
      if (/^map_Kd$/i.test(word)) paint.image = companion(rest);
      if (!/^Kd$/i.test(word)) continue;
      const [red, green = red, blue = red] = rest
        .split(/\s+/)
        .map((part) => parseFloat(part.replace(',', '.')));
      if (red + green + blue >= 0) paint.color = [red, green, blue];
    }
  }
  return materials;
}

/** @param {import('../wasm/types.js').MaterialRun[]} runs @param {Files} files @returns {import('../mesh.js').Run[]} */
export function objRuns(runs, files) {
  const materials = readLibraries(files);
  if (materials.size === 0) return [];
  return runs.map(({ first, name }) => {
    const { color, image } = materials.get(decodeText(name).trim()) ?? {};
    // Exporters write any Kd beside a texture, often black, so the texture stands alone.
    return { first, ...(image ? { image } : { color }) };
  });
}
