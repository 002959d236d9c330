import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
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

// A test runner's NODE_ENV must not turn this into a development build.
function bundle(folder) {
  runPackage('vite', ['build', '--config', `${folder}/vite.config.ts`], { env: { NODE_ENV: 'production' } });
}

// Bundlers disagree on files that lie beside a module, but they all carry a string.
function embedEngine() {
  const [source, built] = [inRoot('web/lib/engine'), inRoot('dist/lib/engine')];
  cpSync(`${source}/generated`, `${built}/generated`, {
    recursive: true,
    filter: (path) => !path.endsWith('.json'),
  });

  const packed = gzipSync(readFileSync(`${source}/generated/engine.wasm`), { level: 9 }).toString('base64');
  writeFileSync(
    `${built}/wasm.js`,
    `import { unpack } from './unpack.js';\nexport const readWasm = () => unpack('${packed}');\n`,
  );
  // Emscripten's own search for the file never runs, but a bundler that saw it would warn, or copy the file as well.
  const glue = readFileSync(`${source}/generated/engine.js`, 'utf8');
  writeFileSync(`${built}/generated/engine.js`, glue.replaceAll('import.meta.url', 'undefined'));
}

export function buildLib({ force = false } = {}) {
  buildEngine();
  const sources = ['tsconfig.build.json', 'web/lib', 'web/cli'];
  buildOnce({ name: 'lib', sources, outputs: ['dist/lib', 'dist/cli'], force }, () => {
    runPackage('typescript', ['--project', 'tsconfig.build.json']);
    embedEngine();
    bundle('web/lib');
    bundle('web/cli');
    chmodSync(inRoot('dist/cli/main.js'), 0o755);
  });
}

export function buildPage({ force = false } = {}) {
  buildEngine();
  buildOnce({ name: 'page', sources: ['web/lib', 'web/page'], outputs: ['dist/page'], force }, () =>
    bundle('web/page'),
  );
}
