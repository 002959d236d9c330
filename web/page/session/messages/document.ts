// The descriptions in the user's list of puzzles.
import type { Plan } from '../../../lib/index.js';
import { GAMES } from '../../../lib/internal.js';
import type { DocumentInit } from '../actions/opening.js';
import type { Puzzle } from '../puzzle.js';
import { counted, formatNumber } from '../words.js';

export function nameOf(plan: Plan, puzzle: Puzzle | undefined): string {
  if (plan.title || !puzzle) return plan.title ?? 'Plan';
  const { rows, columns } = puzzle.size(plan);
  const kind = plan.kind === 'shop' && plan.game ? GAMES[plan.game].title : puzzle.name;
  return `${kind}, ${rows} by ${columns}`;
}

const FAULTS = {
  text: 'Its text has a fault',
  diagram: 'Unfinished',
  choice: 'Its text has several readings',
};

function describeState({ drawing: { fault }, variation, hidden }: DocumentInit): string | undefined {
  if (fault) return FAULTS[fault.in];
  const steps = variation?.steps.length
    ? counted(variation.steps.length, { one: 'step', many: 'steps' })
    : undefined;
  if (hidden === 'answer') return steps ? `A challenge, ${steps} in` : 'A challenge';
  return variation?.by === 'link' || !steps ? undefined : `A game, ${steps} in`;
}

export function describeDocument(init: DocumentInit): string | undefined {
  const { pack } = init;
  const place = pack && `Level ${pack.index + 1} of ${formatNumber(pack.texts.length)}`;
  return [place, describeState(init)].filter(Boolean).join('. ') || undefined;
}

export function dateOf(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
