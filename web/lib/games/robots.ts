// Ricochet Robots: single cells on ice, which stop only at a wall, a partition or each other.
import { piecesOf } from '../model/shop/pieces.js';
import { findBarredPiece, type Game } from './game.js';

export const robots: Game = {
  name: 'robots',
  title: 'Robots',
  sofaName: 'robot',
  pieces: 'a single cell',
  allows: (cells) => cells.length === 1,
  rules(grid, sofa = 'A') {
    const goal = grid.map((cells) => cells.map(() => '.'));
    return { sofa, count: 'slides', goal, horizontal: [], vertical: [], floor: 'ice' };
  },
  // No grid shows that its floor is ice.
  fit: () => 'none',
  findFault({ grid, goal, doors }) {
    const barred = findBarredPiece(robots, grid, 'bad-piece');
    if (barred || (Array.isArray(goal) && piecesOf(goal).size > 0)) return barred;
    const message =
      'Robots need a drawn goal. Write "goal:", and below it a grid with a robot where it must stop.';
    return { code: 'empty-goal', message, key: doors?.length ? 'door' : 'goal' };
  },
};
