import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../lib/index.js';
import { MAX_SHOP_SIDE, planOfSeenBoard } from '../../lib/internal.js';
import { Segments } from '../ui/Segments.js';
import { Button, IconButton } from '../ui/Button.js';
import { accept, offerReturn, regrid, review, type Review, undoMend } from './review.js';
import { Scan } from './Scan.js';
import './screenshot.css';
import { GRID, type MendingTool, swapTool, TOOLS } from './tools.js';
import { verdictOn } from './verdict.js';

function Stepper({ name, count }: { name: 'rows' | 'columns'; count: number }) {
  return (
    <div class="row stepper">
      <IconButton
        icon="minus"
        name={`Fewer ${name}`}
        disabled={count <= 1}
        onClick={() => regrid({ [name]: count - 1 })}
      />
      <span aria-live="polite">
        <b>{count}</b> {count === 1 ? name.slice(0, -1) : name}
      </span>
      <IconButton
        icon="plus"
        name={`More ${name}`}
        disabled={count >= MAX_SHOP_SIDE}
        onClick={() => regrid({ [name]: count + 1 })}
      />
    </div>
  );
}

/** The tool to start with, which depends on the first reading alone. There is none while that is awaited. */
function firstTool({ past, current }: Review, tools: readonly MendingTool[]): MendingTool | undefined {
  const { state } = past.at(0) ?? current;
  if (state === 'reading') return undefined;
  return state === 'no-board' ? GRID : tools[1];
}

function undoByKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
  if (key === 'z' && (ctrlKey || metaKey) && !shiftKey) undoMend();
}

function Checking({ shown }: { shown: Review }) {
  const { current, past } = shown;
  const [chosen, choose] = useState<string>();
  const [swapping, setSwapping] = useState<Cell>();
  useLayoutEffect(() => setSwapping(undefined), [current]);
  const plan = useMemo(() => planOfSeenBoard(current.board), [current.board]);
  const tools = plan.game === 'tiles' ? [GRID, swapTool(swapping, setSwapping)] : TOOLS;
  const first = firstTool(shown, tools);
  const tool = first && (tools.find(({ name }) => name === chosen) ?? first);
  const options = tools.map(({ name }) => ({ value: name, label: name }));
  const { lead, rest, usable } = verdictOn(current, plan);
  return (
    <div class="review" onKeyDown={undoByKey}>
      <p class="verdict-line" role="status" aria-label="Reading">
        <strong class={current.state === 'unsure' || current.state === 'no-board' ? 'bad' : undefined}>
          {lead}
        </strong>{' '}
        {rest}
      </p>
      <Scan review={shown} plan={plan} tool={tool} />
      <Segments name="Mend" options={options} value={tool?.name} onChange={choose} />
      <div class="mending-help">
        <p class="quiet">{tool?.help}</p>
        {tool === GRID && (
          <div class="row">
            <Stepper name="rows" count={plan.grid.length} />
            <Stepper name="columns" count={plan.grid[0].length} />
          </div>
        )}
      </div>
      <div class="row">
        <IconButton icon="undo" name="Undo the change" disabled={past.length === 0} onClick={undoMend} />
        <Button
          name="Trace it"
          class="button end"
          disabled={current.state === 'reading'}
          onClick={() => accept('edit')}
        />
        <Button
          name="Use this board"
          class="button primary"
          disabled={!usable}
          onClick={() => accept('play')}
        />
      </div>
    </div>
  );
}

export default function PictureReview() {
  useEffect(() => offerReturn, []);
  return review.value && <Checking key={review.value.url} shown={review.value} />;
}
