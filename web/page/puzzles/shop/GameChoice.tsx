import type { ShopPlan } from '../../../lib/index.js';
import { type Game, gameOf, GAMES, piecesOf } from '../../../lib/internal.js';
import { openDocument } from '../../app/open.js';
import { plan as shownPlan } from '../../app/store.js';
import { drawingOfPlan } from '../../session/drawing.js';
import type { PanelProps } from '../../session/puzzle.js';
import { inOrder, listed } from '../../session/words.js';
import { showNotice } from '../../ui/notices.js';
import { emptyBoardOf, withGame } from './games.js';

function offerEmptyBoard(plan: ShopPlan, game: Game, barred: string[]): void {
  const verb = barred.length === 1 ? 'is' : 'are';
  showNotice({
    text: `In ${game.title} a piece is ${game.pieces}, and ${listed(inOrder(barred), 'and', 3)} ${verb} not.`,
    action: {
      name: 'Start an empty board',
      run: () =>
        openDocument({ drawing: drawingOfPlan(emptyBoardOf(game)), origin: 'example', mode: 'edit' }),
    },
    holds: () => shownPlan.value === plan,
  });
}

/** No piece is ever changed to suit a game. A game that does not allow all the pieces is refused. */
export function GameChoice({ plan, edit }: PanelProps<ShopPlan>) {
  function choose(select: HTMLSelectElement): void {
    const game = GAMES[select.value as Game['name']];
    // A refused choice causes no render, so the select is reset here.
    select.value = gameOf(plan).name;
    const barred = [...piecesOf(plan.grid)].flatMap(([label, cells]) =>
      game.allows(cells, label) ? [] : label,
    );
    if (barred.length > 0) offerEmptyBoard(plan, game, barred);
    else edit(withGame(plan, game));
  }
  return (
    <label class="field inline">
      Game
      <select value={gameOf(plan).name} onChange={(event) => choose(event.currentTarget)}>
        {Object.values(GAMES).map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
