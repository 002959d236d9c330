const LONGEST_QUOTE = 24;

/** Quotes a user's text for a message. It is shortened, and control characters are shown as their codes. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const code = (character: string) =>
    `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return `"${shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, code)}"`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "B", "B and C", "B, C and D". */
export function joined(items: readonly string[], conjunction = 'and'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
    : items.join('');
}

export function oneOf(choices: readonly string[]): string {
  return joined(choices, 'or');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
