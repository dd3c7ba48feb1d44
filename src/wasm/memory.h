/* Memory for a host to pass arguments in. Both modules export these. */
#ifndef PLIMSOLL_WASM_MEMORY_H
#define PLIMSOLL_WASM_MEMORY_H

#include <stddef.h>

/* An address that is aligned for doubles, or NULL. */
void *plimsoll_alloc(size_t bytes);
void plimsoll_free(void *memory);

#endif
