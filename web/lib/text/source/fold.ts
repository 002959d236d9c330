// Undoes what phones, mail and word processors do to plain characters.

const LOOKALIKES: [RegExp, string][] = [
  [/\p{Zs}/u, ' '],
  // Marks of byte order and direction, zero-width spaces, emoji selectors and key caps.
  [/[\p{Cf}\p{Variation_Selector}\u20e3]/u, ''],
  [/[“”„‟«»″〝〞「」]/, '“'],
  [/[‘’‚‛‹›′´]/, "'"],
  [/[…⋯]/, '...'],
  [/‥/, '..'],
  [/[․·•∙⋅・･。｡]/, '.'],
  [/[、､]/, ','],
  [/[‐‑‒–−ー]/, '-'],
  // Autocorrection makes one long dash of two hyphens.
  [/[—―]/, '--'],
  [/[│┃║¦]/, '|'],
  [/[\u2500-\u257f]/, '+'],
];

const FULL_WIDTH_OR_STYLED = /[\uff01-\uff5e\u{1d400}-\u{1d6a3}\u{1d7ce}-\u{1d7ff}]/u;
const END_OF_FILE = '\x1a';
const NOT_PLAIN = /[^\t -~]/gu;

/** Returns a function that folds one character. It remembers, since a text repeats few characters. */
export function characterFolder(): (character: string) => string {
  const known = new Map<string, string>([[END_OF_FILE, '']]);
  return (character) => {
    let folded = known.get(character);
    if (folded === undefined) {
      folded = FULL_WIDTH_OR_STYLED.test(character)
        ? character.normalize('NFKC')
        : (LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1] ?? character);
      known.set(character, folded);
    }
    return folded;
  };
}

/** Curly quotes become straight ones, except within a string, which they must not end. */
export function foldText(text: string, fold: (character: string) => string): string {
  const folded = text.replace(NOT_PLAIN, fold);
  return folded.includes('“')
    ? folded.replace(/("[^"]*")|“/g, (_, string?: string) => string ?? '"')
    : folded;
}
