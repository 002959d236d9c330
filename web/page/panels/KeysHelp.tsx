import { Fragment } from 'preact';
import { tools } from '../app/editing.js';
import { puzzle } from '../app/store.js';

type KeyEntry = [keys: string[], meaning: string];

const ROUTE: KeyEntry[] = [
  [['←', '→'], 'One step back or on'],
  [['Home', 'End'], 'The start or the end'],
  [['Space'], 'Play or pause'],
];

const BOARD: KeyEntry[] = [
  [['Tab'], 'Reach the board'],
  [['←', '↑', '↓', '→'], 'Move the cursor'],
  [['Enter'], 'Tap the cell'],
  [['Space'], 'Hold, to draw or drag; let go'],
  [['Space', '→'], 'On ice, send a piece all the way'],
  [['Delete'], 'Erase the cell'],
  [['Esc'], 'Cancel a stroke or a drag'],
];

const GENERAL: KeyEntry[] = [
  [['P'], 'Switch between Edit and Play'],
  [['H'], 'Hint, in Play'],
  [['+', '−'], 'Zoom a large board'],
  [['Ctrl+Z'], 'Undo'],
  [['Ctrl+Y'], 'Redo'],
  [['Ctrl+V'], 'Paste a plan'],
  [['?'], 'This list'],
];

function KeyList({ name, entries }: { name: string; entries: KeyEntry[] }) {
  return (
    <section>
      <h3>{name}</h3>
      <dl>
        {entries.map(([keys, meaning]) => (
          <Fragment key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

export default function KeysHelp() {
  return (
    <div class="key-lists">
      <KeyList name="Route" entries={ROUTE} />
      <KeyList name="Tools" entries={tools.value.map(({ key, name }) => [[key.toUpperCase()], name])} />
      <KeyList name="On the board" entries={[...BOARD, ...(puzzle.value?.padKeys ?? [])]} />
      <KeyList name="Anywhere" entries={GENERAL} />
    </div>
  );
}
