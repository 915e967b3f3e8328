// A plain static host on loopback.
//   node tests/browser/server.js PORT /SUB/PATH/ FOLDER
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site under test. */
export const DIST = resolve(process.env.WALLKICK_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)));

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves `mounts`, which maps sub-paths to folders. It and the returned `headers` and `quirks` may be changed
 * while the host runs. Like GitHub Pages, the host lets browsers cache every file for ten minutes.
 * @param {Record<string, string>} mounts
 */
export async function serve(mounts, port = 0) {
  const headers = { 'cache-control': 'max-age=600' };
  const quirks = { redirectsFolders: false, spoils: /** @type {RegExp | null} */ (null) };
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(String(request.url), 'http://host');
      const path = pathname.replace(/\/$/, '/index.html');
      requests.push(path);
      if (quirks.redirectsFolders && path !== pathname) return response.writeHead(302, { location: path }).end();
      if (path.includes('/_')) throw new Error('a file for the host itself');
      const mount = Object.keys(mounts).findLast((prefix) => path.startsWith(prefix));
      if (!mount) throw new Error('outside every mount');
      const body = await readFile(join(mounts[mount], path.slice(mount.length)));
      response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream', ...headers });
      response.end(quirks.spoils?.test(path) ? '<p>' : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    mounts,
    headers,
    quirks,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [port, path, folder] = process.argv.slice(2);
  await serve({ [path]: folder }, Number(port));
}
