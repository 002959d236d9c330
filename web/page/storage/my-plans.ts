// Each plan has a key of its own, and changes only when the user names it, so two tabs never overwrite each other's.
import type { Opening } from '../session/actions/opening.js';
import { keepCard } from './cards.js';
import { identityOf } from './identity.js';
import { revive, timeOf } from './revive.js';
import { contentsOf, FORMAT_VERSION, type Fields } from './saved-work.js';
import { freshName, type Store } from './store.js';

const BEGINNING = 'plan:';

export const LONGEST_NAME = 80;

export interface StoredEntry {
  key: string;
  stored: string;
}

export interface MyPlan extends StoredEntry {
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  opening: Opening;
}

/** Throws if the entry is damaged or from a later release. */
function decode(entry: StoredEntry): MyPlan {
  const fields = JSON.parse(entry.stored) as Fields;
  if (typeof fields.name !== 'string') throw new Error('The plan has no name.');
  return { ...entry, name: fields.name, savedAt: timeOf(fields.savedAt), opening: revive(fields) };
}

function encode(name: string, savedAt: number, opening: Opening): string {
  return JSON.stringify({ version: FORMAT_VERSION, name, savedAt, ...contentsOf(opening) });
}

export function holdSame(one: Opening, other: Opening): boolean {
  return identityOf(one) === identityOf(other);
}

/** The name asked for, numbered if another plan has it. */
function freeName(wanted: string, others: MyPlan[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** The methods that store return the name that the plan then has, or nothing if storage is blocked or full. */
export class MyPlans {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** Newest first. What cannot be read stays where it is. */
  list(): { plans: MyPlan[]; unreadable: StoredEntry[] } {
    const plans: MyPlan[] = [];
    const unreadable: StoredEntry[] = [];
    for (const key of this.store.names(BEGINNING)) {
      const stored = this.store.read(key);
      if (stored === undefined) continue;
      try {
        plans.push(decode({ key, stored }));
      } catch {
        unreadable.push({ key, stored });
      }
    }
    return { plans: plans.sort((a, b) => b.savedAt - a.savedAt), unreadable };
  }

  /** The same plan under the same name is kept once. */
  add(wanted: string, opening: Opening, savedAt = this.now(), plans = this.list().plans): string | undefined {
    const name = freeName(
      wanted,
      plans.filter((plan) => !holdSame(plan.opening, opening)),
    );
    if (plans.some((plan) => plan.name === name)) return name;
    const entry = { key: freshName(BEGINNING, savedAt), stored: encode(name, savedAt, opening) };
    if (!this.store.write(entry.key, entry.stored)) return undefined;
    plans.push({ ...entry, name, savedAt, opening });
    return name;
  }

  rename(listed: MyPlan, wanted: string): string | undefined {
    const { key, opening, savedAt } = this.latest(listed);
    const name = this.nameFor(key, wanted);
    return this.store.write(key, encode(name, savedAt, opening)) ? name : undefined;
  }

  /** Puts another plan under the name, and the old one on a card. Returns how to bring the old one back. */
  saveOver(listed: MyPlan, opening: Opening): (() => string | undefined) | undefined {
    const old = this.latest(listed);
    return this.displace(old, encode(old.name, this.now(), opening));
  }

  /** Leaves the plan on a card. Returns how to bring it back. */
  delete(listed: MyPlan): (() => string | undefined) | undefined {
    return this.displace(this.latest(listed), undefined);
  }

  private displace(old: MyPlan, replacement: string | undefined): (() => string | undefined) | undefined {
    if (!this.store.write(old.key, replacement)) return undefined;
    keepCard(this.store, old.opening, this.now());
    return () => {
      // What another tab has saved there since stays, and the old plan comes back beside it.
      if (this.store.read(old.key) !== replacement) return this.add(old.name, old.opening, old.savedAt);
      const name = this.nameFor(old.key, old.name);
      return this.store.write(old.key, encode(name, old.savedAt, old.opening)) ? name : undefined;
    };
  }

  private nameFor(key: string, wanted: string): string {
    return freeName(
      wanted,
      this.list().plans.filter((plan) => plan.key !== key),
    );
  }

  /** Another tab may have changed it since it was listed. */
  private latest(listed: MyPlan): MyPlan {
    return this.list().plans.find(({ key }) => key === listed.key) ?? listed;
  }
}
