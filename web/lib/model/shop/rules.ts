import type { Count } from '../common-types.js';
import type { Edge } from './types.js';

// Both are in the order of the engine's enums, which spec.ts relies on.
export const COUNTS: readonly Count[] = ['pushes', 'slides', 'moves'];
export const EDGES: readonly Edge[] = ['top', 'bottom', 'left', 'right'];
export const LABEL_LISTS = ['horizontal', 'vertical', 'linked'] as const;
