// Ties a session to the browser's history. Each history entry keeps the session that was last shown at it, so a reload,
// Back and Forward are all handled alike. A link opens as an undo step on top of the current session.
import { undo } from '../session/actions/history.js';
import { open, startSession, documentOf, type DocumentInit } from '../session/actions/opening.js';
import type { Session, PuzzleDocument } from '../session/session.js';
import { messageOf } from '../session/words.js';
import type { PuzzleList } from './puzzle-list.js';
import type { Records } from './records.js';
import { saveDocument, storedFindings } from './save.js';
import { serializeSession, type RecordKeys } from './saved-session.js';
import { earlierNames, freshName, NO_SPOILERS, type WebStorage } from './web-storage.js';

const ENTRY = 'entry:';
const LAST_ENTRY = 'last-entry';
const MOST_ENTRIES = 8;

/** What a tab needs of its browser. */
export interface Browser {
  /** The records and local storage are shared by all tabs. */
  records: Records;
  local: WebStorage;
  /** The session storage, which belongs to this tab alone. */
  own: WebStorage;
  /** The name that the present history entry was given, and the part of its address from `#` on. */
  address(): { entry?: string; hash: string };
  setAddress(entry: string, hash: string): void;
  now(): number;
  warn(problem: string): void;
}

const differ = (one: unknown[], other: unknown[]): boolean =>
  one.some((part, index) => part !== other[index]);
const isAskedSearch = ({ search }: Session): boolean =>
  search.phase === 'searching' && search.request.resumes;
const majorParts = ({ doc }: Session): unknown[] => [
  doc.listed,
  doc.drawing.text,
  doc.drawing.plan,
  doc.variation,
];
const minorParts = ({ doc }: Session): unknown[] => [
  ...[doc.id, doc.drawing, doc.pushesDone, doc.mode, doc.hidden],
  storedFindings(doc),
  doc.tracing,
];
const tabParts = ({ past, tool, panel, check }: Session): unknown[] => [past, tool, panel, check.text];

export class BrowserTab {
  private entry?: string;
  private keys: RecordKeys = {};
  private persisted?: Session;
  /**
   * The history entries that this page has left, with their whole undo history. Storage holds only the most recent part
   * of it.
   */
  private readonly visited = new Map<string, { session: Session; keys: RecordKeys }>();
  /** Not loaded on a first visit, when nothing is stored. */
  private list?: PuzzleList;
  /** A link stays in the address for as long as this is on show. */
  private addressed?: PuzzleDocument['drawing'];

  constructor(
    private readonly browser: Browser,
    /** What a first visit shows. */
    private readonly example: DocumentInit,
  ) {}

  /** Must be called before the first `arrive`. */
  async start(): Promise<void> {
    const { records, local, own } = this.browser;
    await records.load();
    const hasEarlier = earlierNames(local).length > 0;
    if (!hasEarlier && records.values.size === 0 && own.read(LAST_ENTRY) === undefined) return;
    this.list = new (await import('./puzzle-list.js')).PuzzleList(records);
    if (hasEarlier) await (await import('./migrate.js')).migrate(local, this.list, this.browser.now());
  }

  /**
   * The session for the history entry that the browser is at. `current` gives the one on show, unless the page has
   * just loaded. Resolves with nothing if the browser has gone elsewhere meanwhile.
   */
  async arrive(current: () => Session | undefined): Promise<Session | undefined> {
    const { own, local } = this.browser;
    const { entry, hash } = this.browser.address();
    const isKnown = entry !== undefined && own.read(entry) !== undefined;
    const link = hash && !isKnown ? await this.readLink(hash) : undefined;
    const now = this.browser.address();
    if (now.entry !== entry || now.hash !== hash) return undefined;

    const left = current();
    if (left) this.leaveEntry(left);
    const known = isKnown ? this.restore(entry) : undefined;
    const noSpoilers = left?.noSpoilers ?? local.read(NO_SPOILERS) !== undefined;
    let session = { ...(known ?? left ?? this.resume(hash !== '')), noSpoilers };
    if (link) session = open(session, link);

    this.entry = known && entry ? entry : this.newEntry();
    this.addressed = session.doc.drawing;
    this.browser.setAddress(this.entry, hash);
    own.write(LAST_ENTRY, this.entry);
    // A document that already has a record is not saved again, since another tab may have changed it meanwhile.
    this.adopt(session.doc);
    if (!(session.doc.id in this.keys)) this.save(session.doc, false);
    own.write(this.entry, serializeSession(session, this.keys));
    return (this.persisted = session);
  }

