// How the cost of a file grows with it, for each format, and what a refusal costs.
import { toGltf, toPackedGlb } from '../files/gltf.js';
import { toPly } from '../files/ply.js';
import { meshXml, modelXml, packageOf, to3mf, toZip } from '../files/zip.js';
import { box, toObj, torus } from '../meshes.js';
import { importAlone } from './importing.js';
import { report } from './measure.js';

const ring = (tenfold) => torus(2, 0.7, 200, tenfold ? 1000 : 100);
const upTo = (count) => [...Array(count).keys()];
/** Boxes that stand apart, 20 to a row. */
const places = (tenfold) =>
  upTo(tenfold ? 8000 : 800).map((i) => [i % 20, Math.floor(i / 20) % 20, Math.floor(i / 400)]);
const CUBE = box([0.8, 0.8, 0.8]);
const project = (build) =>
  toZip(packageOf(modelXml(`<object id="1">${meshXml(CUBE)}</object>`, build)));

const FILES = {
  PLY: (tenfold) => toPly(ring(tenfold), 'binary_little_endian'),
  '3MF': (tenfold) => to3mf(ring(tenfold)),
  Draco: (tenfold) => toPackedGlb(ring(tenfold), 'draco'),
  meshopt: (tenfold) => toPackedGlb(ring(tenfold), 'meshopt'),
  'ZIP, in triangles': (tenfold) => toZip({ 'a.obj': toObj(ring(tenfold)) }),
  'ZIP, in entries': (tenfold) =>
    toZip({
      ...Object.fromEntries(upTo(tenfold ? 9000 : 900).map((i) => [`maps/${i}.png`, `${i}`])),
      'a.obj': toObj(CUBE),
    }),
  'glTF, in meshes': (tenfold) =>
    toGltf(CUBE, (json) => {
      json.nodes = places(tenfold).map((translation, mesh) => ({ mesh, translation }));
      json.meshes = json.nodes.map(() => json.meshes[0]);
      delete json.scenes;
    }),
  '3MF, in items': (tenfold) =>
    project(
      places(tenfold)
        .map((place) => `<item objectid="1" transform="1 0 0 0 1 0 0 0 1 ${place.join(' ')}"/>`)
        .join(''),
    ),
};

export async function benchFormats() {
  for (const [name, write] of Object.entries(FILES)) {
    const [small, large] = [importAlone(await write(false)), importAlone(await write(true))];
    const figures = ({ time, growth }) => `${time.toFixed(0)} ms and ${growth.toFixed(0)} MB`;
    const detail = `${figures(small)}, then ${figures(large)}`;
    report(`Ten times the file: ${name}`, large.time / small.time, ['at most', 13], detail);
  }
  const bomb = importAlone(toZip({ 'a.obj': Buffer.alloc(1.1e9, '#') }));
  const detail = `${bomb.time.toFixed(0)} ms and ${bomb.growth.toFixed(0)} MB`;
  report('Refusing a ZIP of 1.1 GB, memory over 100 MB', bomb.growth / 100, ['at most', 1], detail);
}
