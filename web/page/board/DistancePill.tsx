import type { StepDistance } from '../session/puzzle.js';
import { LETTERING } from './lettering.js';

export const PILL_HEIGHT = 18;

export const pillWidth = ({ distance }: StepDistance<unknown>) => Math.max(20, 9 + 7 * distance.length);

interface DistancePillProps {
  choice: StepDistance<unknown>;
  good: string;
  paper: string;
  ink: string;
}

/** A legal step's distance from the goal, centred on the origin. The pill of a best step is filled. */
export function DistancePill({ choice, good, paper, ink }: DistancePillProps) {
  const width = pillWidth(choice);
  return (
    <>
      <rect
        x={-width / 2}
        y={-PILL_HEIGHT / 2}
        width={width}
        height={PILL_HEIGHT}
        rx={PILL_HEIGHT / 2}
        fill={choice.best ? good : paper}
        stroke={choice.best ? good : ink}
      />
      <text {...LETTERING} y="4" font-size="11.5" fill={choice.best ? paper : ink}>
        {choice.distance}
      </text>
    </>
  );
}
