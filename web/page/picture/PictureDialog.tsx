import { useEffect, useMemo } from 'preact/hooks';
import type { ShopPlan } from '../../lib/index.js';
import { gameOf, MAX_SHOP_SIDE } from '../../lib/internal.js';
import { dialog } from '../app/dialogs.js';
import { GameSelect } from '../puzzles/shop/GameChoice.js';
import { Button, IconButton } from '../ui/Button.js';
import { showNotice } from '../ui/notices.js';
import { accept } from './accept.js';
import './picture.css';
import { PictureView } from './PictureView.js';
import { latticeOf, type OpenPicture, picture, planOf, readAgain } from './state.js';

function Stepper({ name, shown }: { name: 'rows' | 'columns'; shown: OpenPicture }) {
  const lattice = latticeOf(shown);
  const count = lattice[name];
  return (
    <div class="row stepper">
      <IconButton
        icon="minus"
        name={`Fewer ${name}`}
        disabled={count <= 1}
        onClick={() => readAgain({ ...lattice, [name]: count - 1 })}
      />
      <span aria-live="polite">
        <b>{count}</b> {count === 1 ? name.slice(0, -1) : name}
      </span>
      <IconButton
        icon="plus"
        name={`More ${name}`}
        disabled={count >= MAX_SHOP_SIDE}
        onClick={() => readAgain({ ...lattice, [name]: count + 1 })}
      />
    </div>
  );
}

/** What the dialog says of the reading, and the name of the button that accepts it. */
function describe({ isReading, found }: OpenPicture, plan: ShopPlan | undefined) {
  if (isReading) return { lead: 'Reading the picture…', rest: '', button: 'Use this board' };
  if (!found) {
    const rest = `${plan ? 'Drag' : 'Choose the game, drag'} the corners to the board’s outermost cells, and trace it.`;
    return { lead: 'No board was found.', rest, button: 'Trace it' };
  }
  const hasRails = plan && plan.horizontal.length + plan.vertical.length > 0;
  const rules = `${plan?.reading?.summary}.${hasRails ? ' Pieces slide only along their length.' : ''}`;
  const rest = [...found.doubts, rules].join(' ');
  if (found.unsupported) return { lead: 'This picture needs tracing.', rest, button: 'Trace it' };
  if (found.doubts.length > 0) return { lead: 'This reading may be wrong.', rest, button: 'Check it' };
  return { lead: 'The board was read.', rest, button: 'Use this board' };
}

function Contents({ shown }: { shown: OpenPicture }) {
  const plan = useMemo(() => planOf(shown), [shown]);
  const { lead, rest, button } = describe(shown, plan);
  const isDoubtful = !shown.isReading && shown.found?.doubts.length !== 0;
  return (
    <div class="picture-dialog">
      <p role="status" aria-label="Reading" tabindex={0}>
        <strong class={isDoubtful ? 'bad' : undefined}>{lead}</strong> {rest}
      </p>
      <PictureView shown={shown} plan={plan} />
      <div class="row steppers">
        <Stepper name="rows" shown={shown} />
        <Stepper name="columns" shown={shown} />
      </div>
      <div class="row">
        <GameSelect
          game={plan ? gameOf(plan).name : shown.hints.game}
          choose={({ name }) => readAgain({ game: name })}
        />
        <Button
          name={button}
          class="button primary"
          disabled={!plan}
          onClick={() => plan && accept(shown, plan)}
        />
      </div>
    </div>
  );
}

/** A stray tap beside the dialog must not cost the user the grid that they have placed. */
function offerReturn(): void {
  const left = picture.peek();
  if (!left?.hints.box) return;
  showNotice({
    text: 'The picture was not used.',
    action: { name: 'Back to it', run: () => (dialog.value = 'picture') },
    holds: () => picture.value?.url === left.url && dialog.value !== 'picture',
  });
}

export default function PictureDialog() {
  useEffect(() => offerReturn, []);
  return picture.value && <Contents key={picture.value.url} shown={picture.value} />;
}
