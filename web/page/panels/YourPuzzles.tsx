import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { askToPersist, browser, isStorageFailing } from '../app/browser.js';
import { addToList, puzzleList } from '../app/puzzle-list.js';
import { act, puzzles, session } from '../app/store.js';
import { amend } from '../session/actions/history.js';
import { describeDocument, nameOf } from '../session/messages/document.js';
import { counted } from '../session/words.js';
import { writeBackup } from '../storage/backup.js';
import { type ListEntry, LONGEST_NAME } from '../storage/puzzle-list.js';
import { earlierNames } from '../storage/web-storage.js';
import { download, textFile } from '../ui/download.js';
import { isSecondClick } from '../ui/focus.js';
import { Button } from '../ui/Button.js';
import { PuzzleRow } from './PuzzleRow.js';
import './your-puzzles.css';

const FIRST_ROWS = 6;
const MORE_ROWS = 30;

function nameOfEntry({ name, isPack, init: { drawing, pack } }: ListEntry): string {
  if (name) return name;
  if (isPack && pack) return `A pack of ${counted(pack.texts.length, { one: 'level', many: 'levels' })}`;
  return nameOf(drawing.plan, puzzles.peek()[drawing.plan.kind]);
}

function matches(entry: ListEntry, search: string): boolean {
  const { init } = entry;
  const texts = [init.drawing.text, ...((entry.isPack && init.pack?.texts) || [])];
  const words = [nameOfEntry(entry), describeDocument(init), ...texts].join('\n').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** Adds an example or a link to the list. A puzzle that is listed already gets a copy, which later edits leave alone. */
function keepShown(): void {
  const { doc } = session.peek();
  const name = nameOf(doc.drawing.plan, puzzles.peek()[doc.drawing.plan.kind]).slice(0, LONGEST_NAME);
  if (doc.listed) addToList({ ...doc, pack: undefined }, `Copy of ${name}`);
  else act(amend, { listed: true });
}

function Unreadable() {
  const { local } = browser;
  const values = [...puzzleList.unreadable(), ...earlierNames(local).map((name) => local.read(name))];
  // Records in earlier formats also stay unmoved while storage is full, and must not be reported as unreadable.
  if (values.length === 0 || isStorageFailing.value) return null;
  const save = (): void => download('sofa-heist-unreadable.txt', textFile(values.join('\n')));
  return (
    <p class="bad" role="alert">
      {counted(values.length, { one: 'saved puzzle', many: 'saved puzzles' })} could not be read, being
      damaged or from a later release. The data has been kept.{' '}
      <Button name="Download it" class="link" onClick={save} />
    </p>
  );
}

/** While the list is open no row moves: one that is gone or renamed keeps its place, and new ones come last. */
function useRows(entries: ListEntry[], search: string): { entry: ListEntry; isGone: boolean }[] {
  const rows = useRef(new Map<string, ListEntry>()).current;
  const found = useMemo(() => new Map<string, ListEntry>(), [search]);
  for (const entry of entries) rows.set(entry.id, entry);
  for (const [id, entry] of rows) if (found.has(id) || matches(entry, search)) found.set(id, entry);
  const present = new Set(entries);
  return [...found.values()].map((entry) => ({ entry, isGone: !present.has(entry) }));
}

export function YourPuzzles() {
  const [entries, setEntries] = useState(() => puzzleList.entries());
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(FIRST_ROWS);
  const refresh = (): void => setEntries(puzzleList.entries());
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const changed = (): void => {
    askToPersist();
    refresh();
  };
  const keep = (event: MouseEvent): void => {
    if (isSecondClick(event)) return;
    keepShown();
    setMost(Infinity);
    changed();
  };
  const downloadAll = (): void =>
    download('sofa-heist-puzzles.json', new Blob([writeBackup(puzzleList)], { type: 'application/json' }));

  const rows = useRows(entries, search);
  return (
    <section class="your-puzzles">
      <header class="row wrap">
        <h3>Your puzzles</h3>
        <div class="field end">
          <input
            size={14}
            type="text"
            aria-label="Search your puzzles"
            placeholder="Search"
            autocomplete="off"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
        <Button name={session.value.doc.listed ? 'Keep a copy' : 'Keep this one'} onClick={keep} />
        <Button name="Download all" disabled={entries.length === 0} onClick={downloadAll} />
      </header>
      <p class={isStorageFailing.value ? 'bad' : 'quiet'}>
        {isStorageFailing.value
          ? 'This browser’s storage is blocked or full, so your latest changes may not be kept. Download them.'
          : 'Whatever you draw, paste or play is saved here by itself. A browser may drop its storage, so download what matters.'}
      </p>
      <Unreadable />
      <ul aria-label="Your puzzles">
        {rows.slice(0, most).map((row) => (
          <PuzzleRow key={row.entry.id} {...row} name={nameOfEntry(row.entry)} changed={changed} />
        ))}
      </ul>
      {rows.length === 0 && search && <p class="quiet">None of your puzzles matches that.</p>}
      {rows.length > most && <Button name="Show more" onClick={() => setMost(most + MORE_ROWS)} />}
    </section>
  );
}
