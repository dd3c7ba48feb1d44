// The mesh importer. The same file serves a page, as a part, and a worker.
import { importMesh, serve } from '../../sim/import/serve.js';
import { loadedParts } from '../script-parts.js';

loadedParts().import = { importMesh };
if ('importScripts' in globalThis) serve(/** @type {any} */ (globalThis));
