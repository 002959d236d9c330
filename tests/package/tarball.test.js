import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inRoot, root } from '../../scripts/support/paths.js';
import { scriptOf } from '../../scripts/support/run.js';
import { ENDLESS } from '../cli/command.js';
import {
  createConsumer,
  eventually,
  expectThirteenOn,
  openInBrowser,
  testThirteenPushes,
} from './consumer.js';

const consumer = createConsumer();
let tarball;
let packedFiles;

beforeAll(async () => {
  const { stdout } = await consumer.run(
    'npm',
    ['pack', '--json', '--pack-destination', consumer.folder],
    root,
  );
  const [{ filename, files }] = Object.values(JSON.parse(stdout));
  tarball = join(consumer.folder, filename);
  packedFiles = files.map(({ path }) => path);
  await consumer.run('npm', ['install', '--prefer-offline', tarball]);
});

afterAll(() => rmSync(consumer.folder, { recursive: true }));

testThirteenPushes(consumer);

test('it holds the WASM, the types and the page, and no sources or install script', () => {
  expect(packedFiles).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'dist/lib/index.d.ts',
      'dist/cli/generated/engine.wasm',
      'dist/page/index.html',
    ]),
  );
  expect(
    packedFiles.filter((path) => !/^(dist\/|docs\/|LICENSE$|README\.md$|package\.json$)/.test(path)),
  ).toEqual([]);
  const { scripts } = JSON.parse(
    readFileSync(join(consumer.app, 'node_modules/sofa-heist/package.json'), 'utf8'),
  );
  expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([]);
});

