// Builds the site and serves it.
import { join } from 'node:path';
import { ROOT } from './run.js';
import { listen, staticFiles } from './serve.js';
import { writeSite } from './site.js';

const DEFAULT_PORT = 8080;
const { PORT } = process.env;
const folder = join(ROOT, 'build/site');
await writeSite(folder);

try {
  const { url } = await listen(staticFiles(folder), PORT ? Number(PORT) : DEFAULT_PORT).catch(
    (error) => {
      if (PORT) throw error;
      return listen(staticFiles(folder), 0);
    },
  );
  console.log(`Plimsoll is at ${url}`);
} catch (error) {
  console.error(`Could not listen on PORT=${PORT}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
