// Undoes what phones, mail and word processors do to plain characters.

const LOOKALIKES: [RegExp, string][] = [
  [/\p{Zs}/gu, ' '],
  // Byte-order and direction marks, zero-width spaces, emoji selectors, key caps and the DOS end of file.
  [/[\p{Cf}\p{Variation_Selector}\u20e3\cZ]/gu, ''],
  [/[‘’‚‛‹›′´]/g, "'"],
  [/[…⋯]/g, '...'],
  [/‥/g, '..'],
  [/[․·•∙⋅・･。｡]/g, '.'],
  [/[、､]/g, ','],
  [/[‐‑‒–−ー]/g, '-'],
  // Autocorrection turns two hyphens into one long dash.
  [/[—―]/g, '--'],
  [/[│┃║¦]/g, '|'],
  [/[\u2500-\u257f]/g, '+'],
];
const FULL_WIDTH_OR_STYLED = /[\uff01-\uff5e\u{1d400}-\u{1d6a3}\u{1d7ce}-\u{1d7ff}]+/gu;
const STRING_OR_CURLY_QUOTE = /("[^"]*")|[“”„‟«»″〝〞「」]/g;

export function normalise(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  let plain = text.replace(FULL_WIDTH_OR_STYLED, (run) => run.normalize('NFKC'));
  for (const [pattern, replacement] of LOOKALIKES) plain = plain.replace(pattern, replacement);
  // A curly quote inside a string stays curly, because a straight one would end the string.
  return plain.replace(STRING_OR_CURLY_QUOTE, (_, string?: string) => string ?? '"');
}
