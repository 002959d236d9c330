// The puzzles' modules ask for the screen's width and theme as they load. This comes before them.
globalThis.matchMedia = () => ({ matches: false, addEventListener() {} }) as unknown as MediaQueryList;
