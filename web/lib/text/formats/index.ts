// The one place where the formats are entered.
import type { Plan } from '../../model/types.js';
import type { GridFormat, ListFormat } from '../format.js';
import { carList } from './car-list.js';
import { clocks } from './clocks.js';
import { delivery } from './delivery.js';
import { jimSlide } from './jimslide.js';
import { klotski } from './klotski.js';
import { rushHour } from './rush-hour.js';
import { savedPlan } from './saved-plan.js';
import { shop } from './shop.js';
import { slidingBrick } from './sliding-brick.js';
import { tiles } from './tiles.js';
import { tray } from './tray.js';

/** The first to own a text has it alone. */
export const LIST_FORMATS: ListFormat[] = [savedPlan, jimSlide, slidingBrick, carList, tray];

/** All of a puzzle's are asked. The first to take a grid literally, or to refuse it, outranks those below. */
export const GRID_FORMATS: Record<Plan['kind'], GridFormat[]> = {
  shop: [tiles, rushHour, klotski, shop],
  delivery: [delivery],
  clocks: [clocks],
};
