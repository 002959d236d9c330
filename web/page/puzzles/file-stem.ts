import { type Plan, writePlan } from '../../lib/index.js';
import { fileStem } from '../ui/download.js';

const DIGEST_LENGTH = 4;
/** The largest prime with four digits in base 36. */
const MODULUS = 1_679_609;

/** The start of the name of a plan's files: its title, or else its game and a few characters that tell it from others. */
export function fileStemOf(plan: Plan): string {
  let hash = 0;
  for (const character of writePlan(plan)) hash = (hash * 131 + character.charCodeAt(0)) % MODULUS;
  const digest = hash.toString(36).padStart(DIGEST_LENGTH, '0');
  const game = (plan.kind === 'shop' && plan.game) || plan.kind;
  return fileStem(plan.title ?? `${game} ${digest}`);
}
