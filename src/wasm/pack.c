/* Packs and unpacks the core for the script-tag bundle. Four contexts, made of the bytes and the
 * wasm instructions that came before, each predict the next bit. A mixer learns how far to trust
 * them, and drives a range coder. */
#include <stdint.h>

#include "wasm/export.h"

typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));
typedef uint32_t words __attribute__((vector_size(16)));

/* web/sim/unpack.js knows this, and the first two fields. */
#define MOST_BYTES (1 << 19)
#define SLOT_BITS 18

static struct {
  uint8_t plain[MOST_BYTES];
  /* The low end of the range in base 256. After packing, the carries are still to be made. */
  uint32_t digits[MOST_BYTES];
  /* A chance from -1 to 1 in 16 bits, 12 bits of the context's hash, and a count. */
  _Alignas(64) int32_t slots[1 << SLOT_BITS];
  /* Where each hash of four bytes last ended. */
  uint32_t seen[1 << 16];
  floats weights[1 << 10][2];
  words contexts;
  uint32_t range, value, next, last, ops, left, match, run;
} model;

/* Writes a bit, or reads one if `bit` is more than 1. `salt` and `path` say which bit it is. */
__attribute__((noinline)) static uint32_t code(uint32_t bit, uint32_t salt, uint32_t path,
                                               floats *weights) {
  words hash = (model.contexts + salt) * 0x2f0b4c47, at = hash >> (32 - SLOT_BITS) ^ path;
  ints slot = {model.slots[at[0]], model.slots[at[1]], model.slots[at[2]], model.slots[at[3]]};
  ints check = (ints)(hash ^ hash >> 15) & 0xfff0;
  slot = (slot & ((slot & 0xfff0) == check)) | check;
  floats lean = __builtin_convertvector(slot >> 16, floats) * (1.0f / 32800);
  /* A float's bits are nearly its logarithm. */
  floats logit = __builtin_convertvector((ints)(1 + lean) - (ints)(1 - lean), floats) * 0x1p-23f;
  floats sum = logit * (weights[0] + 0.4f) + lean * weights[1];
  float total = (sum[0] + sum[1]) + (sum[2] + sum[3]);
  float odds = 1 + (total < -12 ? -12 : total > 12 ? 12 : total) * (0.6931f / 32);
  for (int i = 0; i < 5; i++) odds *= odds;
  float chance = odds / (1 + odds);

  for (; model.range < 1 << 22; model.range <<= 8)
    model.value = model.value << 8 | model.digits[model.next++];
  uint32_t split = (uint32_t)(int32_t)((float)(int32_t)model.range * chance);
  if (bit > 1)
    bit = model.value < split;
  else if (!bit)
    model.digits[model.next - 1] += split;
  model.value -= bit ? 0 : split;
  model.range = bit ? split : model.range - split;

  float error = (float)(int32_t)bit - chance;
  weights[0] += logit * (0.006f * error);
  weights[1] += lean * (0.04f * error);
  ints count = slot & 15;
  floats step = __builtin_convertvector((bit ? 32767 : -32767) - (slot >> 16), floats) /
                (__builtin_convertvector(count, floats) + 1.5f);
  slot += __builtin_convertvector(step, ints) * 65536 - (count < 12);
#pragma unroll
  for (int i = 0; i < 4; i++) model.slots[at[i]] = slot[i];
  return bit;
}

/* Roughly how many operands follow an opcode, counting each byte of a float. A miss only costs
 * bits. */
static uint32_t operands(uint32_t op) {
  if (op - 0x43 < 2) return 4 * (op - 0x42);
  if (op - 0x28 < 0x17) return 2;
  return op - 0xfc < 2 || op - 0x41 < 2 || (op < 0x25 && 0x1f0001301cULL >> op & 1);
}

static uint32_t simd_operands(uint32_t op) {
  if (op < 12 || op - 92 < 2) return 2;
  if (op < 14) return 16;
  return op - 84 < 8 ? 3 : op > 127 || op - 21 < 14;
}

/* Follows which instruction is in progress, and how many operands it has left. */
static void follow(uint32_t byte) {
  uint32_t op = model.ops & 255;
  if (!model.left) {
    model.ops = model.ops << 8 | byte;
    model.left = operands(byte);
  } else if (op == 0xfd) {
    model.ops ^= 0x7d ^ byte;
    model.left = simd_operands(byte);
  } else if (byte < 128 || op - 0x43 < 2 || op - 0x8c < 2) {
    model.left--;
  }
}

/* A byte is one bit if it repeats what followed the same bytes before, and otherwise nine. */
__attribute__((noinline)) static void code_byte(uint32_t at, uint32_t reading) {
  uint32_t last = model.last, left = model.left, run = model.run, op = left ? model.ops & 255 : 0;
  uint32_t guess = model.plain[model.match], byte = guess, given = model.plain[at];
  words contexts = {op, last & 255, model.ops & 0xffffff, last & 0xffff};
  model.contexts = (contexts * 0x3d4d51cb + (words){0, 1, 2, 3} + 4 * left) * 0x2c9277b5;
  if (!code(reading | (given == guess), guess, 0, model.weights[run + 16 * left])) {
    byte = 1;
    for (uint32_t place = 8, salt = 256, path = 1; place--;) {
      /* The slots for half a byte share a cache line. */
      if (place == 3) salt += byte, path = 1;
      uint32_t bit = code(reading | (given >> place & 1), salt, path,
                          model.weights[512 + 8 * (op & 63) + place]);
      byte += byte + bit;
      path += path + bit;
    }
    byte &= 255;
  }
  model.plain[at] = (uint8_t)byte;
  follow(byte);
  model.last = last << 8 | byte;
  uint32_t *seen = &model.seen[model.last * 0x2f0b4c47 >> 16];
  model.run = byte == guess ? run + (run < 15) : 0;
  model.match = model.run < 6 && *seen ? *seen : model.match + 1;
  *seen = at + 1;
}

EXPORT(at) void *pack_memory(void) { return &model; }

/* Turns `plain` into `digits`, or back, once for each instance, and returns the number of digits.
 * The first byte of a wasm module is zero, and is left out. */
EXPORT(run) uint32_t pack_run(uint32_t length, uint32_t unpacking) {
  model.range = 1;
  for (uint32_t at = 1; at < length; at++) code_byte(at, 2 * unpacking);
  return model.next;
}
