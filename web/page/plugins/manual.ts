// Turns README.md and docs/*.md into the pages of Help.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const README = 'README.md';

// Marked escapes the quotes and brackets of code samples, so these match only real tags.
const LINK = /<a href="([^"]*)"[^>]*>(.*?)<\/a>/gs;
const IMAGE = /(?<=<img [^>]*?src=")[^"]*/g;
const TITLE = /<h1[^>]*>(.*?)<\/h1>/s;
const ELSEWHERE = /^[a-z]+:/;

export interface HelpPage {
  /** Within help/. */
  fileName: string;
  /** Both are HTML. */
  title: string;
  content: string;
}

const fileNameOf = (source: string): string =>
  source === README ? 'index.html' : `${posix.basename(source, '.md')}.html`;

/** The README comes first, and then the pages in the order in which its Manual section lists them. */
function sourcesIn(root: string): string[] {
  const readme = readFileSync(join(root, README), 'utf8');
  const start = readme.indexOf('## Manual');
  const rankOf = (source: string): number => readme.indexOf(`(${source})`, start) + 1 || readme.length;
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return [README, ...pages.map((name) => `docs/${name}`).sort((a, b) => rankOf(a) - rankOf(b))];
}

/**
 * `addImage` puts a file of the repository into the site, and gives its address from help/. A link to any other file
 * outside the manual becomes text that gives the file's path. Throws if a file or a heading that is linked is missing.
 */
export function renderManual(root: string, addImage: (path: string) => string): HelpPage[] {
  const markdown = new Marked(gfmHeadingId());
  const parsed = new Map<string, string>();
  function htmlOf(path: string): string {
    const html = parsed.get(path) ?? markdown.parse(readFileSync(join(root, path), 'utf8'), { async: false });
    parsed.set(path, html);
    return html;
  }
  const sources = sourcesIn(root);
  const broken: string[] = [];

  function targetOf(address: string, source: string): { path: string; hash: string } {
    const [file, heading] = decodeURI(address).split('#') as [string, string?];
    const path = file ? posix.join(posix.dirname(source), file) : source;
    const isFound = existsSync(join(root, path)) && (!heading || htmlOf(path).includes(` id="${heading}"`));
    if (!isFound) broken.push(`${source} links to ${address}, which does not exist.`);
    return { path, hash: heading ? `#${heading}` : '' };
  }

  const linked = sources.map((source) => {
    const html = htmlOf(source).replace(LINK, (link, address: string, text: string) => {
      if (ELSEWHERE.test(address)) return link;
      const { path, hash } = targetOf(address, source);
      return sources.includes(path)
        ? `<a href="${fileNameOf(path)}${hash}">${text}</a>`
        : `${text} <span class="quiet">(<code>${path}</code> in the repository)</span>`;
    });
    return html.replace(IMAGE, (address) => targetOf(address, source).path);
  });
  if (broken.length > 0) throw new Error(`The manual has broken links.\n${broken.join('\n')}`);

  return linked.map((html, index) => ({
    fileName: fileNameOf(sources[index]),
    title: TITLE.exec(html)?.[1].replace(/<.*?>/g, '') ?? sources[index],
    // What scrolls sideways must be within the keyboard's reach.
    content: html.replace(IMAGE, addImage).replace(/<(pre|table)>/g, '<$1 tabindex="0">'),
  }));
}
