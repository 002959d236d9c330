import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { createServer, get, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import serveStatic from 'serve-static';
import { UsageError } from '../exit.js';
import { print } from '../output/terminal.js';

const LOOPBACK = '127.0.0.1';

// Browsers keep saved plans by address, so the port should be the same each time. It spells SOFA on a phone.
const USUAL_PORT = 7632;

const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));
const ANSWER_WITHIN_MS = 3000;

const addressOf = (port: number): string => `http://${LOOPBACK}:${port}/`;

/** Serves the page to this computer only. It never tries another port, where saved plans would be missing. */
export async function serve(port = USUAL_PORT): Promise<void> {
  if (!existsSync(join(PAGE_FOLDER, 'index.html')))
    throw new UsageError(`There is no built page in ${PAGE_FOLDER}. Run "npm run build".`);
  const server = createServer(filesOf(await realpath(PAGE_FOLDER)));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && (await isSofaHeist(addressOf(port))))
      return print([`Sofa Heist is already running at ${addressOf(port)}`]);
    const cause = code === 'EADDRINUSE' ? 'is in use by another program' : `cannot be opened (${message})`;
    throw new UsageError(
      `Port ${port} ${cause}. Free it, or choose another with --port. Plans saved under one port do not show under another.`,
    );
  }
  await print([
    `Sofa Heist is at ${addressOf((server.address() as AddressInfo).port)}`,
    'Press Ctrl+C to stop.',
  ]);
}

/** Recognises the server by the page's title, which is the same in every release. */
async function isSofaHeist(address: string): Promise<boolean> {
  try {
    // Not `fetch`, which follows redirects and refuses some ports.
    const request = get(address, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS), agent: false });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return (await text(response)).includes('<title>Sofa Heist</title>');
  } catch {
    return false;
  }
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

/** serve-static refuses `..`, but it would follow a symbolic link that leads outside the folder. */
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
