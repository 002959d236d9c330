import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { renderManual } from '../../web/page/plugins/manual.js';

function render(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'sofa-heist-manual-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'docs/contributing'), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  return renderManual(root, (path) => `asset:${path}`);
}

test('every page of docs/ is in Help, in the README’s order, with its links and images', () => {
  const pages = render({
    'README.md':
      '# Home\n\n[A](docs/a.md)\n\n## Manual\n\n[Z](docs/z.md) [B](docs/b.md) <img src="docs/a.png" alt="">',
    'docs/a.md':
      '# The `A`\n\n[up](../README.md) [part](b.md#its-part) ![](a.png) [out](https://example.org/)',
    'docs/b.md':
      '# B\n\n## Its part\n\n[here](#its-part) [inside](contributing/c.md) `<a href="no.md">x</a>`',
    'docs/z.md': '# Z',
    'docs/a.png': '',
    'docs/contributing/c.md': '# C',
  });
  expect(pages.map(({ fileName, title }) => `${fileName} ${title}`)).toEqual([
    'index.html Home',
    'z.html Z',
    'b.html B',
    'a.html The A',
  ]);
  const addresses = pages.map(({ content }) => content.match(/(?<=(?:href|src)=")[^"]*/g));
  expect(addresses).toEqual([
    ['a.html', 'z.html', 'b.html', 'asset:docs/a.png'],
    null,
    ['b.html#its-part'],
    ['index.html', 'b.html#its-part', 'asset:docs/a.png', 'https://example.org/'],
  ]);
  expect(pages[2].content).toContain('<code>docs/contributing/c.md</code> in the repository');
});

test.each([
  '[x](gone.md)',
  '[x](#gone)',
  '[x](../README.md#gone)',
  '[x](contributing/gone.md)',
  '![](gone.png)',
])('the broken link %s fails the build', (link) => {
  expect(() => render({ 'README.md': '# Home', 'docs/a.md': link })).toThrow(/docs\/a\.md links to \S*gone/);
});
