import { pieceInWords } from '../../games/index.js';
import type { Proof } from '../../model/common-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { capitalised, joined } from '../../model/wording.js';

interface Explanation {
  proof: Proof;
  reason: string;
}

/** The engine's proof that a shop has no route, with the pieces that it involves, as the package gives it. */
export function explain(plan: ShopPlan, kind: Proof['kind'], involved: string[]): Explanation {
  switch (kind) {
    case 'exhausted':
      return {
        proof: { kind },
        reason: 'Every position that can be reached was tried, and none meets the goal.',
      };
    case 'parity':
      return {
        proof: { kind },
        reason: 'The tiles have the wrong parity, so two of them would have to swap places.',
      };
    case 'unreachable':
      return unreachable(plan, involved.at(0));
    case 'blockade':
      return plan.doors?.length ? heldInside(involved) : blockade(plan, involved.toSorted());
  }
}

function unreachable(plan: ShopPlan, piece: string | undefined): Explanation {
  const kind = 'unreachable';
  const alone = 'even with no furniture in the way';
  if (piece === undefined) {
    return { proof: { kind }, reason: `The pieces of a group could not fill all of its places ${alone}.` };
  }
  if (plan.doors?.length) {
    return {
      proof: { kind, stuck: piece },
      reason: `${piece} could not get through a door of its own ${alone}.`,
    };
  }
  const who = capitalised(pieceInWords(piece, plan));
  const where = typeof plan.goal === 'string' ? 'the exit' : 'its goal';
  return { proof: { kind }, reason: `${who} could not reach ${where} ${alone}.` };
}

function blockade(plan: ShopPlan, involved: string[]): Explanation {
  const pieces = involved.filter((label) => label !== plan.sofa);
  const reason =
    typeof plan.goal === 'string'
      ? `${joined(pieces)} alone ${pieces.length === 1 ? 'walls' : 'wall'} ${pieceInWords(plan.sofa, plan)} in.`
      : `The goal cannot be met even with only ${joined(involved)} in the shop.`;
  return { proof: { kind: 'blockade', pieces }, reason };
}

/** The engine's list begins with the piece that can never leave. */
function heldInside([stuck, ...holders]: string[]): Explanation {
  const reason = `${stuck} cannot get out: ${joined(holders.toSorted())} alone ${holders.length === 1 ? 'holds' : 'hold'} it in.`;
  return { proof: { kind: 'blockade', pieces: [stuck, ...holders].sort(), stuck }, reason };
}
