const LONGEST_STEM = 60;
/** Long enough for a browser that asks where to save before it reads the file. */
const KEEP_URL_MS = 60_000;

/** Letters, digits and hyphens only, whatever the title holds. */
export function fileStem(title: string | undefined): string {
  const words =
    title
      ?.toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, LONGEST_STEM).join('') || 'sofa-heist';
}

export function textFile(text: string): Blob {
  return new Blob([`${text}\n`], { type: 'text/plain;charset=utf-8' });
}

export function download(name: string, file: Blob): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}
