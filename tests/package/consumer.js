import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify, stripVTControlCharacters } from 'node:util';
import { chromium, expect as expectOfPage } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { ensureChromium } from '../../scripts/setup/browsers.js';
import { inRoot } from '../../scripts/support/paths.js';
import { findProgram } from '../../scripts/support/run.js';
import { THIRTEEN } from '../cli/command.js';

/** Somebody's project outside the checkout, on a machine with Node and git but no compiler. */
export function createConsumer() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sofa-heist-')));
  const [app, bin] = [join(folder, 'app'), join(folder, 'bin')];
  cpSync(inRoot('tests/package/app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(app, 'shop.txt'), THIRTEEN);

  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const name of ['npm', 'npx', 'git', 'sh', 'sed', 'basename', 'uname'])
    symlinkSync(findProgram(name), join(bin, name));
  // What npm and Vitest hand down describes the checkout, not this project.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|VITEST|GIT_)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: bin,
    XDG_CACHE_HOME: join(folder, 'cache'),
    NO_COLOR: '1',
    npm_config_ignore_scripts: 'false',
  };

  async function run(program, args, cwd = app) {
    try {
      return await promisify(execFile)(program, args, { cwd, env });
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }

  /** Starts a server for the length of the test, and gives the address that it prints. */
  async function serve(program, args, { cwd = app, variables = {} } = {}) {
    // In a group of its own, so that the server under npx ends too.
    const child = spawn(program, args, {
      cwd,
      env: { ...env, ...variables },
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid)));
    for await (const line of createInterface(child.stdout)) {
      const address = stripVTControlCharacters(line).match(/http:\/\/\S+/);
      if (address) return address[0];
    }
    throw new Error(`${program} ${args.join(' ')} printed no address.`);
  }

  const use = async (...args) =>
    JSON.parse((await run('node', ['--expose-gc', 'in-node.js', ...args])).stdout);

  return { folder, app, run, serve, use };
}

export async function openInBrowser(address) {
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address);
  return page;
}

export const eventually = expectOfPage.configure({ timeout: 60_000 });

export async function expectThirteenOn(page) {
  const [plan, answer] = [
    page.getByRole('textbox', { name: 'Plan', exact: true }),
    page.getByRole('status', { name: 'Answer' }),
  ];
  // The page may open on this very example, so another plan comes first.
  await plan.fill('..\n..\nAA');
  await eventually(answer).toContainText(/\b2\s*pushes/);
  await plan.fill(THIRTEEN);
  await eventually(answer).toContainText(/\b13\s*pushes/);
}

/** What every way of installing must give. */
export function testThirteenPushes(consumer) {
  test('the API solves the example', async () => {
    expect(await consumer.use('example')).toEqual([13, 13]);
  });

  test('npx solves the example', async () => {
    expect((await consumer.run('npx', ['--no', 'sofa-heist', 'shop.txt'])).stdout).toMatch(/^13 pushes/);
  });

  test('the served page solves the example', async () => {
    const page = await openInBrowser(
      await consumer.serve('npx', ['--no', '--', 'sofa-heist', 'serve', '--port=0']),
    );
    await expectThirteenOn(page);
  });
}
