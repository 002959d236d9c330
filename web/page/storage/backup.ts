// All saved plans as one file, since a browser may drop its storage.
import { counted } from '../session/words.js';
import type { MyPlans } from './my-plans.js';
import { revive, timeOf } from './revive.js';
import { FORMAT_VERSION, type Fields } from './saved-work.js';

const PLANS = { one: 'plan', many: 'plans' };

export function writeBackup(myPlans: MyPlans): string {
  const plans = myPlans.list().plans.map(({ stored }) => stored);
  return `{"sofaHeist":"my plans","version":${FORMAT_VERSION},"plans":[\n${plans.join(',\n')}\n]}`;
}

export function isBackup(text: string): boolean {
  return /^\s*\{\s*"sofaHeist"\s*:\s*"my plans"/.test(text);
}

/** Adds the file's plans to those that are there, and says how that went. If it throws, nothing was added. */
export function loadBackup(myPlans: MyPlans, text: string): { text: string; problem: boolean } {
  let entries;
  try {
    const { plans } = JSON.parse(text) as { plans: Fields[] };
    entries = plans.map((fields) => ({
      name: String(fields.name),
      savedAt: timeOf(fields.savedAt),
      opening: revive(fields),
    }));
  } catch {
    throw new Error('This file of saved plans is damaged, or from a later release.');
  }
  const { plans } = myPlans.list();
  const before = plans.length;
  const refused = entries.filter(
    ({ name, opening, savedAt }) => !myPlans.add(name, opening, savedAt, plans),
  ).length;
  const added = plans.length - before;
  const known = entries.length - added - refused;
  const parts = [
    `${counted(added, PLANS)} added to My plans, in the gallery.`,
    known > 0 && `${counted(known, PLANS)} ${known === 1 ? 'was' : 'were'} there already.`,
    refused > 0 && `${counted(refused, PLANS)} did not fit: this browser’s storage is blocked or full.`,
  ];
  return { text: parts.filter(Boolean).join(' '), problem: refused > 0 };
}
