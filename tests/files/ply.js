// Writes PLY files for tests.
import { triples } from '../meshes.js';

const WRITERS = {
  char: ['setInt8', 1],
  uchar: ['setUint8', 1],
  short: ['setInt16', 2],
  ushort: ['setUint16', 2],
  int: ['setInt32', 4],
  uint: ['setUint32', 4],
  float: ['setFloat32', 4],
  double: ['setFloat64', 8],
};

export const PLY_FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian'];

/**
 * `elements` gives each name its properties, such as "float x" or "list uchar int vertex_indices",
 * and its rows.
 */
export function writePly(elements, format = 'ascii', remarks = []) {
  const header = ['ply', `format ${format} 1.0`, ...remarks];
  const rows = Object.entries(elements).flatMap(([name, { properties, rows: values }]) => {
    header.push(`element ${name} ${values.length}`, ...properties.map((p) => `property ${p}`));
    const types = properties.map((property) => property.split(' '));
    return values.map((row) =>
      types.flatMap(([type, length, item], i) =>
        type === 'list'
          ? [[length, row[i].length], ...row[i].map((value) => [item, value])]
          : [[type, row[i]]],
      ),
    );
  });
  const head = Buffer.from(`${header.join('\n')}\nend_header\n`);
  if (format === 'ascii') {
    const lines = rows.map((row) => `${row.map(([, value]) => value).join(' ')}\n`);
    return Buffer.concat([head, Buffer.from(lines.join(''))]);
  }
  const values = rows.flat();
  const view = new DataView(new ArrayBuffer(8 * values.length));
  let at = 0;
  for (const [type, value] of values) {
    view[WRITERS[type][0]](at, value, format === 'binary_little_endian');
    at += WRITERS[type][1];
  }
  return Buffer.concat([head, Buffer.from(view.buffer, 0, at)]);
}

export const plyElements = ({ positions, indices }) => ({
  vertex: { properties: ['float x', 'float y', 'float z'], rows: triples(positions) },
  face: { properties: ['list uchar int vertex_indices'], rows: triples(indices).map((t) => [t]) },
});

export const toPly = (mesh, format) => writePly(plyElements(mesh), format);

/** The element with more properties, whose values `valuesOf` gives for each row. */
export const widened = ({ properties, rows }, more, valuesOf) => ({
  properties: [...properties, ...more],
  rows: rows.map((row, i) => [...row, ...valuesOf(row, i)]),
});
