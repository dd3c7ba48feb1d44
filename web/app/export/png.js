// Writes 16-bit PNG files, which a canvas cannot.
import { crc32 } from '@exodus/bytes/crc.js';
import { deflate, encodeText } from '../../sim/index.js';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {number} value */
const big = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
/** @param {Blob} source */
const bytesOf = async (source) => new Uint8Array(await source.arrayBuffer());

/** @param {string} type @param {Bytes} data */
function chunk(type, data) {
  const named = new Uint8Array(4 + data.length);
  named.set(encodeText(type));
  named.set(data, 4);
  return [Uint8Array.from(big(data.length)), named, Uint8Array.from(big(crc32(named)))];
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
