import type { ShopPlan } from '../../../lib/index.js';
import { barredPieces, type Game, gameOf, GAMES } from '../../../lib/internal.js';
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

interface GameSelectProps {
  game: Game['name'] | undefined;
  choose: (game: Game) => void;
}

export function GameSelect({ game, choose }: GameSelectProps) {
  function change(select: HTMLSelectElement): void {
    const chosen = GAMES[select.value as Game['name']];
    // A refused choice causes no render, so the select is reset here.
    select.value = game ?? '';
    choose(chosen);
  }
  return (
    <label class="field inline grow">
      Game
      <select value={game ?? ''} onChange={(event) => change(event.currentTarget)}>
        {!game && <option value="">Choose</option>}
        {Object.values(GAMES).map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** No piece is ever changed to suit a game. A game that does not allow all the pieces is refused. */
export function GameChoice({ plan, edit }: PanelProps<ShopPlan>) {
  function choose(game: Game): void {
    const barred = barredPieces(game, plan.grid).map(([label]) => label);
    if (barred.length > 0) offerEmptyBoard(plan, game, barred);
    else edit(withGame(plan, game));
  }
  return <GameSelect game={gameOf(plan).name} choose={choose} />;
}