  /** To be called after every change. */
  persist(session: Session): void {
    const { entry, persisted, browser } = this;
    if (!entry || !persisted) return;
    const { doc, noSpoilers } = (this.persisted = session);
    if (noSpoilers !== persisted.noSpoilers)
      browser.local.write(NO_SPOILERS, noSpoilers ? 'true' : undefined);
    const changed = (parts: (of: Session) => unknown[]): boolean => differ(parts(session), parts(persisted));
    if (changed(majorParts) || changed(minorParts)) {
      this.adopt(doc);
      // The findings of a search that the user asked for are saved even if another tab has changed the entry.
      const needsRecord = isAskedSearch(persisted) && !browser.records.values.has(this.keys[doc.id]);
      this.save(doc, doc.id !== persisted.doc.id || !(changed(majorParts) || needsRecord));
    } else if (!changed(tabParts)) return;

    browser.own.write(entry, serializeSession(session, this.keys));
    const address = browser.address();
    if (address.hash && address.entry === entry && doc.drawing !== this.addressed)
      browser.setAddress(entry, '');
  }

  /** A document that was opened from the list continues to be saved in that entry. */
  private adopt({ id, savedAs }: PuzzleDocument): void {
    if (savedAs) this.keys[id] ??= savedAs;
  }

  private save(doc: PuzzleDocument, isMinor: boolean): void {
    if (!doc.listed) return;
    const { keys, browser } = this;
    const earlier = keys[doc.id];
    const key = saveDocument(browser.records, doc, { savedAt: browser.now(), earlier, isMinor });
    // One entry may have been opened several times, and Undo leads back to those documents.
    for (const id of Object.keys(keys)) if (keys[id] === earlier) keys[id] = key;
    keys[doc.id] = key;
  }

  private leaveEntry(left: Session): void {
    this.persist(left);
    const { doc, past, future, lastId, tool, panel, check } = left;
    const lasting = { past, future, lastId, tool, panel, check: { text: check.text } };
    if (this.entry)
      this.visited.set(this.entry, { session: startSession(doc, lasting), keys: { ...this.keys } });
  }

  private newEntry(): string {
    const { own } = this.browser;
    for (const old of own.names(ENTRY).slice(0, 1 - MOST_ENTRIES)) {
      own.write(old, undefined);
      this.visited.delete(old);
    }
    return freshName(ENTRY, this.browser.now());
  }

  private async readLink(hash: string): Promise<DocumentInit | undefined> {
    try {
      return await (await import('./link.js')).documentOfLink(hash.slice(1));
    } catch (error) {
      if (this.browser.address().hash === hash)
        this.browser.warn(`The link could not be opened. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** If a history entry cannot be read, only its undo is lost, since the user's work is in their list. */
  private restore(entry: string | undefined): Session | undefined {
    const stored = entry && this.browser.own.read(entry);
    if (!entry || !stored) return undefined;
    try {
      const restored = this.visited.get(entry) ?? this.list?.deserializeSession(stored);
      if (restored) this.keys = restored.keys;
      return restored?.session;
    } catch {
      return undefined;
    }
  }

  /** For an address that is new to this tab, resumes where the tab left off, or else opens the user's newest puzzle. */
  private resume(withLink: boolean): Session {
    let last = this.restore(this.browser.own.read(LAST_ENTRY));
    while (!withLink && last?.doc.origin === 'link' && !last.doc.listed && last.past.length > 0)
      last = undo(last);
    if (last) return last;
    const doc = documentOf(this.list?.newest() ?? this.example, 1);
    this.adopt(doc);
    return startSession(doc);
  }
}
