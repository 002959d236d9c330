// npm run lint -- [prettier] [eslint] [types] [clang-format] [clang-tidy] [engine] [workflows]
import { ensureActionlint } from './setup/actionlint.js';
import { ensureCppTool } from './setup/cpp-tools.js';
import { ensureNpmPackages } from './setup/npm-packages.js';
import { listCppFiles, listFiles } from './support/paths.js';
import { run, runPackage } from './support/run.js';
import { announce, runParts } from './support/task.js';
import { runClangTidy } from './targets/clang-tidy.js';
import { checkEngine } from './targets/engine.js';

const withPackage = (title, packageName, args) => () => {
  ensureNpmPackages();
  announce(title);
  runPackage(packageName, args);
};

await runParts(
  {
    prettier: withPackage('Prettier', 'prettier', ['--check', '.']),
    eslint: withPackage('ESLint', 'eslint', ['--max-warnings=0', '.']),
    types: withPackage('TypeScript', 'typescript', ['--project', 'tsconfig.json']),
    'clang-format'() {
      announce('clang-format');
      run(ensureCppTool('clang-format'), [
        '--dry-run',
        '--Werror',
        ...listCppFiles('engine', 'examples', 'tests'),
      ]);
    },
    async 'clang-tidy'() {
      announce('clang-tidy');
      await runClangTidy();
    },
    engine: checkEngine,
    workflows() {
      announce('actionlint');
      run(ensureActionlint(), listFiles('.github/workflows'));
    },
  },
  { keepGoing: true },
);
