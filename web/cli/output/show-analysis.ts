import type { Analysis, Plan } from '../../lib/index.js';
import { rendererOf } from './renderers.js';
import { colours, type StyledLine, verdict } from './terminal.js';
import { counted, figure, STOPPED_BY } from './words.js';

const LONGEST_BAR = 40;

export function describeAnalysis(plan: Plan, analysis: Analysis): StyledLine[] {
  const { byDistance, hardest, immovable, stoppedBy } = analysis;
  const positions = counted(analysis.positions, 'position', 'positions');
  if (stoppedBy) return [verdict(`at least ${positions} (incomplete)`, 'yellow'), STOPPED_BY[stoppedBy]];

  const lines: StyledLine[] = [[{ text: positions, style: colours.bold }]];
  if (immovable.length > 0) lines.push(`Pieces that can never move: ${immovable.join(' ')}`);
  if (hardest === undefined) return [...lines, 'The goal cannot be reached from any of them.'];

  const deadEnds = byDistance.reduce((left, layer) => left - layer, analysis.positions);
  if (deadEnds > 0) lines.push(`The goal cannot be reached from ${figure(deadEnds)} of them.`);

  const furthest = counted(byDistance.length - 1, ...rendererOf(plan).unit(plan));
  return [
    ...lines,
    '',
    ...chart(byDistance),
    '',
    `The hardest start takes ${furthest}:`,
    ...hardest.trimEnd().split('\n'),
  ];
}

function chart(byDistance: number[]): StyledLine[] {
  const most = byDistance.reduce((a, b) => Math.max(a, b));
  const width = Math.max(figure(most).length, 'positions'.length);
  const row = (distance: string, positions: string) =>
    `${distance.padStart('distance'.length)}  ${positions.padStart(width)}`;
  return [
    row('distance', 'positions'),
    ...byDistance.map((positions, distance) => [
      `${row(figure(distance), figure(positions))}  `,
      { text: '#'.repeat(Math.ceil((LONGEST_BAR * positions) / most)), style: colours.cyan },
    ]),
  ];
}
