// A board on a page of its own, with its title: what every exported image is made from.
import fontUrl from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2?inline';
import { render } from 'preact';
import { openBoard, type Plan } from '../../../lib/index.js';
import { LETTERING } from '../../board/lettering.js';
import { PieceColours } from '../../board/piece-colours.js';
import type { Conclusion } from '../../session/findings.js';
import type { Puzzle, Step, Theme } from '../../session/puzzle.js';
import type { PuzzleDocument } from '../../session/session.js';
import { contextOf, openReadableCanvas, paintSvg, pngOf } from '../../ui/canvas.js';

/** What the page shows, as it was when a file was asked for. */
export interface ExportedView {
  puzzle: Puzzle;
  plan: Plan;
  steps: readonly Step[];
  step: number;
  theme: Theme;
  pieceColours: PuzzleDocument['colours'];
  /** For showing why a plan is impossible. */
  result?: Conclusion;
}

export interface Moment {
  /** How many steps are done, perhaps a fraction. */
  at: number;
  upcoming?: Step;
  caption?: string;
}

export interface Figure {
  width: number;
  height: number;
  /** What all the steps cost. */
  cost: number;
  /** A complete SVG file. */
  draw(moment: Moment): Blob;
}

const COLOURS = {
  light: { page: '#faf6ee', ink: '#2e241c', quiet: '#6b5d4e' },
  dark: { page: '#191512', ink: '#f2e9db', quiet: '#b3a593' },
};

const MARGIN = 16;
const TITLE = { height: 36, size: 20 };
const CAPTION = { height: 26, size: 15 };
const NARROWEST = 360;
/** The board's longer side in pixels: at least this, and more where the cells would be too small. */
const SMALLEST_BOARD = 440;
const SMALLEST_CELL = 13;

/** Sharp on a dense screen, and on a slide. */
const PNG_DENSITY = 3;

/** A file cannot refer to the page's typeface, so it carries it. */
const FONT = `<style>@font-face{font-family:Fraunces;font-weight:600;src:url(${fontUrl})}</style>`;

/** XML has no way to write these characters, and one of them would spoil the file. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}

function fitted(text: string, size: number, width: number): string {
  const ruler = contextOf(document.createElement('canvas'));
  ruler.font = `600 ${size}px ${LETTERING['font-family']}`;
  // No character is narrower than a pixel, which spares measuring a very long title.
  const kept = Array.from(text).slice(0, width);
  const shown = () => (kept.join('') === text ? text : `${kept.join('').trimEnd()}…`);
  while (kept.length > 0 && ruler.measureText(shown()).width > width) kept.pop();
  return shown();
}

export async function openFigure(scene: ExportedView, captioned: boolean): Promise<Figure> {
  const { puzzle, plan, steps, theme, pieceColours, result } = scene;
  const ending = steps.length > 0 ? (await openBoard(plan)).check(puzzle.writeSteps(steps)) : undefined;
  const colours = COLOURS[theme];
  const viewBox = puzzle.viewBox(plan);
  const { rows, columns } = puzzle.size(plan);
  const scale =
    Math.max(SMALLEST_BOARD, SMALLEST_CELL * Math.max(rows, columns)) /
    Math.max(viewBox.width, viewBox.height);

  const title = plan.title && printable(plan.title);
  const top = MARGIN + (title ? TITLE.height : 0);
  const width = Math.max(NARROWEST, Math.round(viewBox.width * scale) + 2 * MARGIN);
  const height = top + Math.round(viewBox.height * scale) + (captioned ? CAPTION.height : 0) + MARGIN;
  const left = (width - viewBox.width * scale) / 2;

  const lettering = (text: string, y: number, size: number, fill: string) => (
    <text {...LETTERING} x={width / 2} y={y} font-size={size} fill={fill}>
      {fitted(text, size, width - 2 * MARGIN)}
    </text>
  );
  const heading = title && lettering(title, MARGIN + TITLE.size, TITLE.size, colours.ink);

  const holder = document.createElement('div');
  function draw({ at, upcoming, caption }: Moment): Blob {
    render(
      <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height} role="img">
        <title>{title || puzzle.name}</title>
        <rect width={width} height={height} fill={colours.page} />
        {heading}
        <g transform={`translate(${left} ${top}) scale(${scale}) translate(${-viewBox.x} ${-viewBox.y})`}>
          <PieceColours.Provider value={pieceColours}>
            <puzzle.Diagram
              plan={plan}
              steps={steps}
              at={at}
              upcoming={upcoming}
              theme={theme}
              result={result}
              solved={at === steps.length && ending?.board.solved}
            />
          </PieceColours.Provider>
        </g>
        {caption && lettering(caption, height - MARGIN + 1, CAPTION.size, colours.quiet)}
      </svg>,
      holder,
    );
    // The style is added as text. As an element of this page, it would break the Content-Security-Policy.
    const markup = new XMLSerializer().serializeToString(holder.children[0]);
    return new Blob([markup.replace('</title>', `</title>${FONT}`)], { type: 'image/svg+xml' });
  }
  return { width, height, cost: ending?.cost ?? 0, draw };
}

export async function makeStill(scene: ExportedView, format: 'SVG' | 'PNG'): Promise<Blob> {
  const figure = await openFigure(scene, false);
  const svg = figure.draw({ at: scene.step });
  if (format === 'SVG') return svg;
  const context = openReadableCanvas(PNG_DENSITY * figure.width, PNG_DENSITY * figure.height);
  await paintSvg(context, svg);
  return pngOf(context);
}
