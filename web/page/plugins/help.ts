import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { type HelpPage, renderManual } from './manual.js';

const TEMPLATE = 'help/index.html';

function filled(template: string, page: HelpPage, pages: HelpPage[]): string {
  const links = pages.map(({ fileName, title }) => {
    const current = fileName === page.fileName ? ' aria-current="page"' : '';
    return `<li><a href="${fileName}"${current}>${title}</a></li>`;
  });
  const parts: Record<string, string> = { title: page.title, content: page.content, pages: links.join('') };
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]);
}

/** Fills the built template with each page of the manual of the repository at `root`. */
export function help(root: string): Plugin {
  return {
    name: 'help',
    enforce: 'post',
    generateBundle(_, bundle) {
      const template = bundle[TEMPLATE];
      if (template.type !== 'asset') throw new Error(`${TEMPLATE} was not built.`);
      const addImage = (path: string): string => {
        const source = readFileSync(join(root, path));
        return `../${this.getFileName(this.emitFile({ type: 'asset', name: basename(path), source }))}`;
      };
      const pages = renderManual(root, addImage);
      const [first, ...others] = pages.map((page) => ({
        fileName: `help/${page.fileName}`,
        source: filled(String(template.source), page, pages),
      }));
      template.source = first.source;
      for (const file of others) this.emitFile({ type: 'asset', ...file });
    },
  };
}
