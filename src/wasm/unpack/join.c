/* Joins the streams that scripts/pack/split.js has split a wasm module into. The rules come with
 * them. */
#include <stdint.h>

enum { STREAMS = 8, SIMD_PREFIX = 0xfd };

/* What follows an opcode: `kept` bytes of its own stream, which is 0, and then an operand from any
 * other `stream`. That has a `length`, or else is LEB128. */
typedef struct rule {
  uint8_t kept, stream, length;
} rule;

typedef struct split_module {
  rule rules[2 * 256]; /* by opcode, and then by the byte after SIMD's prefix */
  uint32_t starts[STREAMS];
  uint8_t bytes[];
} split_module;

/* It writes whole instructions, so it may go up to 18 bytes past `size`. */
void join_streams(const split_module *split, uint8_t *output, uint32_t size) {
  const uint8_t *next[STREAMS];
  for (int i = 0; i < STREAMS; i++) next[i] = split->bytes + split->starts[i];
  for (uint8_t *at = output; at < output + size;) {
    uint32_t opcode = *at++ = *next[0]++;
    if (opcode == SIMD_PREFIX) opcode = 256 + (*at++ = *next[0]++);
    const rule r = split->rules[opcode];
    if (r.kept) *at++ = *next[0]++;
    if (!r.stream) continue;
    int left = r.length;
    do *at++ = *next[r.stream]++;
    while (r.length ? --left : at[-1] >> 7);
  }
}
