import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { UsageError } from '../exit.js';

const LOOPBACK = '127.0.0.1';

// Browsers keep saved plans by address, so the port should be the same each time. It spells SOFA on a phone.
const USUAL_PORT = 7632;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

/** Serves the files of a folder to this computer alone, and gives the address. */
export async function serve(folder: string, port?: number): Promise<string> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new UsageError(`There is no built page in ${folder}. Run "npm run build".`);
  }
  const root = await realpath(folder);
  const server = createServer((request, response) => void respond(root, request, response));
  try {
    await (port === undefined
      ? listen(server, USUAL_PORT).catch(() => listen(server, 0))
      : listen(server, port));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${message})`;
    throw new UsageError(`Port ${port ?? USUAL_PORT} ${cause}. Choose another with --port or PORT.`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}

async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('Content-Type', CONTENT_TYPES['.txt']);
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end('Method not allowed\n');
    return;
  }
  const file = await readInside(root, request.url ?? '/');
  if (!file) {
    response.writeHead(404).end('Not found\n');
    return;
  }
  response.writeHead(200, { 'Content-Type': file.type, 'Content-Length': file.bytes.length }).end(file.bytes);
}

async function readInside(root: string, url: string): Promise<{ bytes: Buffer; type: string } | undefined> {
  try {
    const path = decodeURIComponent(url.split('?')[0]);
    // Judged once every `..` and link is resolved, so no spelling of a path leads outside.
    const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(root + sep)) return undefined;
    return { bytes: await readFile(file), type: CONTENT_TYPES[extname(file)] ?? 'application/octet-stream' };
  } catch {
    return undefined;
  }
}
