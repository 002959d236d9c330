import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { writePlan } from '../../lib/index.js';
import { textOfPack } from '../session/actions/packs.js';
import type { Puzzle } from '../session/puzzle.js';
import { showFailure } from '../app/failure.js';
import { puzzleList } from '../app/library.js';
import { drawing, hidden, result, session, step, steps } from '../app/store.js';
import { theme } from '../ui/media.js';
import { formatNumber } from '../session/words.js';
import { download, textFile } from '../ui/download.js';
import { fileStemOf } from '../puzzles/file-stem.js';
import type { Scene } from './export/figure.js';

interface FormatProps {
  /** What is saved: "plan", "pack", "board" or "route". */
  what: string;
  format: string;
  extension: string;
  /** Undefined while there is nothing to save. */
  make: (() => Blob | Promise<Blob | undefined>) | undefined;
}

function Format({ what, format, extension, make }: FormatProps) {
  const save = async () => {
    const moment = what === 'board' && step.peek() > 0 ? `-step-${step.peek()}` : '';
    const name = `${fileStemOf(drawing.peek().plan)}-${what}${moment}.${extension}`;
    try {
      const file = await make?.();
      if (file) download(name, file);
    } catch (error) {
      showFailure(`The ${what} could not be saved as ${format}.`, error);
    }
  };
  return (
    <button
      type="button"
      class="button"
      aria-label={`Download the ${what} as ${format}`}
      aria-disabled={!make}
      onClick={() => void save()}
    >
      {format}
    </button>
  );
}

function Row({
  name,
  note,
  children,
}: {
  name: string;
  note: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <li class="row">
      <div class="grow">
        {name}
        <div class="quiet row">{note}</div>
      </div>
      {children}
    </li>
  );
}

function RouteRow({ scene }: { scene: Scene | undefined }) {
  const [progress, setProgress] = useState<number>();
  const stopper = useRef<AbortController | undefined>(undefined);
  const stop = () => stopper.current?.abort();
  useEffect(() => stop, []);

  const film = async (filmed: Scene) => {
    const { signal } = (stopper.current = new AbortController());
    setProgress(0);
    try {
      return await (await import('./export/gif.js')).makeGif(filmed, { signal, onProgress: setProgress });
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
  const note = idle ? (
    route ? (
      'As a move list, or animated'
    ) : (
      absence
    )
  ) : (
    <>
      <progress aria-label="Making the GIF" value={progress} />
      <button type="button" class="link" onClick={stop}>
        Cancel
      </button>
    </>
  );
  return (
    <Row name="Route" note={note}>
      <Format
        what="route"
        format="Text"
        extension="txt"
        make={route && (() => textFile(route.puzzle.writeSteps(route.steps)))}
      />
      <Format
        what="route"
        format="GIF"
        extension="gif"
        make={route && idle ? () => film(route) : undefined}
      />
    </Row>
  );
}

/** Without a puzzle there is no picture of the text. */
export function Downloads({ puzzle }: { puzzle: Puzzle | undefined }) {
  const { plan, text } = drawing.value;
  const { pack, colours } = session.value.work;
  const scene = puzzle && {
    puzzle,
    plan,
    steps: steps.value,
    step: step.value,
    theme: theme.value,
    pieceColours: colours,
    result: result.value,
  };
  const stills = () => import('./export/stills.js');
  return (
    <ul class="downloads">
      <Row name="Plan" note="Opens here, and on the command line">
        <Format
          what="plan"
          format="Text"
          extension="txt"
          make={() => textFile(scene ? writePlan(plan) : text)}
        />
      </Row>
      {pack && (
        <Row name="Pack" note={`All ${formatNumber(pack.texts.length)} levels, with your edits`}>
          <Format
            what="pack"
            format="Text"
            extension="txt"
            make={() => textFile(textOfPack(puzzleList.editedTexts(pack)))}
          />
        </Row>
      )}
      <Row name="Board" note={step.value === 0 ? 'At the start' : `After step ${formatNumber(step.value)}`}>
        <Format
          what="board"
          format="SVG"
          extension="svg"
          make={scene && (async () => (await stills()).makeSvg(scene))}
        />
        <Format
          what="board"
          format="PNG"
          extension="png"
          make={scene && (async () => (await stills()).makePng(scene))}
        />
      </Row>
      <RouteRow scene={scene} />
    </ul>
  );
}
