/** For all text in diagrams. */
export const LETTERING = {
  'font-family': "Fraunces, Georgia, 'Times New Roman', serif",
  'font-weight': 600,
  'text-anchor': 'middle',
} as const;
