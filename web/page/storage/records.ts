// The list's records, which are JSON texts by key. They are stored in IndexedDB, and all held in memory too. IndexedDB
// is asynchronous and a page may close before a write ends, so each change is first noted in local storage, which is
// synchronous. The notes also tell other tabs of the change, and take the database's place if it fails.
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
  /** The database's contents as this tab last saw them. */
  private written = new Map<string, string>();
  private queue = Promise.resolve(true);

  constructor(
    private readonly database: Database,
    private readonly local: WebStorage,
    /** Called after each change, with whether the change is safely stored. */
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
   * Takes effect at once, and resolves with whether all changes so far are safely stored. If a change does not fit in
   * local storage, no later one is noted there. So a deletion must come after the record that replaces it.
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
      // A record that never reached the database needs no note of its deletion. Otherwise every move would leave a note
      // behind.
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
