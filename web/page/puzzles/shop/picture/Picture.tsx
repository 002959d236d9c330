import { useMemo } from 'preact/hooks';
import type { Cell, ShopPlan, ShopStep } from '../../../../lib/index.js';
import { piecesOf } from '../../../../lib/internal.js';
import { Faults } from '../../../board/Faults.js';
import { LETTERING } from '../../../board/lettering.js';
import type { Choice, PictureProps } from '../../../session/puzzle.js';
import { drawnGoal, isTile } from '../edits.js';
import { keyOf, NO_SHIFT, plus, shiftsAfter } from '../geometry.js';
import { railOf } from '../tools.js';
import { litUp, PALETTES } from './palette.js';
import { Piece, type PieceProps } from './Piece.js';
import { translation } from './places.js';
import { GoalFlags, Room } from './Room.js';
import { Arrow, DistanceBadge, Ghost, Ring } from './Signs.js';

/** A stroke on a large plan changes few pieces, and only those are outlined again. */
function KeptPiece(props: PieceProps) {
  const { label, cells, isSofa, rail, palette, side } = props;
  return useMemo(
    () => <Piece {...props} />,
    [label, cells.map(keyOf).join(' '), isSofa, rail, palette, side],
  );
}

function bestInEachDirection(choices: readonly Choice<ShopStep>[]): Map<string, Choice<ShopStep>> {
  return new Map(
    choices.toReversed().map((choice) => [`${choice.step.piece}-${choice.step.path[0]}`, choice]),
  );
}

export function Picture(props: PictureProps<ShopPlan, ShopStep>) {
  const { plan, steps, at, theme, solved, upcoming, hinted, choices = [], faults, result } = props;
  const palette = PALETTES[theme];

  // A glide changes only the pieces' places, so all the rest is drawn once for a plan.
  const { pieces, shapes } = useMemo(() => {
    const found = piecesOf(plan.grid);
    const side = Math.max(plan.grid.length, plan.grid[0].length);
    return {
      pieces: found,
      shapes: [...found].map(([label, cells]) => ({
        label,
        shape: (
          <KeptPiece
            label={label}
            cells={cells}
            isSofa={label === plan.sofa}
            rail={railOf(plan, label)}
            side={side}
            palette={palette}
          />
        ),
      })),
    };
  }, [plan, palette]);

  const [room, flags] = useMemo(() => {
    const colours = solved ? litUp(palette) : palette;
    return [<Room plan={plan} palette={colours} />, <GoalFlags plan={plan} palette={colours} />];
  }, [plan, palette, solved]);

  const shifts = shiftsAfter(steps, at);
  const shiftOf = (label: string) => shifts.get(label) ?? NO_SHIFT;
  const cellsNow = (label: string): Cell[] =>
    pieces.get(label)?.map((cell) => plus(cell, shiftOf(label))) ?? [];
  const blockade = result?.status === 'impossible' ? result.proof.pieces : undefined;
  const dimmed = (label: string) =>
    blockade !== undefined && label !== plan.sofa && !blockade.includes(label);
  const ringed = hinted ? [hinted.piece] : (blockade ?? []);
  // Whoever copies a tile puzzle puts each tile anywhere but on its goal, so a mark there would mislead.
  const awaitsTile = ({ row, column }: Cell) => {
    const label = drawnGoal(plan)?.[row][column];
    return label !== undefined && isTile(label) && !pieces.has(label);
  };

  return (
    <g {...LETTERING} data-solved={solved ? '' : undefined}>
      {room}
      {upcoming && <Ghost cells={cellsNow(upcoming.piece)} path={upcoming.path} palette={palette} />}
      <g>
        {shapes.map(({ label, shape }) => (
          <g
            key={label}
            data-piece={label}
            transform={translation(shiftOf(label))}
            opacity={dimmed(label) ? 0.3 : undefined}
          >
            {shape}
          </g>
        ))}
      </g>
      {flags}
      {ringed.map((label) => (
        <Ring key={label} cells={cellsNow(label)} palette={palette} />
      ))}
      {upcoming && <Arrow cells={cellsNow(upcoming.piece)} path={upcoming.path} palette={palette} />}
      {[...bestInEachDirection(choices)].map(([key, choice]) => (
        <DistanceBadge key={key} cells={cellsNow(choice.step.piece)} choice={choice} palette={palette} />
      ))}
      <Faults cells={faults?.filter((cell) => !awaitsTile(cell))} theme={theme} />
    </g>
  );
}
