// Running out of memory outside the core.

/** JavaScript's own arrays, and the memory of a library's wasm, run out in these ways. @param {any} error */
export const isExhaustion = (error) =>
  error?.code === 'out-of-memory' ||
  (/^(Range|Runtime)Error$/.test(error?.name) &&
    /alloc|memory(?! access)|array length/i.test(error.message));
