import { showNotice } from '../ui/notices.js';

const PREFIX = 'sofa-heist:';
let warned = false;

function warnOnce(): void {
  if (warned) return;
  warned = true;
  showNotice({
    text: 'This browser’s storage is blocked or full, so your drawing will not survive a reload. Copy the plan text to keep it.',
    problem: true,
  });
}

export function readStored(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    warnOnce();
    return undefined;
  }
}

/** The stored names that begin so. */
export function storedNames(beginning: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + beginning));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    warnOnce();
    return [];
  }
}

/** Stores a value, or removes it if undefined. Says whether that worked. */
export function writeStored(name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    warnOnce();
    return false;
  }
}

/**
 * One stored value. What cannot be read, being damaged or from a later release, is left where it is until
 * there is something to store, and is then moved to a name of its own.
 */
export class Slot<T> {
  private unreadable: string | undefined;

  constructor(
    private readonly name: string,
    /** Throws if the text is not a value. */
    private readonly decode: (stored: string) => T,
    private readonly whenUnreadable: string,
  ) {}

  read(): T | undefined {
    const stored = readStored(this.name);
    if (stored === undefined) return undefined;
    try {
      return this.decode(stored);
    } catch {
      if (stored !== this.unreadable) showNotice({ text: this.whenUnreadable, problem: true });
      this.unreadable = stored;
      return undefined;
    }
  }

  write(encoded: string): void {
    if (this.unreadable !== undefined) {
      if (!writeStored(`${this.name}:unreadable:${Date.now()}`, this.unreadable)) return;
      this.unreadable = undefined;
    }
    writeStored(this.name, encoded);
  }
}
