import type { Theme } from '../session/puzzle.js';

/** Gives the value for the theme whose palette is being made. */
type ByTheme = <Value>(light: Value, dark: Value) => Value;

const sharedColours = (byTheme: ByTheme) => ({
  ink: byTheme('#2e241c', '#f7efe2'),
  paper: byTheme('#fffaf0', '#1d1814'),
  shadow: byTheme('#3a2410', '#000000'),
  wall: byTheme('#4b3a2e', '#75604d'),
  good: byTheme('#35634c', '#a4d0b3'),
});

export type SharedColours = ReturnType<typeof sharedColours>;

/** A palette for each theme: the colours that all diagrams share, and a diagram's own. */
export function themed<Own>(ownColours: (byTheme: ByTheme) => Own): Record<Theme, SharedColours & Own> {
  const paletteOf = (byTheme: ByTheme) => ({ ...sharedColours(byTheme), ...ownColours(byTheme) });
  return { light: paletteOf((light) => light), dark: paletteOf((_, dark) => dark) };
}
