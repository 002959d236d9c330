// Ties a session to its place in the browser. Each entry of a tab's history keeps the session that was last shown at
// it, so a reload, Back and Forward are all the same arrival. A link opens on top of the session that it came to.
import { undo } from '../session/actions/history.js';
import { open, startSession, workOf, type Opening } from '../session/actions/opening.js';
import type { Session, Work } from '../session/session.js';
import { messageOf } from '../session/words.js';
import { keepCard } from './cards.js';
import type * as Reviver from './revive.js';
import { encodeSession, type OwnCards } from './saved-session.js';
import { FORMAT_VERSION, placeOf, type Fields } from './saved-work.js';
import { freshName, type Store } from './store.js';

const ENTRY = 'entry:';
const LAST_ENTRY = 'last-entry';
/** Is there only between a page's leaving and the next one's start, so a duplicate of the tab never finds it. */
const TAB_NAME = 'tab';
const MOST_ENTRIES = 8;
const LATEST = 'latest';
const NO_SPOILERS = 'no-spoilers';
const FORMAT_1_DRAWING = 'drawing';

/** What a tab needs of its browser. */
export interface Browser {
  /** Shared by all tabs. */
  local: Store;
  /** This tab's alone. */
  own: Store;
  /** The name that the present history entry was given, and the part of its address from `#` on. */
  address(): { entry?: string; hash: string };
  setAddress(entry: string, hash: string): void;
  now(): number;
  warn(problem: string): void;
}

export class Tab {
  private entry?: string;
  private readonly cards: OwnCards;
  private kept?: Session;
  /** The entries that were left since the page loaded, with what is never stored: a picture, a long pack, old undo. */
  private readonly visited = new Map<string, { session: Session; cards: OwnCards }>();
  /** A first visit has nothing to read, and does without. */
  private reviver?: typeof Reviver;
  /** A link stays in the address for as long as this is on show. */
  private addressed?: Work['drawing'];

  constructor(
    private readonly browser: Browser,
    /** What a first visit shows. */
    private readonly example: Opening,
  ) {
    this.cards = { tab: browser.own.read(TAB_NAME) ?? freshName('', browser.now()), names: {} };
    this.stay();
  }

  /** The page is about to go, perhaps to be loaded again. */
  leave(session: Session): void {
    this.keep(session);
    this.browser.own.write(TAB_NAME, this.cards.tab);
  }

  /** The page is on show, perhaps after all. */
  stay(): void {
    this.browser.own.write(TAB_NAME, undefined);
  }

  /**
   * The session for the history entry that the browser is at. `current` gives the one on show, unless the page has
   * just loaded. Resolves with nothing if the browser has gone elsewhere meanwhile.
   */
  async arrive(current: () => Session | undefined): Promise<Session | undefined> {
    const { entry, hash } = this.browser.address();
    const isKnown = entry !== undefined && this.browser.own.read(entry) !== undefined;
    const link = hash && !isKnown ? await this.readLink(hash) : undefined;
    const { own, local } = this.browser;
    if (own.read(LAST_ENTRY) ?? local.read(LATEST) ?? local.read(FORMAT_1_DRAWING))
      this.reviver ??= await import('./revive.js');
    const now = this.browser.address();
    if (now.entry !== entry || now.hash !== hash) return undefined;

    const left = current();
    if (left) this.leaveEntry(left);
    const known = isKnown ? this.restore(entry) : undefined;
    let session = known ?? left ?? this.resume(hash !== '');
    if (!known) this.cards.names = {};
    if (left?.noSpoilers) session = { ...session, noSpoilers: true };
    if (!left) session = this.withFormat1Drawing(session);
    if (link) session = open(session, link);

    this.entry = known && entry ? entry : this.newEntry();
    this.addressed = session.work.drawing;
    this.browser.setAddress(this.entry, hash);
    this.browser.own.write(LAST_ENTRY, this.entry);
    this.keepWork(session.work);
    this.browser.own.write(this.entry, encodeSession(session, this.cards));
    return (this.kept = session);
  }

  /** To be called after every change. */
  keep(session: Session): void {
    const { entry, kept, browser } = this;
    if (!entry || !kept) return;
    const { work, noSpoilers } = (this.kept = session);
    const parts = ({ work, past, noSpoilers, tool, panel, check }: Session): unknown[] => [
      ...[work.drawing, work.line, work.place, work.mode, work.hidden],
      ...[past, noSpoilers, tool, panel, check.text],
    ];
    const before = parts(kept);
    if (parts(session).every((part, index) => part === before[index])) return;

    if (work.id !== kept.work.id) this.keepWork(kept.work);
    this.keepWork(work);
    if (work !== kept.work) this.keepAsLatest(work);
    if (noSpoilers !== kept.noSpoilers) browser.local.write(NO_SPOILERS, noSpoilers ? 'true' : undefined);
    browser.own.write(entry, encodeSession(session, this.cards));
    const address = browser.address();
    if (address.hash && address.entry === entry && work.drawing !== this.addressed)
      browser.setAddress(entry, '');
  }

