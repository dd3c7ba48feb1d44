/* A decoder for the core in a script tag. A library's would add 8 kB more to every figure's
 * download. It reads only what scripts/pack/core.js has packed, a bare LZMA stream with lc=2, lp=0
 * and pb=0, so it checks nothing. */
#include <stdbool.h>
#include <stdint.h>

/* A state says what the last few symbols were. In the first seven, the last was a literal. */
enum { STATES = 12, AFTER_LITERAL = 7 };

/* How much likelier than even a 0 is, in 2,048ths. So a model starts as all zeros. */
typedef int16_t odds;

typedef struct length_model {
  odds is_over_9, is_over_17, low[8], middle[8], high[256];
} length_model;

typedef struct decoder {
  const uint8_t *input;
  uint32_t range, code, state;
  uint32_t recent[4]; /* the last matches' distances, less 1, with the latest first */
  odds is_match[STATES], is_repeat[STATES], is_older[3][STATES], is_long[STATES];
  odds slots[4][64], near_bits[128], far_bits[16];
  length_model lengths, repeat_lengths;
  odds literals[4][3 * 256];
} decoder;

static void refill(decoder *d) {
  if (d->range >> 24) return;
  d->range <<= 8;
  d->code = d->code << 8 | *d->input++;
}

/* It uses masks, since a branch on the bit would be mispredicted. */
static uint32_t bit(decoder *d, odds *model) {
  refill(d);
  const uint32_t chance = (uint32_t)(1024 + *model), bound = (d->range >> 11) * chance;
  const uint32_t one = d->code >= bound, mask = 0 - one;
  d->code -= bound & mask;
  d->range = bound + ((d->range - 2 * bound) & mask);
  *model = (odds)(*model + (((2048 - chance) >> 5) & ~mask) - ((chance >> 5) & mask));
  return one;
}

/* A number, from its highest bit down. */
static uint32_t tree(decoder *d, odds *model, uint32_t bits) {
  uint32_t node = 1;
  while (!(node >> bits)) node = 2 * node + bit(d, &model[node]);
  return node - (1u << bits);
}

/* A number, from its lowest bit up. */
static uint32_t reversed_tree(decoder *d, odds *model, uint32_t bits) {
  uint32_t value = 0;
  for (uint32_t i = 0, node = 1; i < bits; i++) {
    node = 2 * node + bit(d, &model[node]);
    value |= (node & 1) << i;
  }
  return value;
}

static uint32_t length_from(decoder *d, length_model *model) {
  if (!bit(d, &model->is_over_9)) return 2 + tree(d, model->low, 3);
  if (!bit(d, &model->is_over_17)) return 10 + tree(d, model->middle, 3);
  return 18 + tree(d, model->high, 8);
}

static uint32_t distance_for(decoder *d, uint32_t length) {
  const uint32_t slot = tree(d, d->slots[length < 5 ? length - 2 : 3], 6);
  if (slot < 4) return slot;
  uint32_t bits = slot / 2 - 1, distance = (2 | (slot & 1)) << bits;
  if (slot < 14) return distance + reversed_tree(d, &d->near_bits[distance - slot], bits);
  while (bits-- > 4) {
    refill(d);
    d->range >>= 1;
    const uint32_t one = d->code >= d->range;
    d->code -= one * d->range;
    distance += one << bits;
  }
  return distance + reversed_tree(d, d->far_bits, 4);
}

/* After a match, the byte that it would have gone on with is a guide, for as long as they agree. */
static uint8_t literal(decoder *d, const uint8_t *at) {
  odds *model = d->literals[at[-1] >> 6];
  uint32_t node = 1;
  bool agrees = d->state >= AFTER_LITERAL;
  for (uint32_t guide = *(at - d->recent[0] - 1); agrees && node < 256; guide <<= 1) {
    const uint32_t guess = (guide >> 7) & 1;
    node = 2 * node + bit(d, &model[256 * (1 + guess) + node]);
    agrees = (node & 1) == guess;
  }
  while (node < 256) node = 2 * node + bit(d, &model[node]);
  d->state -= d->state < 4 ? d->state : d->state < 10 ? 3 : 6;
  return (uint8_t)node;
}

/* Returns its length, and puts its distance first in `recent`. */
static uint32_t match(decoder *d) {
  const uint32_t state = d->state;
  uint32_t length = 1, age = 0, distance = d->recent[0];
  if (bit(d, &d->is_repeat[state])) {
    while (age < 3 && bit(d, &d->is_older[age][state])) distance = d->recent[++age];
    if (age > 0 || bit(d, &d->is_long[state])) length = length_from(d, &d->repeat_lengths);
    d->state = state >= AFTER_LITERAL ? 11 : length > 1 ? 8 : 9;
  } else {
    length = length_from(d, &d->lengths);
    distance = distance_for(d, length);
    age = 3;
    d->state = state >= AFTER_LITERAL ? 10 : 7;
  }
  for (; age > 0; age--) d->recent[age] = d->recent[age - 1];
  d->recent[0] = distance;
  return length;
}

/* The byte before `output` must be 0. */
void lzma_decode(const uint8_t *input, uint8_t *output, uint32_t size) {
  decoder d = {.input = input + 5, .range = UINT32_MAX};
  for (int i = 1; i < 5; i++) d.code = d.code << 8 | input[i];
  for (uint8_t *at = output; at < output + size;) {
    if (bit(&d, &d.is_match[d.state])) {
      for (uint32_t left = match(&d); left > 0; left--, at++) *at = *(at - d.recent[0] - 1);
    } else {
      *at = literal(&d, at);
      at++;
    }
  }
}
