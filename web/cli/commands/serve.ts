import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';
import { UsageError } from '../exit.js';

const LOOPBACK = '127.0.0.1';

// Browsers keep saved plans by address, so the port should be the same each time. It spells SOFA on a phone.
const USUAL_PORT = 7632;

/** Serves the files of a folder to this computer alone, and gives the address. */
export async function serve(folder: string, port?: number): Promise<string> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new UsageError(`There is no built page in ${folder}. Run "npm run build".`);
  }
  const server = createServer(filesOf(await realpath(folder)));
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

function filesOf(root: string): RequestListener {
  const send = serveStatic(root, { redirect: false, fallthrough: false });
  return (request, response) => {
    const notFound = () =>
      response.headersSent
        ? response.destroy()
        : response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    void isInside(root, request.url ?? '/').then((inside) => {
      if (inside) send(request, response, notFound);
      else notFound();
    });
  };
}

/** The library refuses `..`, but would follow a link that leads outside. */
async function isInside(root: string, url: string): Promise<boolean> {
  try {
    const path = decodeURIComponent(url.split('?')[0]);
    return (await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path))).startsWith(
      root + sep,
    );
  } catch {
    return false;
  }
}
