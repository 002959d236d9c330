const NUMBERED = /^([^\d]{0,12}?)(\d{1,2})$/;

/** Whether the texts count up from 0, 1 or A, or down to them, perhaps after a prefix, as in "c1 c2 c3". */
export function isRuler(texts: string[]): boolean {
  if (texts.length < 2) return false;
  const prefix = NUMBERED.exec(texts[0])?.[1];
  const values = texts.map((text) => {
    if (prefix === undefined) return /^[a-z]$/i.test(text) ? parseInt(text, 36) - 9 : NaN;
    const match = NUMBERED.exec(text);
    return match?.[1] === prefix ? Number(match[2]) : NaN;
  });
  const counts = (list: number[]) => list[0] <= 1 && list.every((value, index) => value === list[0] + index);
  return counts(values) || counts(values.toReversed());
}
