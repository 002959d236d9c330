// Ricochet Robots. A grid is read as this game only if the user names it.
import { robots as game } from '../../games/robots.js';
import { draw } from './drawing.js';
import { gamePlan } from './game-plan.js';
import type { GridImporter } from './importer.js';
import { findMarks } from './symbols.js';

export const robots: GridImporter = (parsed) => {
  const { rows } = parsed.table;
  const drawing = draw(parsed, rows, findMarks(rows)[0]);
  return [{ ...gamePlan(game, parsed, drawing, () => 'to the goal as drawn'), fit: 'exact' }];
};
