// build: warm
#include "memory/ledger.h"

#include "math/simd.h"

/* A page that is all zeros is saved as its flag alone, so a flat wake costs nothing. */
enum { PAGE = 1024 };

/* It stands before its memory, in one of its ledger's two rings. */
typedef struct block {
  _Alignas(16) struct block *next;
  struct block *previous;
  ledger *owner;
  size_t capacity, size, state; /* bytes: that it has room for, that were asked for, and to save */
  bool saved;
} block;

struct ledger {
  block live, spare;
};

/* What is saved before each block's pages. One with no address ends them. */
typedef struct record {
  block *address;
  size_t size, state;
} record;

static block *block_of(void *memory) { return (block *)memory - 1; }

static void unlink_block(block *b) {
  b->previous->next = b->next;
  b->next->previous = b->previous;
}

static void append(block *ring, block *b) {
  b->next = ring;
  b->previous = ring->previous;
  ring->previous = b->previous->next = b;
}

ledger *ledger_create(void) {
  ledger *l = calloc_vectors(1, sizeof *l);
  if (!l) return NULL;
  l->live.next = l->live.previous = &l->live;
  l->spare.next = l->spare.previous = &l->spare;
  return l;
}

static void free_ring(block *ring) {
  for (block *b = ring->next, *next; b != ring; b = next) {
    next = b->next;
    free(b);
  }
}

void ledger_destroy(ledger *l) {
  if (!l) return;
  free_ring(&l->live);
  free_ring(&l->spare);
  free(l);
}

/* One that the size fills at least half of. */
static block *take_spare(ledger *l, size_t bytes) {
  for (block *b = l->spare.next; b != &l->spare; b = b->next) {
    if (b->capacity < bytes || b->capacity / 2 > bytes) continue;
    unlink_block(b);
    memset(b + 1, 0, bytes);
    return b;
  }
  return NULL;
}

void *ledger_calloc(ledger *l, size_t count, size_t size) {
  if (count >= SIZE_MAX / 2 / size) return NULL;
  const size_t bytes = count * size;
  block *b = take_spare(l, bytes);
  if (!b && (b = calloc_vectors(1, sizeof *b + bytes))) *b = (block){.owner = l, .capacity = bytes};
  if (!b) return NULL;
  b->size = b->state = bytes;
  append(&l->live, b);
  return b + 1;
}

void *ledger_grow(ledger *l, void *memory, size_t count, size_t size) {
  void *grown = ledger_calloc(l, count, size);
  if (!grown || !memory) return grown;
  memcpy(grown, memory, block_of(memory)->size);
  ledger_free(memory);
  return grown;
}

static void retire(block *b) {
  unlink_block(b);
  if (b->saved)
    append(&b->owner->spare, b);
  else
    free(b);
}

void ledger_free(void *memory) {
  if (memory) retire(block_of(memory));
}

void ledger_limit(void *memory, size_t bytes) { block_of(memory)->state = bytes; }

static bool is_blank(const unsigned char *page, size_t bytes) {
  if (bytes < PAGE) return false;
  for (size_t at = 0; at < PAGE; at += 8 * sizeof(u32x4)) {
    u32x4 words[8];
    memcpy(words, page + at, sizeof words);
    const u32x4 set =
        words[0] | words[1] | words[2] | words[3] | words[4] | words[5] | words[6] | words[7];
    if (set[0] | set[1] | set[2] | set[3]) return false;
  }
  return true;
}

static size_t page_at(size_t at, size_t state) { return state - at < PAGE ? state - at : PAGE; }

static size_t put(unsigned char *out, size_t at, const void *from, size_t bytes) {
  if (out) memcpy(out + at, from, bytes);
  return at + bytes;
}

size_t ledger_save(ledger *l, unsigned char *out) {
  size_t end = 0;
  for (block *b = l->live.next; b != &l->live; b = b->next) {
    b->saved |= out != NULL;
    end = put(out, end, &(record){b, b->size, b->state}, sizeof(record));
    for (size_t at = 0; at < b->state; at += PAGE) {
      const unsigned char *page = (const unsigned char *)(b + 1) + at;
      const unsigned char written = !is_blank(page, page_at(at, b->state));
      end = put(out, end, &written, 1);
      if (written) end = put(out, end, page, page_at(at, b->state));
    }
  }
  return put(out, end, &(record){0}, sizeof(record));
}

const unsigned char *ledger_restore(ledger *l, const unsigned char *saved) {
  for (block *b = l->live.next, *next; b != &l->live; b = next) {
    next = b->next;
    retire(b);
  }
  for (;;) {
    record r;
    memcpy(&r, saved, sizeof r);
    saved += sizeof r;
    if (!r.address) return saved;
    unlink_block(r.address);
    append(&l->live, r.address);
    r.address->size = r.size;
    r.address->state = r.state;
    for (size_t at = 0; at < r.state; at += PAGE) {
      unsigned char *page = (unsigned char *)(r.address + 1) + at;
      const size_t bytes = page_at(at, r.state);
      if (*saved++) {
        memcpy(page, saved, bytes);
        saved += bytes;
      } else {
        memset(page, 0, bytes);
      }
    }
  }
}
