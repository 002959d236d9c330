import type { Count, StopCause } from '../../model/common-types.js';
import { joined } from '../../model/wording.js';

/** What a search for a pack knows when a limit stops it. */
interface Shortfall {
  stoppedBy: StopCause;
  count: Count;
  missingCosts: number[];
  clashedCosts: ReadonlySet<number>;
  /** The greatest cost that any attempt met, or -1. */
  deepest: number;
  /** Whether it made a level or met a greater cost in the second half of its time, or had hardly begun. */
  wasGaining: boolean;
}

/** Lists costs in the form "3, 7-9 and 12". */
function listCosts(costs: number[]): string {
  const all = new Set([...costs].sort((a, b) => a - b));
  const lasts = [...all].filter((cost) => !all.has(cost + 1));
  const firsts = [...all].filter((cost) => !all.has(cost - 1));
  return joined(firsts.map((first, run) => (first === lasts[run] ? `${first}` : `${first}-${lasts[run]}`)));
}

/** Says which levels are missing, what was reached, and what to change. */
export function explainShortfall(shortfall: Shortfall): string {
  const { stoppedBy, count, missingCosts, clashedCosts, deepest, wasGaining } = shortfall;
  const sentences = [`No level was made for ${listCosts(missingCosts)}.`];
  const tooHard = missingCosts.filter((cost) => cost > deepest);
  if (tooHard.length > 0 && deepest >= 0)
    sentences.push(`The hardest layout that was found costs ${deepest}, counted in ${count}.`);
  if (stoppedBy !== 'time') return sentences.join(' ');
  if (wasGaining)
    return `${sentences.join(' ')} The search was still making progress, so more time may help.`;

  sentences.push('The search had stopped making progress, so more time is unlikely to help.');
  const clashed = missingCosts.filter((cost) => clashedCosts.has(cost));
  const others = missingCosts.filter((cost) => cost <= deepest && !clashedCosts.has(cost));
  if (deepest < 0)
    sentences.push(
      'No layout had a route. Check that each piece can reach its goal, or ask for fewer pieces.',
    );
  else if (tooHard.length > 0)
    sentences.push('Ask for lower costs, or change the floor, the shapes or the number of pieces.');
  if (clashed.length > 0)
    sentences.push(
      `Each level found for ${listCosts(clashed)} might lead to another level of the pack, or be reached from one. Ask for fewer levels, or add shapes.`,
    );
  if (others.length > 0)
    sentences.push(
      `Harder layouts were found, but none for ${listCosts(others)} with all the pieces that a level must have. Ask for higher costs or fewer pieces.`,
    );
  return sentences.join(' ');
}