test.each(['lib', 'cli', 'page'])('the notices of dist/%s credit its libraries and its engine', (part) => {
  const notices = readFileSync(
    join(consumer.app, 'node_modules/sofa-heist/dist', part, 'licenses.txt'),
    'utf8',
  );
  expect(notices).toMatch(/^## \S+ - [\d.]+ \(MIT\)$/m);
  for (const name of ['Emscripten', 'musl', 'libc++']) expect(notices).toContain(`\n## ${name}`);
});

test('the installed command can start its threads', async () => {
  writeFileSync(join(consumer.app, 'two.txt'), `${ENDLESS}\n%%\n${ENDLESS}`);
  const { stdout } = await consumer.run('sh', [
    '-c',
    'npx --no -- sofa-heist --jobs=2 --time-limit=1 two.txt; echo $?',
  ]);
  expect(stdout).toMatch(/--time-limit[^]+--time-limit[^]+\n3\n$/);
});

test('publint finds nothing', async () => {
  const { stdout } = await consumer.run('node', [
    scriptOf('publint'),
    'run',
    '--strict',
    '--level=warning',
    tarball,
  ]);
  expect(stdout).toContain('All good!');
});

test('the page works below a sub-path of any static host, and allows its own origin only', async () => {
  const host = [scriptOf('vite'), 'preview', '--outDir=node_modules', '--host=127.0.0.1', '--port=0'];
  const page = await openInBrowser(`${await consumer.serve('node', host)}sofa-heist/dist/page/`);
  await expectThirteenOn(page);

  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  const sources = policy.split(';').flatMap((rule) => rule.trim().split(/\s+/).slice(1));
  expect(policy).toContain("default-src 'self'");
  expect(["'self'", "'none'", "'wasm-unsafe-eval'", 'blob:', 'data:']).toEqual(
    expect.arrayContaining(sources),
  );
});

describe('from Node', () => {
  test('it exports what is promised, and nothing else', async () => {
    expect(await consumer.use('exports')).toEqual([
      'PlanError',
      'analyze',
      'explore',
      'generate',
      'harden',
      'leastPushes',
      'openBoard',
      'readPicture',
      'readPlan',
      'readings',
      'solve',
      'writePlan',
    ]);
  });

  test('calls run side by side, and a long one lets timers fire', async () => {
    expect(await consumer.use('together', ENDLESS)).toEqual({ costs: [116, 90, 81], stoppedBy: 'abort' });
  });

  test('memory does not grow from call to call', async () => {
    expect(await consumer.use('growth')).toBeLessThan(2_000_000);
  });

  test('a graph that is dropped without being closed is freed', async () => {
    expect(await consumer.use('droppedGraphs')).toBeLessThan(5_000_000);
  });

  test('the memory of a large analysis goes back, though a board and a closed graph are kept', async () => {
    expect(await consumer.use('shrinking', ENDLESS)).toEqual({
      grew: true,
      solved: false,
      positions: 2,
      cost: 13,
    });
  });
});

test.each([
  [
    'Node',
    [
      '--module',
      'nodenext',
      '--lib',
      'es2022',
      '--types',
      'node',
      '--typeRoots',
      inRoot('node_modules/@types'),
    ],
  ],
  ['a browser', ['--module', 'preserve', '--lib', 'es2022,dom']],
])('strict TypeScript for %s accepts it', async (_, settings) => {
  const strict = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess', '--noEmit'];
  const { stdout } = await consumer.run('node', [scriptOf('typescript'), ...strict, ...settings, 'typed.ts']);
  expect(stdout).toBe('');
});

describe('from a Vite app with no configuration', () => {
  const vite = scriptOf('vite');

  async function expectAnswerFrom(command) {
    const page = await openInBrowser(
      await consumer.serve('node', [vite, command, '--host=127.0.0.1', '--port=0']),
    );
    await eventually(page.locator('output')).not.toBeEmpty();
    expect(await page.locator('output').textContent()).toBe('optimal 13');
  }

  test('in development', () => expectAnswerFrom('dev'));

  test('built, without a warning', async () => {
    expect((await consumer.run('node', [vite, 'build'])).stderr).toBe('');
    await expectAnswerFrom('preview');
  });
});

test("the manual's game makes its pack, gives hints from a worker, and bundles the engine once", async () => {
  const game = join(consumer.app, 'game');
  const manual = readFileSync(inRoot('docs/making-puzzles.md'), 'utf8');
  mkdirSync(game);
  for (const [, code, name] of manual.matchAll(/```js\n(\/\/ (\S+\.js)\n[^]+?)```/g))
    writeFileSync(join(game, name), code);
  writeFileSync(join(game, 'index.html'), '<!doctype html><script type="module" src="./main.js"></script>');
  await consumer.run('node', ['make-levels.js'], game);

  const vite = scriptOf('vite');
  expect((await consumer.run('node', [vite, 'build'], game)).stderr).toBe('');
  const assets = join(game, 'dist/assets');
  const hasEngine = (name) => readFileSync(join(assets, name), 'utf8').includes('WebAssembly');
  expect(readdirSync(assets).filter(hasEngine)).toEqual([expect.stringMatching(/^hint-worker/)]);
  for (const command of ['preview', 'dev']) {
    const address = await consumer.serve('node', [vite, command, '--host=127.0.0.1', '--port=0'], {
      cwd: game,
    });
    await eventually((await openInBrowser(address)).locator('body')).toHaveText('18 moves, par 18');
  }
});

describe('bundled by esbuild with no configuration', () => {
  const FORMATS = ['esm', 'cjs', 'iife'];

  // Outside the app, so that nothing can be found in node_modules.
  async function bundle(entry, platform, format, name) {
    const outfile = join(consumer.folder, 'bundles', name);
    const entryPoints = [join(consumer.app, entry)];
    const { warnings } = await build({ entryPoints, bundle: true, minify: true, platform, format, outfile });
    expect(warnings).toEqual([]);
    return outfile;
  }

  test.each(FORMATS)('as %s, it runs in Node', async (format) => {
    const file = await bundle(
      'with-promises.js',
      'node',
      format,
      `${format}.${format === 'esm' ? 'mjs' : 'cjs'}`,
    );
    expect(await consumer.run('node', [file], consumer.folder)).toEqual({
      stdout: 'optimal 13\n',
      stderr: '',
    });
  });

  test('in every format, it runs in a browser', async () => {
    const page = await openInBrowser('about:blank');
    for (const format of FORMATS) {
      const path = await bundle('in-browser.js', 'browser', format, `${format}.js`);
      await page.goto('about:blank');
      await page.setContent('<output></output>');
      await page.addScriptTag({ path, type: format === 'esm' ? 'module' : 'text/javascript' });
      await eventually(page.locator('output'), format).toHaveText('optimal 13');
    }
  });
});
