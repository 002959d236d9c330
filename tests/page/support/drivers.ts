// Firefox and WebKit as people have them. Playwright drives only its own patched builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer from 'puppeteer-core';
import { expect } from './app.js';
import { firefoxPath, webKitDriverPath } from './browsers.js';

/** Playwright's own polling slows to once a second, which adds up over a test with a hundred waits. */
export const OFTEN = { intervals: [50] };

export interface Driver {
  visit(address: string): Promise<unknown>;
  /** Runs a function in the page, and waits for it. */
  run<T>(code: (...given: never[]) => T, ...given: unknown[]): Promise<Awaited<T>>;
  /** Presses the mouse at the first point, and lets go at the last. */
  drag(points: number[][]): Promise<unknown>;
  type(text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function openFirefox(extraPrefsFirefox = {}): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    visit: (address) => page.goto(address),
    run: (code, ...given) => page.evaluate(code as never, ...given) as never,
    async drag(points) {
      for (const [index, [x, y]] of points.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, by the WebDriver protocol. `env` can turn parts of its JavaScript engine off. */
export async function openWebKit(env = {}): Promise<Driver> {
  const port = await freePort();
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', webKitDriverPath(), `--port=${port}`],
    {
      env: { ...process.env, ...env },
      stdio: 'ignore',
      detached: true,
    },
  );
  const stop = () => process.kill(-server.pid!);
  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => send('/status')).toPass({ ...OFTEN, timeout: 60_000 });
    session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1280, height: 900 });
  } catch (error) {
    stop();
    throw error;
  }
  const perform = (type: string, actions: object[]) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    visit: (url) => send(`${session}/url`, { url }),
    run: (code, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    drag(points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      return perform('pointer', [
        first,
        { type: 'pointerDown', button: 0 },
        ...rest,
        { type: 'pointerUp', button: 0 },
      ]);
    },
    type: (text) =>
      perform(
        'key',
        [...text.replaceAll('\n', '\uE007')].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value })),
        ),
      ),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
