import { serve } from '../import/serve.js';

serve(
  /** @type {any} */ (
    globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ?? globalThis
  ),
);
