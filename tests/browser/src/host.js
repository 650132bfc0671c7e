// A static host that keeps the game at a sub-path and lets browsers cache it for a day.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

import { built } from './paths.js';

const PATH = '/games/tower/';
/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export class Host {
  folder = built('web');
  address = '';

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', this.address);
    const name = pathname.slice(PATH.length) || 'index.html';
    const bytes =
      pathname.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, {
      'content-type': type,
      'cache-control': 'max-age=86400',
    });
    response.end(bytes || undefined);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
