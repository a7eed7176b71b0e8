import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Serves a folder on loopback. `pages` maps more paths to `{ body, headers }`. `admits` may refuse a
 * path, or keep it waiting.
 */
export async function serve(root, pages = {}, admits = () => true) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const path = normalize(pathname.endsWith('/') ? `${pathname}index.html` : pathname);
    const page = pages[pathname];
    const body = page?.body ?? (await readFile(join(root, path)).catch(() => null));
    const type = TYPES[extname(path)] ?? 'text/html';
    if (!(await admits(pathname)))
      return void response.writeHead(503, { 'content-type': type }).end();
    const missing = pathname === '/favicon.ico' ? 204 : 404;
    response.writeHead(body === null ? missing : 200, {
      'content-type': type,
      'access-control-allow-origin': '*',
      ...page?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
