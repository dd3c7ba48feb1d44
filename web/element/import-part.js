// dist/plimsoll-import.js. The same file serves a page, as a part, and a worker.
import { serve } from '../sim/import/serve.js';

export { importMesh } from '../sim/import/index.js';

if ('importScripts' in globalThis) serve(/** @type {any} */ (globalThis));
