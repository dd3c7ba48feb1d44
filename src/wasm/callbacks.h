/* A host's functions have no address in wasm, so the import module imports two and wraps them. */
#ifndef PLIMSOLL_WASM_CALLBACKS_H
#define PLIMSOLL_WASM_CALLBACKS_H

#include "plimsoll_mesh.h"

/* They call `host.simplify(task)` and `host.progress(fraction)`. */
plimsoll_mesh_callbacks plimsoll_host_callbacks(void);

#endif
