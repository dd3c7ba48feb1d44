// Damaged copies of sound files, for the readers that are in JavaScript.
import { unzipSync } from 'fflate';
import { CASES, GREEN_PNG, caseFile } from '../files/cases.js';
import { toPackedGlb } from '../files/gltf.js';
import { meshXml, modelXml, packageOf, toZip } from '../files/zip.js';
import { box, toObj, torus } from '../meshes.js';

const VALUES = [-1, 0, 1, 2, 3, 4, 5, 6, 0.5, 36, 5121, 5123, 1e9, 4e9, 1e308, null, true, '', 'a'];
const ODD = [...VALUES, [], {}, [0], [0, 0, 0], '__proto__', 'length', 'VEC4', 'data:,'];

/** A seeded source of choices. */
export function dice(seed) {
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

function withBytesChanged(file, { below, pick }) {
  const bytes = Buffer.from(file);
  for (let i = below(4); i >= 0; i--) bytes[below(bytes.length)] = pick([0, 1, 255, below(256)]);
  return below(10) === 0 ? bytes.subarray(0, below(bytes.length)) : bytes;
}

/** Replaces, drops or repeats some quoted values, words or tags. */
function withTextChanged(file, { below, pick }) {
  const parts = Buffer.from(file)
    .toString()
    .split(/("[^"]*"|<\w[^<>]*\/>|(?<=\s)[\w./]+$)/m);
  for (let i = below(3); i >= 0; i--) {
    const at = below(parts.length) | 1;
    parts[at] = pick([`"${pick(ODD)}"`, '', pick(parts), `${parts[at]}`.repeat(2)]);
  }
  return parts.join('');
}

function withJsonChanged(text, { below, pick }) {
  const json = JSON.parse(text);
  for (let i = below(3); i >= 0; i--) {
    const slots = [];
    JSON.stringify(json, function (key, value) {
      if (key) slots.push([this, key]);
      return value;
    });
    const [[parent, key], [other, otherKey]] = [pick(slots), pick(slots)];
    parent[key] = structuredClone(pick([pick(ODD), pick(ODD), undefined, other[otherKey]]));
  }
  return Buffer.from(JSON.stringify(json));
}

function gltfMutant(file, random) {
  if (file[0] !== 'g'.charCodeAt(0)) return withJsonChanged(file, random);
  const end = 20 + file.readUInt32LE(12);
  if (random.below(3) === 0)
    return Buffer.concat([file.subarray(0, end), withBytesChanged(file.subarray(end), random)]);
  const text = withJsonChanged(file.subarray(20, end), random);
  const glb = Buffer.concat([file.subarray(0, 20), text, file.subarray(end)]);
  glb.writeUInt32LE(glb.length, 8);
  glb.writeUInt32LE(text.length, 12);
  return glb;
}

function withEntryChanged(files, random) {
  const path = random.pick(Object.keys(files));
  return toZip({ ...files, [path]: withTextChanged(files[path], random) }, 0);
}

const PROJECT = packageOf(
  modelXml(
    `<basematerials id="7"><base displaycolor="#FF0000"/></basematerials>
    <m:texture2d id="4" path="/a.png"/><m:texture2dgroup id="5" texid="4"><m:tex2coord u="0" v="1"/></m:texture2dgroup>
    <m:multiproperties id="6" pids="7 5"><m:multi pindices="0 0"/></m:multiproperties>
    <object id="2" pid="7" pindex="0">${meshXml(box(), (i) => `pid="${5 + (i % 3)}" p1="0"`)}</object>
    <object id="1"><components><component objectid="2" transform="1 0 0 0 1 0 0 0 1 9 0 0"/>
    <component objectid="3" p:path="/3D/a.model"/></components></object>`,
  ),
  {
    '3D/a.model': modelXml(`<object id="3" type="model">${meshXml(box())}</object>`, ''),
    'a.png': GREEN_PNG,
    'Metadata/model_settings.config':
      '<config><object id="2"><part id="2" subtype="normal_part"/><volume firstid="0" lastid="1"><metadata key="volume_type" value="ModelPart"/></volume></object></config>',
  },
);

const DOWNLOAD = {
  'a/b.obj': `mtllib b.mtl\nusemtl m\n${toObj(box())}usemtl n\nf 1 2 3\n`,
  'a/b.mtl': 'newmtl m\nKd 1 0.5 0\nmap_Kd -s 1 1 1 ../c.png\nnewmtl n\nKd 1\n',
  'c.png': GREEN_PNG,
};

/** For each target, a function from `dice` to a file. */
export async function mutators() {
  const gltfs = [
    ...CASES.filter(({ file }) => /\.gl(b|tf)$/.test(file)).map(({ file }) => caseFile(file)),
    await toPackedGlb(torus(2, 1, 5, 5), 'draco'),
  ];
  const packages = [PROJECT, unzipSync(caseFile('plate.3mf'))];
  const zips = [
    toZip(DOWNLOAD),
    toZip({ 'a.zip': toZip(DOWNLOAD, 0) }, 0),
    caseFile('download.zip'),
  ];
  return {
    gltf: (random) => gltfMutant(random.pick(gltfs), random),
    '3mf': (random) => withEntryChanged(random.pick(packages), random),
    zip: (random) =>
      random.below(2)
        ? withBytesChanged(random.pick(zips), random)
        : withEntryChanged(DOWNLOAD, random),
  };
}

const REFUSALS =
  /^(malformed-mesh|nothing-to-float|unknown-format|too-large|invalid-value|several-models)$/;

/** Throws unless the file gives a finite solid, or a refusal in our own words. */
export async function checkImport(importMesh, file) {
  const request = {
    data: new Uint8Array(file),
    files: {},
    options: {},
    drawn: true,
    stored: false,
  };
  const result = await importMesh(request, () => {}).catch((error) => error);
  if (result instanceof Error ? !REFUSALS.test(result.code) : !(result.solid.volume < Infinity))
    throw new Error(`The import gave ${result.stack ?? result.solid.volume}`);
}
