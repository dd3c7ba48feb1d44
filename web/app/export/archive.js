// Writes 16-bit PNG files, which a canvas cannot, and zip files.
import { deflate, encodeText } from '../../sim/index.js';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {...Uint8Array} pieces */
function crc32(...pieces) {
  let crc = -1;
  for (const bytes of pieces)
    for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc;
}

/** @param {number} value */
const little = (value, size = 4) =>
  Array.from({ length: size }, (_, i) => (value >>> (8 * i)) & 255);
/** @param {number} value */
const big = (value) => little(value).reverse();
/** @param {Blob} source */
const bytesOf = async (source) => new Uint8Array(await source.arrayBuffer());

/** @param {string} type @param {Bytes} data */
function chunk(type, data) {
  const name = encodeText(type);
  return [
    Uint8Array.of(...big(data.length), ...name),
    data,
    Uint8Array.from(big(crc32(name, data))),
  ];
}

/** @param {number} width @param {Uint16Array} rgb By rows from the top. */
export async function png(width, rgb) {
  const height = rgb.length / (3 * width);
  const rows = new Uint8Array(height + 2 * rgb.length);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    // With this filter, each byte is stored less that of the pixel to its left.
    rows[to++] = 1;
    for (let i = 0; i < 3 * width; i++, from++) {
      const left = i < 3 ? 0 : rgb[from - 3];
      rows[to++] = (rgb[from] >> 8) - (left >> 8);
      rows[to++] = rgb[from] - left;
    }
  }
  return bytesOf(
    new Blob([
      Uint8Array.of(137, ...encodeText('PNG\r\n\x1a\n')),
      ...chunk('IHDR', Uint8Array.of(...big(width), ...big(height), 16, 2, 0, 0, 0)),
      ...chunk('IDAT', await deflate(rows)),
      ...chunk('IEND', new Uint8Array()),
    ]),
  );
}

/** The files are stored as they are, and dated 1 January 1980. @param {Record<string, Bytes>} files */
export function zip(files) {
  /** @type {Bytes[]} */
  const parts = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const [path, data] of Object.entries(files)) {
    const name = encodeText(path);
    const fields = [20, 0, 0, 0, 0, 0, 0, 0, 33, 0, ...little(crc32(data))];
    fields.push(...little(data.length), ...little(data.length), ...little(name.length));
    const header = Uint8Array.of(80, 75, 3, 4, ...fields, ...name);
    directory.push(
      80,
      75,
      1,
      2,
      20,
      0,
      ...fields,
      ...new Uint8Array(10),
      ...little(offset),
      ...name,
    );
    parts.push(header, data);
    offset += header.length + data.length;
  }
  const count = little(Object.keys(files).length, 2);
  const end = [80, 75, 5, 6, ...little(0), ...count, ...count, ...little(directory.length)];
  return new Blob([...parts, Uint8Array.of(...directory, ...end, ...little(offset), 0, 0)]);
}
