// Writes ZIP and 3MF files for tests.
import { zipSync } from 'fflate';
import { triples } from '../meshes.js';

/** `files` gives each path its text or bytes. */
export const toZip = (files, level = 1) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])),
      { level, mtime: '2020-01-01' },
    ),
  );

const SCHEMAS = 'http://schemas.microsoft.com/3dmanufacturing';

/** `paint` gives the extra attributes of a triangle, by its index. */
export const meshXml = ({ positions, indices }, paint = () => '') =>
  `<mesh><vertices>${triples(positions)
    .map(([x, y, z]) => `<vertex x="${x}" y="${y}" z="${z}"/>\n`)
    .join('')}</vertices><triangles>${triples(indices)
    .map(([a, b, c], i) => `<triangle v1="${a}" v2="${b}" v3="${c}" ${paint(i)}/>\n`)
    .join('')}</triangles></mesh>`;

export const modelXml = (resources, build = '<item objectid="1"/>', attributes = 'unit="meter"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<model ${attributes} xmlns="${SCHEMAS}/core/2015/02" xmlns:m="${SCHEMAS}/material/2015/02"
  xmlns:p="${SCHEMAS}/production/2015/06" xmlns:b="${SCHEMAS}/beamlattice/2017/02">
<resources>${resources}</resources><build>${build}</build></model>`;

export const packageOf = (model, more = {}, start = '3D/3dmodel.model') => ({
  '_rels/.rels': `<Relationships><Relationship Id="a" Target="/${start}" Type="${SCHEMAS}/2013/01/3dmodel"/></Relationships>`,
  [start]: model,
  ...more,
});

export const to3mf = (mesh, attributes) =>
  toZip(packageOf(modelXml(`<object id="1">${meshXml(mesh)}</object>`, undefined, attributes)));
