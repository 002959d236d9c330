import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadRules } from '../app/boards.js';
import { hidden, session } from '../app/store.js';
import { useAsync } from '../app/use-async.js';
import { loadPuzzle } from '../puzzles/registry.js';
import { conclusionOf } from '../session/findings.js';
import { counted, listed } from '../session/words.js';
import { Button } from '../ui/Button.js';
import { Toggle } from '../ui/Toggle.js';
import { levelsIn, MOST_LEVELS, type PrintedLevel, type Range, usualRange } from './levels.js';
import { prepared } from './printing.js';
import { type Searched, solveLevels } from './solve-levels.js';
import { BOARDS_ON_PAGE, type WorksheetProps } from './Worksheet.js';

function RangeFields({
  range,
  length,
  onChange,
}: {
  range: Range;
  length: number;
  onChange: (range: Range) => void;
}) {
  const within = (value: number, least: number, most: number): number =>
    Math.min(Math.max(value, least), most);
  const change = (end: 0 | 1, field: HTMLInputElement): void => {
    const typed = within(Math.round(field.valueAsNumber), 1, length) || range[end];
    field.value = String(typed);
    // The other end of the range moves if it has to.
    if (end === 0) onChange([typed, within(range[1], typed, typed + MOST_LEVELS - 1)]);
    else onChange([within(range[0], typed - MOST_LEVELS + 1, typed), typed]);
  };
  return (
    <div class="row">
      {([0, 1] as const).map((end) => (
        <label key={end} class="field grow">
          {end === 0 ? 'From level' : 'To level'}
          <input
            type="number"
            min={1}
            max={length}
            value={range[end]}
            onChange={(event) => change(end, event.currentTarget)}
          />
        </label>
      ))}
    </div>
  );
}

function describe({ levels, withKey }: WorksheetProps): string {
  const lacking = (lack: string, isLacking: (level: PrintedLevel) => unknown): string[] => {
    const numbers = levels.filter(isLacking).map(({ number }) => (number ? `level ${number}` : 'this plan'));
    return numbers.length > 0 ? [`${lack} ${listed(numbers)}.`] : [];
  };
  const boards = counted(levels.length, { one: 'board', many: 'boards' });
  const pages = counted(Math.ceil(levels.length / BOARDS_ON_PAGE), { one: 'page', many: 'pages' });
  return [
    `${boards} on ${pages}, ${withKey ? 'and then the answer key' : 'with no answers'}.`,
    ...lacking('A fault or a choice of reading is left to settle in', ({ drawing }) => drawing.fault),
    ...lacking(
      'The key has no proven answer for',
      ({ drawing, findings }) => withKey && !drawing.fault && !conclusionOf(findings),
    ),
  ].join(' ');
}

/** The body of the Print dialog. */
export default function PrintDialog() {
  const { pack } = session.value.doc;
  const [range, setRange] = useState(usualRange);
  const [withKey, setWithKey] = useState(hidden.peek() === 'nothing');
  const [solved, setSolved] = useState(0);
  const searched = useMemo((): Searched => new Map(), []);
  const levels = useMemo(() => levelsIn(range), [range]);
  const { value: sheet, failure } = useAsync(
    async (signal): Promise<WorksheetProps> => {
      await Promise.all([loadRules(), ...levels.map(({ drawing }) => loadPuzzle(drawing.plan.kind))]);
      signal.throwIfAborted();
      return { levels: withKey ? await solveLevels(levels, searched, signal, setSolved) : levels, withKey };
    },
    [levels, withKey],
  );
  useLayoutEffect(() => {
    prepared.value = sheet ?? { levels, withKey };
    return () => void (prepared.value = undefined);
  }, [sheet, levels, withKey]);

  const waiting = withKey ? `Working out the answer key: ${solved} of ${levels.length} done.` : 'Loading…';
  return (
    <div class="stack">
      {pack && <RangeFields range={range} length={pack.texts.length} onChange={setRange} />}
      <div class="row">
        <div class="grow">
          <Toggle name="Answer key" on={withKey} onChange={setWithKey} />
        </div>
        <Button name="Print" class="button primary" disabled={!sheet} onClick={() => print()} />
      </div>
      <p class={failure ? 'bad print-note' : 'quiet print-note'} aria-live="polite">
        {failure ? `The worksheet could not be made. ${failure}` : sheet ? describe(sheet) : waiting}
      </p>
    </div>
  );
}
