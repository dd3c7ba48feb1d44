import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { PACKER, pack } from '../../../scripts/pack.js';
import { MOST_BYTES, unpack } from '../../../web/sim/unpack.js';
import { random } from '../../reference.js';

const core = readFileSync(new URL('../../../web/sim/plimsoll.wasm', import.meta.url));
const next = random(1);

test.each([
  ['the core', core],
  ['one byte', Buffer.alloc(1)],
  ['zeros', Buffer.alloc(MOST_BYTES)],
  ['a surprise after a long run', Buffer.alloc(50_000, 255).fill(0, 0, 40_000)],
  ['noise', Buffer.from(Array.from({ length: 50_000 }, (_, i) => i && 256 * next()))],
])('packing and unpacking gives back %s', async (_, bytes) => {
  expect(bytes.equals(await unpack(PACKER, await pack(bytes), bytes.length))).toBe(true);
});

test('the packed core and its unpacker are 15% smaller than the deflated core', async () => {
  const size = (await pack(core)).length + PACKER.length;
  expect(size).toBeLessThan(0.85 * deflateSync(core, { level: 9 }).length);
});

test('a module that is too large is refused', () =>
  expect(pack(Buffer.alloc(MOST_BYTES + 1))).rejects.toThrow(/at most/));
