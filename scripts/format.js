// npm run format -- [web] [cpp]
import { ensureCppTool } from './setup/cpp-tools.js';
import { ensureNpmPackages } from './setup/npm-packages.js';
import { listCppFiles } from './support/paths.js';
import { run, runPackage } from './support/run.js';
import { runParts } from './support/task.js';

await runParts({
  web() {
    ensureNpmPackages();
    runPackage('prettier', ['--write', '--cache', '--list-different', '.']);
  },
  cpp() {
    const files = listCppFiles('engine', 'examples', 'tests');
    if (files.length > 0) run(ensureCppTool('clang-format'), ['-i', ...files]);
  },
});
