// ESLint keeps imports running one way between folders. This does the same between files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const WEB = fileURLToPath(new URL('../../web', import.meta.url));

const withoutExtension = (path) => path.replace(/\.[jt]sx?$/, '');

/** For each module, those that it imports in any way: also on demand, and for their types alone. */
function importsInWeb() {
  const files = readdirSync(WEB, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  return new Map(
    files.map((file) => [
      withoutExtension(file),
      ts
        .preProcessFile(readFileSync(join(WEB, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }) => withoutExtension(join(dirname(file), fileName))),
    ]),
  );
}

function cyclesIn(imports) {
  const [cycles, visited] = [[], new Set()];
  const visit = (module, path) => {
    if (path.includes(module)) cycles.push([...path.slice(path.indexOf(module)), module].join(' -> '));
    if (visited.has(module)) return;
    visited.add(module);
    for (const next of imports.get(module) ?? []) visit(next, [...path, module]);
  };
  for (const module of imports.keys()) visit(module, []);
  return cycles;
}

test('no module in web/ imports itself by way of others', () => {
  expect(cyclesIn(importsInWeb())).toEqual([]);
});

test('a cycle through a module that loads on demand would be found', () => {
  const imports = importsInWeb();
  const [registry, clocks] = ['registry', 'clocks/index'].map((name) => join('page/puzzles', name));
  imports.get(clocks).push(registry);
  expect(cyclesIn(imports).join('\n')).toContain(`${clocks} -> ${registry}`);
});
