import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { ensureNpmPackages } from '../setup/npm-packages.js';
import { hashFiles } from '../support/hash.js';
import { inRoot, listFiles } from '../support/paths.js';
import { runPackage } from '../support/run.js';
import { announce } from '../support/task.js';
import { buildEngine } from './engine.js';

const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/targets/dist.js'];

/** Makes folders of dist/ anew, unless they and their sources are as the last build left them. */
function buildOnce({ name, sources, outputs, force }, build) {
  const stamp = inRoot('build', `${name}.stamp`);
  const sourceHash = hashFiles(listFiles(...SETTINGS, ...sources));
  const state = () => `${sourceHash} ${hashFiles(listFiles(...outputs))}`;
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;

  ensureNpmPackages();
  announce(`Building ${outputs.join(' and ')}`);
  for (const output of outputs) rmSync(inRoot(output), { recursive: true, force: true });
  build();
  mkdirSync(inRoot('build'), { recursive: true });
  writeFileSync(stamp, state());
}

/** Bundles web/NAME into dist/NAME. */
function bundle(name) {
  // A test runner's NODE_ENV must not turn this into a development build.
  runPackage('vite', ['build', '--config', `web/${name}/vite.config.ts`], {
    env: { NODE_ENV: 'production' },
  });
  // Vite lists the npm packages that it bundles, but cannot know what was compiled into the engine.
  const engineNotices = readFileSync(inRoot('web/lib/engine/licenses.txt'), 'utf8');
  appendFileSync(inRoot('dist', name, 'licenses.txt'), `\n${engineNotices}`);
}

export function buildLib({ force = false } = {}) {
  buildEngine();
  const sources = ['tsconfig.build.json', 'web/lib', 'web/cli'];
  buildOnce({ name: 'lib', sources, outputs: ['dist/lib', 'dist/cli'], force }, () => {
    runPackage('typescript', ['--project', 'tsconfig.build.json']);
    bundle('lib');
    bundle('cli');
    cpSync(inRoot('web/lib/engine/generated/engine.d.ts'), inRoot('dist/lib/engine/generated/engine.d.ts'));
    cpSync(inRoot('web/lib/engine/generated/engine.wasm'), inRoot('dist/cli/generated/engine.wasm'));
    chmodSync(inRoot('dist/cli/main.js'), 0o755);
  });
}

export function buildPage({ force = false } = {}) {
  buildEngine();
  const sources = ['web/lib', 'web/page', 'README.md', 'docs'];
  buildOnce({ name: 'page', sources, outputs: ['dist/page'], force }, () => {
    bundle('page');
    // The service worker is a bundle of its own, whose packages Vite does not list.
    const workboxNotice = readFileSync(inRoot('node_modules/workbox-core/LICENSE'), 'utf8');
    appendFileSync(inRoot('dist/page/licenses.txt'), `\n## Workbox\n\n${workboxNotice}`);
  });
}
