#include "wasm/callbacks.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#else
#define IMPORT(name)
#endif

IMPORT(simplify) uint32_t host_simplify(const plimsoll_simplification *task);
IMPORT(progress) void host_progress(double fraction);

static uint32_t simplify(void *context, const plimsoll_simplification *task) {
  (void)context;
  return host_simplify(task);
}

static void progress(void *context, double fraction) {
  (void)context;
  host_progress(fraction);
}

plimsoll_mesh_callbacks plimsoll_host_callbacks(void) {
  return (plimsoll_mesh_callbacks){.simplify = simplify, .progress = progress};
}
