// The set-up runs with nothing on PATH but stand-ins, and with a cache of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { satisfies } from 'semver';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';
import { findProgram } from '../../scripts/support/run.js';
import { acceptsNode } from '../../scripts/support/task.js';

let folder;
const at = (...parts) => join(folder, ...parts);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sofa-heist-'));
  mkdirSync(at('bin'));
  cpSync(inRoot('scripts'), at('scripts'), { recursive: true });
  cpSync(inRoot('package.json'), at('package.json'));
});

afterEach(() => rmSync(folder, { recursive: true }));

function standIn(path, script) {
  mkdirSync(dirname(at(path)), { recursive: true });
  const note = `echo "\${0##*/} $*" >> '${at('calls')}'`;
  writeFileSync(at(path), `#!/bin/sh\nPATH=/usr/bin:/bin\n${note}\n${script}\n`, { mode: 0o755 });
}

const calls = () => (existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : []);

function node(args, env = {}) {
  const own = { PATH: at('bin'), XDG_CACHE_HOME: at('cache'), SOFA_HEIST_EMSDK: `file://${at('emsdk')}` };
  return spawnSync(process.execPath, args, { cwd: folder, env: { ...own, ...env }, encoding: 'utf8' });
}

function call(file, expression, env) {
  const script = `import * as it from './scripts/${file}'; console.log(JSON.stringify(await it.${expression}));`;
  const { stdout, stderr } = node(['--input-type=module', '--eval', script], env);
  return { value: stdout ? JSON.parse(stdout) : undefined, stderr };
}

const emscripten = () => call('setup/emscripten.js', 'ensureEmscripten()');

// Takes `create --yes --prefix FOLDER ...`, and leaves the records that the real one would.
const CONDA = `prefix=$4; shift 7; mkdir -p "$prefix/conda-meta"
for package; do touch "$prefix/conda-meta/$(echo "$package" | tr = -)-0.json"; done`;

describe('Emscripten', () => {
  test('one on PATH that links comes first', () => {
    standIn('bin/emcc', 'echo emcc 4.0.1');
    standIn('bin/micromamba', CONDA);
    expect(emscripten().value.folder).toBe(at('bin'));
    expect(calls().join()).not.toContain('micromamba');
  });

  test.each([
    ['cannot link', 'exit 1'],
    ['is too old', 'echo emcc 3.1.6'],
  ])('one that %s gives way to conda-forge', (_, script) => {
    standIn('bin/emcc', script);
    standIn('bin/conda', CONDA);
    const { value } = emscripten();
    expect(value.folder).toBe(at('cache/sofa-heist/emscripten/bin'));
    expect(value.env.EM_BINARYEN_ROOT).toBe(at('cache/sofa-heist/binaryen'));
    expect(value.env.PATH).toBe(`${at('bin')}:${value.folder}`);
  });

  test('conda-forge is asked once', () => {
    standIn('bin/micromamba', CONDA);
    expect(emscripten().stderr).toContain('Installing emscripten=4.0.9');
    expect(emscripten().stderr).toBe('');
    expect(calls()).toEqual([
      expect.stringMatching(/--override-channels --channel conda-forge emscripten=4.0.9$/),
      expect.stringMatching(/--override-channels --channel conda-forge binaryen=121$/),
    ]);
  });

  test('without conda, emsdk is cloned at the pinned version, once', () => {
    standIn('emsdk/emsdk', 'if [ "$1" = activate ]; then touch "${0%/*}/.emscripten"; fi');
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    for (const args of [
      ['init'],
      ['add', '.'],
      ['commit', '--no-gpg-sign', '-m', 'Stand in'],
      ['tag', '--no-sign', '4.0.9'],
    ]) {
      execFileSync('git', [...identity, ...args], { cwd: at('emsdk'), stdio: 'ignore' });
    }
    symlinkSync(findProgram('git'), at('bin/git'));

    const sdk = at('cache/sofa-heist/emsdk-4.0.9');
    const expected = {
      folder: join(sdk, 'upstream/emscripten'),
      env: { EM_CONFIG: join(sdk, '.emscripten') },
    };
    expect([emscripten().value, emscripten().value]).toEqual([expected, expected]);
    expect(calls()).toEqual(['emsdk install 4.0.9', 'emsdk activate 4.0.9']);
  });

  test('with no way to get it, the message says what to install', () => {
    expect(emscripten().stderr).toMatch(/needs Emscripten.*4\.0\.9.*micromamba/);
  });
});

