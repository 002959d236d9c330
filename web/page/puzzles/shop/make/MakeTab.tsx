import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { ShopPlan } from '../../../../lib/index.js';
import { MAX_PIECES } from '../../../../lib/internal.js';
import { drawing, hidden, optimum } from '../../../app/store.js';
import { UNITS } from '../describe.js';
import { EMPTY_DOORS, EMPTY_GAMES } from '../games.js';
import { Button } from '../../../ui/Button.js';
import { ramp } from './difficulty.js';
import { Harder } from './Harder.js';
import { levelMaking, makeLevel, makePack, templateFor, packMaking } from './levels.js';
import './make.css';
import { NumberField, withNumbers } from './NumberField.js';
import { withUsualPieces } from './usual-pieces.js';
import { WorkButton } from './WorkButton.js';

/** The cost to suggest if the plan has no known cost. */
const USUAL_COST = 10;
const MOST_LEVELS = 100;
const ON_SHOW = 'The board on show';

const STARTS = [...EMPTY_GAMES, EMPTY_DOORS].flatMap(({ name, plan }) => {
  const like = withUsualPieces(plan);
  return like ? { name, like } : [];
});

const chosenStart = signal(ON_SHOW);
const piecesInput = createRef<HTMLInputElement>();

/** Both forms use the number of pieces, so its field is outside them and is validated here. */
function make(maker: typeof makePack, like: ShopPlan | undefined, costs: number[]): void {
  const input = piecesInput.current;
  if (like && input?.reportValidity()) void maker(like, { costs, pieces: input.valueAsNumber || undefined });
}

interface FormProps {
  /** Undefined while there is nothing to start from. Work that is under way can still be stopped or opened. */
  like?: ShopPlan;
  cost: number;
}

function NewPuzzle({ like, cost, unit }: FormProps & { unit: string }) {
  const { status, stop, open } = levelMaking.value;
  return (
    <form
      aria-label="A new puzzle"
      onSubmit={withNumbers((numberOf) => make(makeLevel, like, [numberOf('cost')]))}
    >
      <div class="row">
        <NumberField label={`Fewest ${unit}`} name="cost" initial={cost} />
        <WorkButton name="Make a puzzle" stop={stop} disabled={!like} />
      </div>
      <p class="quiet make-status">
        {status} {open && <Button name="Open the puzzle" class="link" onClick={open} />}
      </p>
    </form>
  );
}

function NewPack({ like, cost }: FormProps) {
  const { status, reason, stop, open, saveJson } = packMaking.value;
  const submit = withNumbers((numberOf) =>
    make(makePack, like, ramp(numberOf('levels'), numberOf('first'), numberOf('last'))),
  );
  // Tiles cannot make a pack. Its levels must not be reachable from each other, and all solvable orders of tiles are.
  const isTiles = like?.game === 'tiles';
  return (
    <form class="stack" aria-label="A pack of levels" onSubmit={submit}>
      <div class="row">
        <NumberField label="Levels" name="levels" initial={10} most={MOST_LEVELS} />
        <NumberField label="Easiest" name="first" initial={Math.min(cost, 5)} />
        <NumberField label="Hardest" name="last" initial={Math.max(cost, 14)} />
      </div>
      <div class="row">
        <p class="quiet grow">
          {status ??
            (isTiles ? 'Tiles are made one puzzle at a time.' : 'The levels get harder by even steps.')}
        </p>
        <WorkButton name="Make a pack" stop={stop} disabled={!like || isTiles} />
      </div>
      {reason && <p class="quiet">{reason}</p>}
      {saveJson && (
        <div class="row">
          {open && <Button name="Open the pack" class="button primary grow" onClick={open} />}
          <Button name="Save as JSON" onClick={saveJson} />
        </div>
      )}
    </form>
  );
}

export default function MakeTab() {
  const { plan, fault } = drawing.value;
  const shop = plan.kind === 'shop' && fault?.in !== 'text' ? plan : undefined;
  const start = STARTS.find(({ name }) => name === chosenStart.value);
  const like = start?.like ?? (shop && (fault ? withUsualPieces(shop) : templateFor(shop)));
  const cost = (!start && Math.max(0, optimum.value ?? 0)) || USUAL_COST;
  const count = like?.count ?? (plan.kind === 'shop' ? plan.count : undefined);
  return (
    <div class="make">
      <Harder shop={fault || hidden.value === 'answer' ? undefined : shop} />
      <div>
        <div class="row">
          <label class="field grow">
            Start from
            <select
              value={chosenStart.value}
              onChange={(event) => (chosenStart.value = event.currentTarget.value)}
            >
              {[ON_SHOW, ...STARTS.map(({ name }) => name)].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <NumberField label="Pieces" name="pieces" most={MAX_PIECES} inputRef={piecesInput} />
        </div>
        {!like && (
          <p class="quiet">
            {plan.kind === 'shop'
              ? 'Nothing can be made from this board as it is.'
              : 'Only sliding-block puzzles can be made.'}{' '}
            Choose another to start from.
          </p>
        )}
      </div>
      <NewPuzzle like={like} cost={cost} unit={count ? UNITS[count].many : 'steps'} />
      <NewPack like={like} cost={cost} />
    </div>
  );
}
