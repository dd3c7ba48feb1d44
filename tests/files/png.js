// Writes PNG files for tests.
import { crc32 } from '@exodus/bytes/crc.js';
import { deflateSync } from 'node:zlib';

const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
}

/** One row of one `[r, g, b, a]`, which says that its numbers are linear light. */
export const linearPng = (width, rgba) =>
  Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(width), word(1), Buffer.from([8, 6, 0, 0, 0])),
    chunk('gAMA', word(100_000)),
    chunk('IDAT', deflateSync(Buffer.from([0, ...Array(width).fill(rgba).flat()]))),
    chunk('IEND'),
  ]);
