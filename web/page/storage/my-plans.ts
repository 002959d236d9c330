// Each plan has a key of its own, and changes only when the user names it, so two tabs never overwrite each other's.
import type { Drawing } from '../app/drawing.js';
import { FORMAT_VERSION, parseVersioned, reviveDrawing, saveDrawing } from '../app/saved-drawing.js';
import { readStored, storedNames, writeStored } from '../app/storage.js';

const PREFIX = 'plan:';

export const LONGEST_NAME = 80;

export interface StoredEntry {
  key: string;
  stored: string;
}

export interface MyPlan extends StoredEntry {
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  drawing: Drawing;
}

/** Throws if the entry is damaged or from a later release. */
function decode(entry: StoredEntry): MyPlan {
  const value = parseVersioned(entry.stored);
  const { name, savedAt } = value;
  if (typeof name !== 'string' || typeof savedAt !== 'number' || Number.isNaN(new Date(savedAt).getTime())) {
    throw new Error('The plan has no name or date.');
  }
  return { ...entry, name, savedAt, drawing: reviveDrawing(value) };
}

/** Newest first. What cannot be read stays where it is. */
export function myPlans(): { plans: MyPlan[]; unreadable: StoredEntry[] } {
  const plans: MyPlan[] = [];
  const unreadable: StoredEntry[] = [];
  for (const key of storedNames(PREFIX)) {
    const stored = readStored(key);
    if (stored === undefined) continue;
    try {
      plans.push(decode({ key, stored }));
    } catch {
      unreadable.push({ key, stored });
    }
  }
  return { plans: plans.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

/** The name asked for, numbered if another plan has it. */
function freeName(wanted: string, others: MyPlan[]): string {
  let name = wanted;
  for (let number = 2; others.some((plan) => plan.name === name); number++) name = `${wanted} (${number})`;
  return name;
}

function store(key: string, name: string, drawing: Drawing, savedAt = Date.now()): boolean {
  return writeStored(
    key,
    JSON.stringify({ version: FORMAT_VERSION, name, savedAt, ...saveDrawing(drawing) }),
  );
}

/** Returns the name that the plan has; undefined on failure. */
export function keepPlan(wanted: string, drawing: Drawing): string | undefined {
  const { plans } = myPlans();
  const name = freeName(
    wanted,
    plans.filter((plan) => plan.drawing.text !== drawing.text),
  );
  if (plans.some((plan) => plan.name === name)) return name;
  const key = PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return store(key, name, drawing) ? name : undefined;
}

/** Returns the name that the plan has; undefined on failure. */
export function renamePlan(saved: MyPlan, wanted: string): string | undefined {
  const { plans } = myPlans();
  // Another tab may have updated it since it was listed.
  const { key, drawing, savedAt } = plans.find((plan) => plan.key === saved.key) ?? saved;
  const name = freeName(
    wanted,
    plans.filter((plan) => plan.key !== key),
  );
  return store(key, name, drawing, savedAt) ? name : undefined;
}

/** Puts another drawing under the plan's name. Returns how to bring the old one back; undefined on failure. */
export function updatePlan({ key, name, stored }: MyPlan, drawing: Drawing): (() => void) | undefined {
  const before = readStored(key) ?? stored;
  return store(key, name, drawing) ? () => writeStored(key, before) : undefined;
}

/** Returns how to bring it back. */
export function deletePlan({ key, stored }: StoredEntry): () => void {
  writeStored(key, undefined);
  return () => writeStored(key, stored);
}
