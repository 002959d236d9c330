import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

/** While a route is being followed: SVG content that is drawn in place of the arrow of the next step. */
export const routeArrows = signal<ComponentChildren>(undefined);
