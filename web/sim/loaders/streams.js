// A wasm module's bytes, sorted into streams of opcodes, locals, offsets and so on. Those deflate a fifth
// smaller than they do when mixed. The whole file is taken for instructions, so a rule that is wrong or
// missing costs only size.

const STREAMS = 8;
const [OPCODES, READ_LOCALS, WRITTEN_LOCALS, OFFSETS, INTEGERS, FLOATS, DOUBLES, VECTORS] =
  Array(STREAMS).keys();
const SIMD_PREFIX = 0xfd;
/** Added to the byte that follows that prefix. */
const SIMD = 256;

/**
 * What follows a range of opcodes: perhaps a byte that is `kept` with them, and perhaps an operand for
 * another `stream`. That has a `length`, or else is LEB128.
 * @type {[first: number, last: number, kept: 0 | 1, stream?: number, length?: number][]}
 */
const RULES = [
  [0x0c, 0x0d, 1], // br, br_if
  [0x10, 0x10, 0, INTEGERS], // call
  [0x20, 0x20, 0, READ_LOCALS],
  [0x21, 0x22, 0, WRITTEN_LOCALS],
  [0x28, 0x3e, 1, OFFSETS], // loads and stores, with their alignment
  [0x41, 0x42, 0, INTEGERS],
  [0x43, 0x43, 0, FLOATS, 4],
  [0x44, 0x44, 0, DOUBLES, 8],
  [SIMD + 0x00, SIMD + 0x0b, 1, OFFSETS],
  [SIMD + 0x0c, SIMD + 0x0d, 0, VECTORS, 16], // v128.const, i8x16.shuffle
  [SIMD + 0x15, SIMD + 0x22, 1], // a lane
  [SIMD + 0x54, SIMD + 0x5d, 1, OFFSETS],
];

/**
 * Goes through a module's instructions. The last may run past its end.
 * @param {number} size @param {(stream: number, at: number) => number} move Takes a byte to or from its stream, and returns it.
 */
function walk(size, move) {
  const [keeps, streams, lengths] = [0, 0, 0].map(() => new Uint8Array(2 * SIMD));
  for (const [first, last, ...rule] of RULES)
    [keeps, streams, lengths].forEach((table, i) => table.fill(rule[i] ?? 0, first, last + 1));
  for (let at = 0; at < size;) {
    let opcode = move(OPCODES, at++);
    if (opcode === SIMD_PREFIX) opcode = SIMD + move(OPCODES, at++);
    if (keeps[opcode]) move(OPCODES, at++);
    const stream = streams[opcode];
    let left = lengths[opcode];
    for (let more = stream !== OPCODES; more;) {
      const byte = move(stream, at++);
      more = left ? --left > 0 : byte > 127;
    }
  }
}

/** @param {Uint8Array} module @returns {Uint8Array} Its size and the start of each stream, and then those. */
export function splitStreams(module) {
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  walk(module.length, (stream, at) => (streams[stream].push(module[at] ?? 0), module[at] ?? 0));
  const starts = [4 * (1 + STREAMS)];
  for (const { length } of streams.slice(0, -1)) starts.push(starts[starts.length - 1] + length);
  const header = new Uint8Array(Uint32Array.of(module.length, ...starts).buffer);
  return Uint8Array.from([[...header], ...streams].flat());
}

/** @param {Uint8Array<ArrayBuffer>} split */
export function joinStreams(split) {
  const [size, ...starts] = new Uint32Array(split.slice(0, 4 * (1 + STREAMS)).buffer);
  const [module, next] = [new Uint8Array(size), Int32Array.from(starts)];
  walk(size, (stream, at) => (module[at] = split[next[stream]++]));
  return module;
}
