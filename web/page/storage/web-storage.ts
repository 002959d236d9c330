export const PREFIX = 'sofa-heist:';

export const NO_SPOILERS = 'no-spoilers';

/** The page's part of a browser's storage. Where that is blocked or full, nothing throws. */
export class WebStorage {
  /** Even asking for the storage may throw. */
  constructor(private readonly open: () => Storage) {}

  read(name: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + name)) ?? undefined;
  }

  /** Stores a value, or removes it if undefined. Says whether that worked. */
  write(name: string, value: string | undefined): boolean {
    const written = this.attempt((storage) => {
      if (value === undefined) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, value);
      return true;
    });
    return written ?? false;
  }

  /** The stored names with this prefix, in order. */
  names(beginning: string): string[] {
    const keys = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index)),
    );
    return (keys ?? [])
      .flatMap((key) => (key?.startsWith(PREFIX + beginning) ? [key.slice(PREFIX.length)] : []))
      .sort();
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}

/** The names under which formats 1 and 2 kept puzzles in local storage. */
export function earlierNames(local: WebStorage): string[] {
  return local.names('').filter((name) => /^(?:plan:|card:|latest|drawing|earlier-drawings)/.test(name));
}

/** Unique among all tabs, and in the order of time. */
export function freshName(beginning: string, time: number): string {
  const random = crypto.getRandomValues(new Uint32Array(1))[0];
  return `${beginning}${time.toString(36).padStart(9, '0')}-${random.toString(36)}`;
}
