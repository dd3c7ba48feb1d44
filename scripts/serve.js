// A static file server for this machine alone.
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};

/** @param {string} folder @returns {import('node:http').RequestListener} */
export function staticFiles(folder) {
  return async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
      let path = join(folder, decodeURIComponent(pathname));
      if (!(path + sep).startsWith(folder + sep)) throw new Error('Outside the folder');
      if ((await stat(path)).isDirectory()) {
        if (!pathname.endsWith('/'))
          return void response
            .writeHead(301, { location: `./${pathname.split('/').pop()}/` })
            .end();
        path = join(path, 'index.html');
      }
      const body = await readFile(path);
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  };
}

/**
 * @param {import('node:http').RequestListener} listener
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export function listen(listener, port) {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).once('error', reject);
    server.listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, server });
    });
  });
}
