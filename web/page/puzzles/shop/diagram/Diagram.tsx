import { useContext, useMemo } from 'preact/hooks';
import type { Cell, ShopPlan, ShopStep } from '../../../../lib/index.js';
import { piecesOf, type Trail } from '../../../../lib/internal.js';
import { Faults } from '../../../board/Faults.js';
import { LETTERING } from '../../../board/lettering.js';
import { PieceColours } from '../../../board/piece-colours.js';
import type { StepDistance, DiagramProps } from '../../../session/puzzle.js';
import { hasDoors } from '../doors.js';
import { boundsOf, cellKey, minus, NO_SHIFT, plus, SHIFTS } from '../../../board/geometry.js';
import { HELD_IN_DOORWAY, trailsOf, type Displacement, displacements } from '../displacements.js';
import { railOf } from '../rails.js';
import { pieceStyles } from './piece-styles.js';
import { withIce, litUp, PALETTES } from './palette.js';
import { Piece, type PieceProps } from './Piece.js';
import { scaleOf, translation } from './places.js';
import { Robot } from './Robot.js';
import { GoalFlags, Room } from './Room.js';
import { Arrow, DistanceBadge, Ghost, Ring } from './Signs.js';

/** A stroke on a large plan changes few pieces, and only those are outlined again. */
function KeptPiece(props: PieceProps) {
  const { label, cells, isSofa, rail, paint, badges, palette, side } = props;
  // Drawn from its own corner, so that a row added or removed only moves it.
  const { corner } = boundsOf(cells);
  const shape = cells.map((cell) => minus(cell, corner));
  const drawn = useMemo(
    () => <Piece {...props} cells={shape} />,
    [label, shape.map(cellKey).join(' '), isSofa, rail, paint?.fill, badges.join(), palette, side],
  );
  return <g transform={translation(corner)}>{drawn}</g>;
}

function bestInEachDirection(
  stepDistances: readonly StepDistance<ShopStep>[],
): Map<string, StepDistance<ShopStep>> {
  return new Map(
    stepDistances.toReversed().map((choice) => [`${choice.step.piece}-${choice.step.path[0]}`, choice]),
  );
}

/** In its push through a door a piece travels its whole length. It fades once it is let go. */
function poseOf(cells: readonly Cell[], { shift, exit }: Displacement): { shift: Cell; opacity?: number } {
  if (!exit) return { shift };
  const way = SHIFTS[exit.direction];
  const { rows, columns } = boundsOf(cells);
  const opacity = Math.min(1, (1 - exit.share) / (1 - HELD_IN_DOORWAY));
  return { shift: plus(shift, way, exit.share * ((way.row === 0 ? columns : rows) + 0.5)), opacity };
}

export function Diagram(props: DiagramProps<ShopPlan, ShopStep>) {
  const { plan, steps, at, held, theme, solved, faults, result } = props;
  const { upcoming, hinted, slides = [], stepDistances = [] } = props;
  const palette = PALETTES[theme];
  const scale = scaleOf(plan);
  const pieceColours = useContext(PieceColours);

  // A glide changes only the pieces' places, so all the rest is drawn once for a plan.
  const { pieces, shapes } = useMemo(() => {
    const found = piecesOf(plan.grid);
    const lookOf = pieceStyles(plan, palette, pieceColours);
    const side = Math.max(plan.grid.length, plan.grid[0].length);
    return {
      pieces: found,
      shapes: [...found].map(([label, cells]) => ({
        label,
        cells,
        shape:
          plan.game === 'robots' && cells.length === 1 ? (
            <Robot label={label} cell={cells[0]} {...lookOf(label)} palette={palette} />
          ) : (
            <KeptPiece
              label={label}
              cells={cells}
              isSofa={label === plan.sofa}
              rail={railOf(plan, label)}
              {...lookOf(label)}
              side={side}
              palette={palette}
            />
          ),
      })),
    };
  }, [plan, palette, pieceColours]);

  const [room, flags] = useMemo(() => {
    const floored = plan.floor === 'ice' ? withIce(palette) : palette;
    const colours = solved ? litUp(floored) : floored;
    return [<Room plan={plan} palette={colours} />, <GoalFlags plan={plan} palette={colours} />];
  }, [plan, palette, solved]);

  const moved = displacements(plan, steps, at);
  const placeOf = (label: string): Displacement => {
    const { shift, exit } = moved.get(label) ?? { shift: NO_SHIFT };
    const isHeld = held && label === steps.at(-1)?.piece;
    return { shift, exit: exit && isHeld ? { ...exit, share: HELD_IN_DOORWAY } : exit };
  };
  const isIn = (label: string): boolean => placeOf(label).exit?.share !== 1;
  const cellsNow = (label: string): Cell[] =>
    pieces.get(label)?.map((cell) => plus(cell, placeOf(label).shift)) ?? [];
  // The trails of `steps` are cached, so they are used for a step that is among them.
  const trailOf = (next: ShopStep): Trail | undefined =>
    trailsOf(plan, next === steps[at] ? steps : [...steps.slice(0, at), next]).at(at);
  const ahead = upcoming && trailOf(upcoming);
  const proof = result?.status === 'impossible' ? result.proof : undefined;
  const blockade = proof?.pieces ?? (proof?.stuck ? [proof.stuck] : undefined);
  const dimmed = (label: string) =>
    blockade !== undefined && (label !== plan.sofa || hasDoors(plan)) && !blockade.includes(label);
  const ringed = hinted ? [hinted.piece] : (blockade ?? []).filter(isIn);

  return (
    <g {...LETTERING} data-solved={solved ? '' : undefined}>
      {room}
      {[...(upcoming ? [upcoming] : []), ...slides].map((step, index) => (
        <Ghost
          key={index}
          cells={cellsNow(step.piece)}
          trail={trailOf(step)}
          scale={scale}
          palette={palette}
        />
      ))}
      <g>
        {shapes
          .filter(({ label }) => isIn(label))
          .map(({ label, cells, shape }) => {
            const { shift, opacity } = poseOf(cells, placeOf(label));
            return (
              <g
                key={label}
                data-piece={label}
                transform={translation(shift)}
                opacity={dimmed(label) ? 0.3 : opacity}
              >
                {shape}
              </g>
            );
          })}
      </g>
      {flags}
      {ringed.map((label) => (
        <Ring key={label} cells={cellsNow(label)} palette={palette} />
      ))}
      {upcoming && ahead && (
        <Arrow cells={cellsNow(upcoming.piece)} path={upcoming.path} trail={ahead} palette={palette} />
      )}
      {[...bestInEachDirection(stepDistances)].map(([key, choice]) => (
        <DistanceBadge key={key} cells={cellsNow(choice.step.piece)} choice={choice} palette={palette} />
      ))}
      <Faults cells={faults} theme={theme} />
    </g>
  );
}
