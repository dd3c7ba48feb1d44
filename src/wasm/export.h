#ifndef PLIMSOLL_WASM_EXPORT_H
#define PLIMSOLL_WASM_EXPORT_H

#ifdef __wasm__
#define EXPORT(name) __attribute__((used, export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#else
#define IMPORT(name)
#define EXPORT(name)
#endif

/* For web/sim alone. These change without notice. */
#define PRIVATE(name) EXPORT(plimsoll_private_##name)

#endif
