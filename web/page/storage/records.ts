// The list's records, which are JSON texts by key. They live in IndexedDB, and are all held in memory too.
// IndexedDB answers later and a page may close before it does, so each change is first noted in local storage, which
// answers at once. The notes also tell the other tabs of the change, and stand in for a database that is out of order.
import type { WebStorage } from './web-storage.js';

const NOTE = 'unwritten:';

/** The value that deletes a record. */
export const DELETED = '';

export type Changes = readonly (readonly [key: string, value: string])[];

export interface Database {
  read(): Promise<Map<string, string>>;
  /** Makes all of the changes, or rejects and makes none. */
  write(changes: Changes): Promise<void>;
}

function apply(values: Map<string, string>, changes: Iterable<Changes[number]>): void {
  for (const [key, value] of changes) {
    if (value === DELETED) values.delete(key);
    else values.set(key, value);
  }
}

export class Records {
  private current = new Map<string, string>();
  private readonly unwritten = new Map<string, string>();
  /** As this tab last saw the database. */
  private written = new Map<string, string>();
  private queue = Promise.resolve(true);

  constructor(
    private readonly database: Database,
    private readonly local: WebStorage,
    /** Hears after each change whether it will outlast the page. */
    private readonly onStored: (isSafe: boolean) => void,
  ) {}

  get values(): ReadonlyMap<string, string> {
    return this.current;
  }

  /** Reads the database, and takes over the notes that any page has left. */
  async load(): Promise<void> {
    await (this.queue = this.queue.then(async (isSafe) => {
      this.written = await this.database.read().catch(() => this.written);
      for (const name of this.local.names(NOTE)) {
        const [key, value] = [name.slice(NOTE.length), this.local.read(name)];
        if (value !== undefined && !this.unwritten.has(key)) this.unwritten.set(key, value);
      }
      apply((this.current = new Map(this.written)), this.unwritten);
      return isSafe;
    }));
    void this.change([]);
  }

  /**
   * Takes effect at once, and resolves with whether all changes so far will outlast the page.
   * No change is noted after one that did not fit, so a deletion must come after the record that replaces it.
   */
  change(changes: Changes): Promise<boolean> {
    apply(this.current, changes);
    for (const [key, value] of changes) this.unwritten.set(key, value);
    changes.every(([key, value]) => this.local.write(NOTE + key, value));
    return (this.queue = this.queue.then(async () => {
      const isSafe = await this.flush();
      this.onStored(isSafe);
      return isSafe;
    }));
  }

  /** Follows what another tab has written to local storage. */
  hear(name: string, value: string): void {
    if (!name.startsWith(NOTE)) return;
    for (const values of [this.current, this.written]) apply(values, [[name.slice(NOTE.length), value]]);
  }

  private async flush(): Promise<boolean> {
    const changes = [...this.unwritten];
    try {
      if (changes.length > 0) await this.database.write(changes);
      apply(this.written, changes);
      this.forget(changes);
      return true;
    } catch {
      const isNoted = [...this.unwritten].every(([key, value]) => this.local.read(NOTE + key) === value);
      // Otherwise every move would leave a note behind, to delete what was never written.
      if (isNoted) this.forget(changes.filter(([key, value]) => value === DELETED && !this.written.has(key)));
      return isNoted;
    }
  }

  private forget(changes: Changes): void {
    for (const [key, value] of changes) {
      if (this.unwritten.get(key) !== value) continue;
      this.unwritten.delete(key);
      this.local.write(NOTE + key, undefined);
    }
  }
}