describe('other tools', () => {
  test('a clang-format of another release is not used', () => {
    const find = () => call('setup/cpp-tools.js', "ensureCppTool('clang-format')");
    standIn('bin/clang-format', 'echo clang-format version 14.0.6');
    expect(find().stderr).toContain('This needs clang-format 21');
    standIn('bin/clang-format', 'echo clang-format version 21.1.0');
    expect(find().value).toBe(at('bin/clang-format'));
  });

  test('a browser that does not start is passed over', () => {
    standIn('bin/chromium', 'exit 1');
    standIn('bin/google-chrome', 'echo Chrome');
    expect(call('setup/browsers.js', 'ensureChromium()').value).toBe(at('bin/google-chrome'));
  });

  test.runIf(process.getuid() === 0)('root gets a missing browser from apt-get', () => {
    standIn('packaged', 'echo Firefox');
    standIn(
      'bin/apt-get',
      `if [ "$1" = install ]; then cp '${at('packaged')}' '${at('bin/firefox-esr')}'; fi`,
    );
    expect(call('setup/browsers.js', 'ensureFirefox()').value).toBe(at('bin/firefox-esr'));
    expect(calls()).toContainEqual(expect.stringMatching(/^apt-get install .* firefox-esr/));
  });

  test('a Python without NetworkX is passed over', () => {
    standIn('bin/python3', 'exit 0');
    const find = () => call('setup/networkx.js', 'ensureNetworkX()');
    expect(find().value).toBe(at('bin/python3'));
    standIn('bin/python3', 'exit 1');
    standIn('bin/micromamba', `${CONDA}; mkdir "$prefix/bin"; cp '${at('bin/python3')}' "$prefix/bin"`);
    expect(['/usr/bin/python3', at('cache/sofa-heist/networkx/bin/python3')]).toContain(find().value);
  });

  test('a wrong CHROMIUM_PATH is named, not ignored', () => {
    standIn('bin/chromium', 'echo Chromium');
    const { stderr } = call('setup/browsers.js', 'ensureChromium()', { CHROMIUM_PATH: at('nowhere') });
    expect(stderr).toContain(`CHROMIUM_PATH is ${at('nowhere')}`);
  });
});

describe('the committed engine', () => {
  beforeEach(() => {
    for (const path of ['CMakeLists.txt', 'engine', 'web/lib/engine/generated', 'package-lock.json']) {
      cpSync(inRoot(path), at(path), { recursive: true });
    }
  });

  const build = () => node(['scripts/build.js', 'engine']);

  test('needs no tool while its sources are unchanged, whatever their line ends', () => {
    writeFileSync(at('CMakeLists.txt'), readFileSync(at('CMakeLists.txt'), 'utf8').replaceAll('\n', '\r\n'));
    expect(build()).toMatchObject({ status: 0, stderr: '' });
  });

  test.each(['CMakeLists.txt', 'engine/new.hpp', 'web/lib/engine/generated/engine.wasm'])(
    'is stale once %s changes',
    (path) => {
      appendFileSync(at(path), '\n');
      expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('Compiling the engine') });
    },
  );
});

test('an unknown part is refused with the choices', () => {
  expect(node(['scripts/build.js', 'pag'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"pag" is not one of: engine, lib, page, --force.'),
  });
});

test('the releases of Node that it accepts are those that every locked package accepts', () => {
  const { packages } = JSON.parse(readFileSync(inRoot('package-lock.json'), 'utf8'));
  const ranges = Object.values(packages).flatMap(({ engines }) => engines?.node ?? []);
  for (let major = 18; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      expect(acceptsNode(version), version).toBe(ranges.every((range) => satisfies(version, range)));
    }
  }
});

test("a C++ file's verdict rests on every header of ours that it reaches", () => {
  const files = {
    'tests/engine/a_test.cpp': '#include <vector>\n#include "shop/a.hpp"\n#include "oracle.hpp"',
    'tests/engine/oracle.hpp': '',
    'engine/shop/a.hpp': '#if 0\n#  include "b.hpp"\n#endif',
    'engine/shop/b.hpp': '#include "shop/a.hpp"',
  };
  for (const [path, text] of Object.entries({ ...files, 'engine/shop/unused.hpp': '' })) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
  expect(call('support/includes.js', "withIncludes('tests/engine/a_test.cpp')").value).toEqual(
    Object.keys(files).sort(),
  );
});

test('ccache is used where there is one, and not missed where there is none', () => {
  const variables = () => call('setup/ccache.js', 'ccacheVariables({ emscripten: false })').value;
  expect(variables()).toEqual({});
  standIn('bin/ccache', '');
  expect(variables()).toMatchObject({ CMAKE_CXX_COMPILER_LAUNCHER: at('bin/ccache') });
});
