/* The blocks of memory that hold one owner's state. It can save them all as bytes, and put them
 * back at the same addresses, so every pointer among them holds. For that, a block that was once
 * saved is kept until the ledger goes, and when it is freed it only waits to be used again. */
#ifndef PLIMSOLL_MEMORY_LEDGER_H
#define PLIMSOLL_MEMORY_LEDGER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ledger ledger;

/* NULL when memory runs out. */
ledger *ledger_create(void);
/* Frees every block too. */
void ledger_destroy(ledger *l);

/* Zeroed, and aligned for vectors. NULL when memory runs out. */
void *ledger_calloc(ledger *l, size_t count, size_t size);
/* A larger block with the contents of one that may be NULL, which it frees. When memory runs out it
 * returns NULL, and frees nothing. */
void *ledger_grow(ledger *l, void *memory, size_t count, size_t size);
void ledger_free(void *memory);

/* Says that only so many bytes at a block's start are state. The rest is working space, and is not
 * saved. */
void ledger_limit(void *memory, size_t bytes);

/* Returns the number of bytes, and writes them unless `out` is NULL. */
size_t ledger_save(ledger *l, unsigned char *out);
/* Takes what this ledger saved, and returns where that ends. */
const unsigned char *ledger_restore(ledger *l, const unsigned char *saved);

#endif
