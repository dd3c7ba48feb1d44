#include "wasm/memory.h"

#include <stdlib.h>

void *plimsoll_alloc(size_t bytes) { return malloc(bytes ? bytes : 1); }
void plimsoll_free(void *memory) { free(memory); }

/* Emscripten would import this. Defining it lets the core load with no imports at all. */
void emscripten_notify_memory_growth(size_t index) { (void)index; }
