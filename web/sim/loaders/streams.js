// A wasm module's bytes, sorted into streams of opcodes, locals, offsets and so on. Those deflate a fifth
// smaller than they do when mixed. The whole file is taken for instructions, so a rule that is wrong or
// missing costs only size.

const STREAMS = 8;
const [OPCODES, READ_LOCALS, WRITTEN_LOCALS, OFFSETS, INTEGERS, FLOATS, DOUBLES, VECTORS] =
  Array(STREAMS).keys();
const HEADER = 4 * STREAMS;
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

/** The rules as a state machine: the stream that each state's byte is in, and the state that each byte leads to. */
function machine() {
  /** @type {number[]} */
  const streams = [];
  const next = new Uint8Array(256 * 256);
  /** @type {(stream: number, then: number) => number} */
  const state = (stream, then) => {
    next.fill(then, 256 * streams.length, 256 * (streams.length + 1));
    return streams.push(stream) - 1;
  };
  const start = state(OPCODES, 0);
  next[SIMD_PREFIX] = state(OPCODES, start);
  for (const [first, last, kept, stream, length = 0] of RULES) {
    let then = start;
    for (let i = 0; i < length; i++) then = state(stream ?? OPCODES, then);
    if (stream && !length) {
      then = state(stream, start);
      next.fill(then, 256 * then + 128, 256 * (then + 1));
    }
    next.fill(kept ? state(OPCODES, then) : then, first, last + 1);
  }
  return { streams: Uint8Array.from(streams), next };
}

/** @param {Uint8Array} module @returns {Uint8Array} The start of each stream, and then those. */
export function splitStreams(module) {
  const { streams, next } = machine();
  /** @type {number[][]} */
  const sorted = Array.from({ length: STREAMS }, () => []);
  module.reduce((state, byte) => (sorted[streams[state]].push(byte), next[256 * state + byte]), 0);
  const starts = sorted.map((_, i) =>
    sorted.slice(0, i).reduce((sum, { length }) => sum + length, HEADER),
  );
  return Uint8Array.from([[...new Uint8Array(Uint32Array.from(starts).buffer)], ...sorted].flat());
}

/** @param {Uint8Array<ArrayBuffer>} split */
export function joinStreams(split) {
  const { streams, next } = machine();
  const places = new Int32Array(split.slice(0, HEADER).buffer);
  const module = new Uint8Array(split.length - HEADER);
  for (let at = 0, state = 0; at < module.length; at++)
    state = next[256 * state + (module[at] = split[places[streams[state]]++])];
  return module;
}
