// Sorts a wasm module's bytes into streams of opcodes, locals, offsets and so on, which pack a tenth smaller
// than they do when mixed. src/wasm/unpack/join.c joins them again. Both take the whole file for instructions,
// so a rule that is wrong or missing costs only size.

const STREAMS = 8;
const [OPCODES, READ_LOCALS, WRITTEN_LOCALS, OFFSETS, INTEGERS, FLOATS, DOUBLES, VECTORS] =
  Array(STREAMS).keys();
const SIMD_PREFIX = 0xfd;
/** Added to the byte that follows that prefix. */
const SIMD = 256;

/**
 * What follows an opcode: perhaps a byte that is `kept` with it, and perhaps an operand for another `stream`.
 * That has a `length`, or else is LEB128.
 * @type {[first: number, last: number, { kept?: 1, stream?: number, length?: number }][]}
 */
const RULES = [
  [0x0c, 0x0d, { kept: 1 }], // br, br_if
  [0x10, 0x10, { stream: INTEGERS }], // call
  [0x20, 0x20, { stream: READ_LOCALS }],
  [0x21, 0x22, { stream: WRITTEN_LOCALS }],
  [0x28, 0x3e, { kept: 1, stream: OFFSETS }], // loads and stores, with their alignment
  [0x41, 0x42, { stream: INTEGERS }],
  [0x43, 0x43, { stream: FLOATS, length: 4 }],
  [0x44, 0x44, { stream: DOUBLES, length: 8 }],
  [SIMD + 0x00, SIMD + 0x0b, { kept: 1, stream: OFFSETS }],
  [SIMD + 0x0c, SIMD + 0x0d, { stream: VECTORS, length: 16 }], // v128.const, i8x16.shuffle
  [SIMD + 0x15, SIMD + 0x22, { kept: 1 }], // a lane
  [SIMD + 0x54, SIMD + 0x5d, { kept: 1, stream: OFFSETS }],
];

/** @param {Uint8Array} module @returns {Buffer} A `split_module`, as join.c declares it. */
export function splitStreams(module) {
  const rules = Array.from({ length: 2 * SIMD }, (_, opcode) => {
    const found = RULES.find(([first, last]) => first <= opcode && opcode <= last);
    const { kept = 0, stream = OPCODES, length = 0 } = found?.[2] ?? {};
    return [kept, stream, length];
  });
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  let at = 0;
  /** @param {number} stream */
  function moveTo(stream) {
    const byte = module[at++] ?? 0;
    streams[stream].push(byte);
    return byte;
  }
  while (at < module.length) {
    const opcode = moveTo(OPCODES);
    const [kept, stream, length] = rules[opcode === SIMD_PREFIX ? SIMD + moveTo(OPCODES) : opcode];
    if (kept) moveTo(OPCODES);
    if (length) for (let i = 0; i < length; i++) moveTo(stream);
    else if (stream !== OPCODES) while (moveTo(stream) >> 7);
  }
  const starts = Buffer.alloc(4 * STREAMS);
  streams.reduce((start, { length }, i) => (starts.writeUInt32LE(start, 4 * i), start + length), 0);
  return Buffer.concat([Buffer.from(rules.flat()), starts, ...streams.map((s) => Buffer.from(s))]);
}
