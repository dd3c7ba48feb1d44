#include <stddef.h>

/* Emscripten would import this. Defining it lets the core load with no imports at all. */
void emscripten_notify_memory_growth(size_t index) { (void)index; }
