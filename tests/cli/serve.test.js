import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';
import { folderWith, MAIN, run, start } from './command.js';

/** A copy of the command, beside a small page and some files that are not the page's. */
function installation() {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  const at = (path) => join(folder, 'dist', path);
  cpSync(inRoot('dist/cli'), at('cli'), { recursive: true });
  mkdirSync(at('page/assets'), { recursive: true });
  writeFileSync(at('page/index.html'), 'the page');
  writeFileSync(at('page/assets/the engine.wasm'), 'the engine');
  writeFileSync(at('page-notes.txt'), 'private');
  symlinkSync(at('page-notes.txt'), at('page/link.txt'));
  return at('cli/main.js');
}

async function serve(args = ['--port', '0'], options = {}) {
  const { waitFor } = start(['serve', ...args], { main: installation(), ...options });
  const [, port] = await waitFor('stdout', /http:\/\/127\.0\.0\.1:(\d+)\//);
  // Not fetch, which would tidy the path before sending it.
  const get = async (path, more = {}) => {
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...more }).end(), 'response');
    return {
      status: response.statusCode,
      type: response.headers['content-type'],
      body: await text(response),
    };
  };
  return { port, get };
}

test('serves the page and its files with their types', async () => {
  const { get } = await serve();
  expect(await get('/?plan=x')).toEqual({ status: 200, type: 'text/html; charset=utf-8', body: 'the page' });
  expect(await get('/assets/the%20engine.wasm')).toEqual({
    status: 200,
    type: 'application/wasm',
    body: 'the engine',
  });
  expect(await get('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  expect(await get('/', { method: 'POST' })).toMatchObject({ status: 405 });
});

test("serves nothing outside the page's folder, and outlives bad paths", async () => {
  const { get } = await serve();
  const outside = [
    '/../page-notes.txt',
    '/%2e%2e/page-notes.txt',
    '/..%2fcli/main.js',
    '/..\\page-notes.txt',
    '/link.txt',
  ];
  for (const path of [...outside, '/assets', '/assets/', '/%', '/%00', '/missing']) {
    expect(await get(path), path).toMatchObject({ status: 404, body: 'Not found\n' });
  }
  expect((await get('/')).status).toBe(200);
});

test('takes its port from PORT, and gives the address of a Sofa Heist that is there already', async () => {
  const { port } = await serve([], { env: { PORT: '0' }, main: MAIN });
  expect(await run(['serve'], '', { env: { PORT: port } })).toEqual({
    status: 0,
    stdout: `Sofa Heist is already running at http://127.0.0.1:${port}/\n`,
    stderr: '',
  });
});

/** Another program on this port, for the length of the test. */
async function occupy(port, answer) {
  const server = createServer(answer).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

const refusalOf = (port) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(`Port ${port} is in use by another program.* --port`),
});

test('does not move to another port when the usual one is taken', async ({ skip }) => {
  await occupy(7632, (_, response) => response.end('<title>Other</title>')).catch(() =>
    skip('Port 7632 is in real use.'),
  );
  expect(await run(['serve'], '', { env: { PORT: '' } })).toEqual(refusalOf(7632));
});

test('does not wait for ever on a program that never answers', async () => {
  const port = await occupy(0, () => {});
  expect(await run(['serve', `--port=${port}`])).toEqual(refusalOf(port));
});
