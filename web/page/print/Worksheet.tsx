import { puzzles } from '../app/store.js';
import { viewBoxAttribute } from '../board/viewport.js';
import { showsItsText } from '../session/drawing.js';
import { conclusionOf } from '../session/findings.js';
import type { Puzzle } from '../session/puzzle.js';
import { describeConclusion } from '../session/messages/answer.js';
import { numberOf, rowsOf } from '../session/messages/route.js';
import { nameOf } from '../session/messages/document.js';
import { counted, formatNumber } from '../session/words.js';
import type { PrintedLevel } from './levels.js';
import './worksheet.css';

export const BOARDS_ON_PAGE = 6;

const FAULTS = {
  text: 'Its text has a fault, so it cannot be drawn.',
  choice: 'Its text has several readings. Open it and choose one.',
  diagram: 'This plan is unfinished.',
};

/** The browser's own Print cannot wait for anything to be loaded or solved. */
const NOT_READY = 'To get this, use Print under Share.';

export interface WorksheetProps {
  levels: readonly PrintedLevel[];
  withKey: boolean;
}

const puzzleOf = ({ drawing }: PrintedLevel): Puzzle | undefined => puzzles.peek()[drawing.plan.kind];

function headingOf(level: PrintedLevel): string {
  const { number, drawing } = level;
  const title = showsItsText(drawing) ? drawing.plan.title : undefined;
  if (number === undefined) return showsItsText(drawing) ? nameOf(drawing.plan, puzzleOf(level)) : 'Plan';
  return !title || title === `Level ${number}` ? `Level ${number}` : `${number}. ${title}`;
}

function rulesOf(level: PrintedLevel): string {
  const { plan, fault } = level.drawing;
  return fault ? FAULTS[fault.in] : (puzzleOf(level)?.describeRules(plan) ?? NOT_READY);
}

function Exercise({ level, rules }: { level: PrintedLevel; rules?: string }) {
  const [{ plan, fault }, puzzle] = [level.drawing, puzzleOf(level)];
  return (
    <figure>
      <figcaption>
        <h2>{headingOf(level)}</h2>
        {puzzle && !fault && <span class="blank">{puzzle.unit(plan).many}</span>}
      </figcaption>
      {rules && <p>{rules}</p>}
      {puzzle && showsItsText(level.drawing) && (
        <svg viewBox={viewBoxAttribute(puzzle.viewBox(plan))} preserveAspectRatio="xMidYMin">
          <puzzle.Diagram plan={plan} steps={[]} at={0} theme="light" />
        </svg>
      )}
    </figure>
  );
}

/** Rules that all its boards share are said once. */
function WorksheetPage({ levels }: { levels: readonly PrintedLevel[] }) {
  const rules = levels.map(rulesOf);
  const areShared = new Set(rules).size === 1;
  return (
    <section class="sheet">
      <header>
        <b>Sofa Heist</b>
        <span>Name</span>
      </header>
      {areShared && <p>{rules[0]}</p>}
      <div class="boards">
        {levels.map((level, index) => (
          <Exercise key={level.number} level={level} rules={areShared ? undefined : rules[index]} />
        ))}
      </div>
    </section>
  );
}

function describeAnswer({ drawing: { plan }, findings }: PrintedLevel, puzzle: Puzzle): string {
  const conclusion = conclusionOf(findings);
  if (conclusion) {
    const { lead, rest } = describeConclusion(conclusion, puzzle.unit(plan));
    return `${lead} ${rest}`;
  }
  if (!findings) return NOT_READY;
  if (!findings.best) return 'The search ended without finding a route.';
  return `${counted(findings.best.cost, puzzle.unit(plan))}, which may not be the fewest. No way takes fewer than ${formatNumber(findings.lowerBound)}.`;
}

function Solution({ level }: { level: PrintedLevel }) {
  const [{ plan, fault }, puzzle] = [level.drawing, puzzleOf(level)];
  const steps = level.findings?.best?.steps ?? [];
  return (
    <article>
      <h2>{headingOf(level)}</h2> <p>{puzzle && !fault ? describeAnswer(level, puzzle) : rulesOf(level)}</p>
      <ol>
        {puzzle &&
          rowsOf(puzzle, plan, steps).map((row) => (
            <li key={row.first}>
              <small>{numberOf(row)}</small>{' '}
              {puzzle.describeStep(row.step, plan, steps.slice(0, row.first - 1))}
            </li>
          ))}
      </ol>
    </article>
  );
}

export function Worksheet({ levels, withKey }: WorksheetProps) {
  const starts = [...levels.keys()].filter((index) => index % BOARDS_ON_PAGE === 0);
  return (
    <div class="worksheet" data-boards={Math.min(levels.length, BOARDS_ON_PAGE)}>
      {starts.map((start) => (
        <WorksheetPage key={start} levels={levels.slice(start, start + BOARDS_ON_PAGE)} />
      ))}
      {withKey && (
        <section class="answer-key">
          <h1>Answer key</h1>
          {levels.map((level) => (
            <Solution key={level.number} level={level} />
          ))}
        </section>
      )}
    </div>
  );
}