  private leaveEntry(left: Session): void {
    this.keep(left);
    const { work, past, future, lastId, noSpoilers, tool, panel, check } = left;
    const lasting = { past, future, lastId, noSpoilers, tool, panel, check: { text: check.text } };
    if (this.entry)
      this.visited.set(this.entry, { session: startSession(work, lasting), cards: { ...this.cards } });
  }

  private keepWork(work: Work): void {
    if (!work.unsaved) return;
    const { names } = this.cards;
    names[work.id] = keepCard(this.browser.local, work, this.browser.now(), names[work.id]);
  }

  /** For the next new tab, which a link that was only looked at is not. */
  private keepAsLatest(work: Work): boolean {
    if (work.origin === 'link' && !work.unsaved) return false;
    return this.browser.local.write(LATEST, JSON.stringify({ version: FORMAT_VERSION, ...placeOf(work) }));
  }

  private newEntry(): string {
    const { own } = this.browser;
    for (const old of own.names(ENTRY).slice(0, 1 - MOST_ENTRIES)) {
      own.write(old, undefined);
      this.visited.delete(old);
    }
    return freshName(ENTRY, this.browser.now());
  }

  private async readLink(hash: string): Promise<Opening | undefined> {
    try {
      return await (await import('./link.js')).openingOfLink(hash.slice(1));
    } catch (error) {
      if (this.browser.address().hash === hash)
        this.browser.warn(`The link could not be opened. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** An entry that cannot be read costs only its undo, since what the user made is on the cards. */
  private restore(entry: string | undefined): Session | undefined {
    const stored = entry && this.browser.own.read(entry);
    if (!entry || !stored || !this.reviver) return undefined;
    try {
      const { session, cards } = this.visited.get(entry) ?? this.reviver.decodeSession(stored);
      this.cards.names = cards.tab === this.cards.tab ? cards.names : {};
      return session;
    } catch {
      return undefined;
    }
  }

  /** At an address that is new to this tab: where the tab left off, or else where any did. */
  private resume(withLink: boolean): Session {
    let last = this.restore(this.browser.own.read(LAST_ENTRY));
    while (!withLink && last?.work.origin === 'link' && !last.work.unsaved && last.past.length > 0)
      last = undo(last);
    if (last) return last;
    const latest = this.readOrSetAside(LATEST, (fields, { revive }) => ({
      ...revive(fields),
      unsaved: false,
    }));
    const noSpoilers = this.browser.local.read(NO_SPOILERS) !== undefined;
    return startSession(workOf(latest ?? this.example, 1), { noSpoilers });
  }

  /** Format 1 had one drawing for all tabs. The first tab to find it shows it and makes it a card. */
  private withFormat1Drawing(session: Session): Session {
    const found = this.readOrSetAside(FORMAT_1_DRAWING, (fields, { revive }) => ({
      opening: revive(fields, fields.version === 1 ? 1 : 'unknown'),
      routeHidden: fields.routeHidden === true,
    }));
    if (!found) return session;
    const mode = found.opening.drawing.fault ? 'edit' : session.work.mode;
    const opening = { ...found.opening, mode, unsaved: found.opening.origin === 'user' };
    const next = { ...open(session, opening), noSpoilers: session.noSpoilers || found.routeHidden };
    const { local } = this.browser;
    this.keepWork(next.work);
    if (found.routeHidden) local.write(NO_SPOILERS, 'true');
    const hasCard = !opening.unsaved || this.cards.names[next.work.id] !== undefined;
    if (hasCard && this.keepAsLatest(next.work)) local.write(FORMAT_1_DRAWING, undefined);
    return next;
  }

  /** What is damaged or from a later release moves to a name of its own, where nothing writes over it. */
  private readOrSetAside<T>(
    name: string,
    decode: (fields: Fields, reviver: typeof Reviver) => T,
  ): T | undefined {
    const { local } = this.browser;
    const stored = local.read(name);
    if (stored === undefined || !this.reviver) return undefined;
    try {
      return decode(JSON.parse(stored) as Fields, this.reviver);
    } catch {
      this.browser.warn('Your saved drawing could not be read. The saved data has been kept.');
      if (local.write(`${name}:unreadable:${this.browser.now()}`, stored)) local.write(name, undefined);
      return undefined;
    }
  }
}
