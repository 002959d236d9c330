import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { writePlan } from '../../lib/index.js';
import { textOfPack } from '../session/actions/packs.js';
import type { Puzzle } from '../session/puzzle.js';
import { showFailure } from '../app/failure.js';
import { puzzleList } from '../app/puzzle-list.js';
import { drawing, hidden, result, session, step, steps } from '../app/store.js';
import { theme } from '../ui/media.js';
import { formatNumber } from '../session/words.js';
import { download, textFile } from '../ui/download.js';
import { fileStemOf } from '../puzzles/file-stem.js';
import { Button } from '../ui/Button.js';
import type { ExportedView } from './export/figure.js';

interface RowProps {
  /** What is saved: "Plan", "Pack", "Board" or "Route". */
  name: string;
  note: ComponentChildren;
  /** What makes the file in each format. It is undefined while there is nothing to save. */
  formats: Record<string, (() => Blob | Promise<Blob | undefined>) | undefined>;
}

function Row({ name, note, formats }: RowProps) {
  const what = name.toLowerCase();
  async function save(format: string): Promise<void> {
    const moment = what === 'board' && step.peek() > 0 ? `-step-${step.peek()}` : '';
    const extension = format === 'Text' ? 'txt' : format.toLowerCase();
    const fileName = `${fileStemOf(drawing.peek().plan)}-${what}${moment}.${extension}`;
    try {
      const file = await formats[format]?.();
      if (file) download(fileName, file);
    } catch (error) {
      showFailure(`The ${what} could not be saved as ${format}.`, error);
    }
  }
  return (
    <li class="row">
      <div class="grow">
        {name}
        <div class="quiet row">{note}</div>
      </div>
      {Object.entries(formats).map(([format, make]) => (
        <Button
          key={format}
          name={format}
          label={`Download the ${what} as ${format}`}
          disabled={!make}
          onClick={() => void save(format)}
        />
      ))}
    </li>
  );
}

function RouteRow({ scene }: { scene: ExportedView | undefined }) {
  const [progress, setProgress] = useState<number>();
  const stopper = useRef<AbortController | undefined>(undefined);
  const stop = () => stopper.current?.abort();
  useEffect(() => stop, []);

  const film = async (filmed: ExportedView) => {
    const { signal } = (stopper.current = new AbortController());
    setProgress(0);
    try {
      return await (await import('./export/gif.js')).makeGif(filmed, signal, setProgress);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      setProgress(undefined);
    }
  };

  const route = scene?.steps.length ? scene : undefined;
  const idle = progress === undefined;
  const absence = hidden.value === 'nothing' ? 'There are no steps' : 'The route is hidden';
  const description = route ? 'As a move list, or animated' : absence;
  const meter = (
    <>
      <progress aria-label="Making the GIF" value={progress} />
      <Button name="Cancel" class="link" onClick={stop} />
    </>
  );
  const formats = {
    Text: route && (() => textFile(route.puzzle.writeSteps(route.steps))),
    GIF: route && idle ? () => film(route) : undefined,
  };
  return <Row name="Route" note={idle ? description : meter} formats={formats} />;
}

/** Without a puzzle, the text has no diagram to export. */
export function Downloads({ puzzle }: { puzzle: Puzzle | undefined }) {
  const { plan, text } = drawing.value;
  const { pack, colours } = session.value.doc;
  const scene = puzzle && {
    puzzle,
    plan,
    steps: steps.value,
    step: step.value,
    theme: theme.value,
    pieceColours: colours,
    result: result.value,
  };
  const still = (format: 'SVG' | 'PNG') =>
    scene && (async () => (await import('./export/figure.js')).makeStill(scene, format));
  const planFile = () => textFile(scene ? writePlan(plan) : text);
  return (
    <ul class="stack downloads">
      <Row name="Plan" note="Opens here, and on the command line" formats={{ Text: planFile }} />
      {pack && (
        <Row
          name="Pack"
          note={`All ${formatNumber(pack.texts.length)} levels, with your edits`}
          formats={{ Text: () => textFile(textOfPack(puzzleList.editedTexts(pack))) }}
        />
      )}
      <Row
        name="Board"
        note={step.value === 0 ? 'At the start' : `After step ${formatNumber(step.value)}`}
        formats={{ SVG: still('SVG'), PNG: still('PNG') }}
      />
      <RouteRow scene={scene} />
    </ul>
  );
}
