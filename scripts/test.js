// npm test -- [browsers] [networkx] [engine] [lib] [cli] [scripts] [package] [page] [--sanitize]
import { availableParallelism } from 'node:os';
import { ensureChromium, ensureFirefox, findWebKitDriver } from './setup/browsers.js';
import { ensureCppTool } from './setup/cpp-tools.js';
import { ensureNetworkX } from './setup/networkx.js';
import { ensureNpmPackages } from './setup/npm-packages.js';
import { run, runPackage } from './support/run.js';
import { announce, runParts } from './support/task.js';
import { buildLib, buildPage } from './targets/dist.js';
import { buildEngine } from './targets/engine.js';
import { configureNative } from './targets/native.js';

function runVitest(project, env) {
  ensureNpmPackages();
  announce(`Testing tests/${project} with Vitest`);
  runPackage('vitest', ['run', '--project', project], { env });
}

await runParts(
  {
    async browsers() {
      announce(`The browsers are ${await ensureChromium()} and ${ensureFirefox()}`);
      announce(`WebKit’s driver is ${findWebKitDriver() || 'not installed'}`);
    },
    networkx() {
      announce(`The Python with NetworkX is ${ensureNetworkX()}`);
    },
    engine({ sanitize }) {
      announce(
        `Testing the engine natively${sanitize ? ', under the address and behaviour sanitizers' : ''}`,
      );
      const { folder, env, build } = configureNative({ sanitize });
      build('engine_tests');
      const args = ['--test-dir', folder, '--output-on-failure', '--no-tests=error', '--progress'];
      run(ensureCppTool('ctest'), [...args, '--parallel', String(availableParallelism())], {
        env: {
          ...env,
          // Without this, undefined behaviour is printed and the test passes.
          UBSAN_OPTIONS: 'halt_on_error=1:print_stacktrace=1',
          // Recording the stack of every allocation makes the naive solver several times as slow.
          ASAN_OPTIONS: process.env.ASAN_OPTIONS ?? 'malloc_context_size=0:quarantine_size_mb=32',
        },
      });
    },
    lib() {
      buildEngine();
      runVitest('lib');
    },
    cli() {
      ensureNetworkX();
      buildLib();
      buildPage();
      runVitest('cli');
    },
    scripts() {
      runVitest('scripts');
    },
    async package() {
      buildLib();
      buildPage();
      runVitest('package', { CHROMIUM_PATH: await ensureChromium() });
    },
    async page() {
      const env = { CHROMIUM_PATH: await ensureChromium(), FIREFOX_PATH: ensureFirefox() };
      findWebKitDriver();
      buildLib();
      buildPage();
      runVitest('page');
      announce('Testing the page in real browsers');
      runPackage('@playwright/test', ['test', '--config', 'tests/page/playwright.config.ts'], { env });
    },
  },
  { flags: ['sanitize'], keepGoing: true },
);
