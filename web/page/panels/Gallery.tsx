import { batch } from '@preact/signals';
import { readPlan } from '../../lib/index.js';
import { browser } from '../app/browser.js';
import { openDocument } from '../app/open.js';
import { loadTextInput } from '../app/load-text-input.js';
import { act, session } from '../app/store.js';
import { loadAllPuzzles } from '../puzzles/registry.js';
import { Thumbnail } from '../puzzles/Thumbnail.js';
import { chooseTool } from '../session/actions/editing.js';
import { hiddenOnOpening, type DocumentInit } from '../session/actions/opening.js';
import { drawingOf, drawingOfPlan } from '../session/drawing.js';
import type { GalleryEntry, GallerySection, Puzzle } from '../session/puzzle.js';
import { counted } from '../session/words.js';
import { useAsync } from '../app/use-async.js';
import { YourPuzzles } from './YourPuzzles.js';

interface GalleryItem {
  init: DocumentInit;
  name: string;
  figure?: string;
  credit?: string;
  /** The tool to start with, where there is drawing to do. */
  start?: { tool?: string };
}

function startItem(
  puzzle: Puzzle,
  { name, plan, hideRoute }: NonNullable<GallerySection['starts']>[number],
): GalleryItem {
  return {
    name,
    init: { drawing: drawingOfPlan(plan), origin: 'example', hidden: hideRoute ? 'route' : 'nothing' },
    start: { tool: puzzle.tools(plan).find(({ group }) => group === 'stamp')?.name },
  };
}

function entryItem(puzzle: Puzzle, { name, text, cost, credit }: GalleryEntry): GalleryItem {
  const init: DocumentInit = { drawing: drawingOf(text, readPlan(text)), origin: 'example', mode: 'play' };
  const figure = cost < 0 ? 'No way out' : counted(cost, puzzle.unit(init.drawing.plan));
  const isTheChallenge = hiddenOnOpening(session.peek(), init) === 'answer';
  return { name, init, credit, figure: isTheChallenge ? undefined : figure };
}

/** The items of each section, by its name. */
async function loadSections(): Promise<Map<string, GalleryItem[]>> {
  const [all] = await Promise.all([loadAllPuzzles(), loadTextInput(), browser.records.load()]);
  const galleries = await Promise.all(all.map((puzzle) => puzzle.gallery()));
  const sections = new Map<string, GalleryItem[]>();
  for (const [index, puzzle] of all.entries()) {
    for (const { name, starts = [], entries = [] } of galleries[index])
      sections.set(name, [
        ...(sections.get(name) ?? []),
        ...starts.map((start) => startItem(puzzle, start)),
        ...entries.map((entry) => entryItem(puzzle, entry)),
      ]);
  }
  return sections;
}

function ItemButton({ item: { init, name, figure, credit, start } }: { item: GalleryItem }) {
  const choose = (): void =>
    batch(() => {
      openDocument(init);
      if (start) act(chooseTool, start.tool);
    });
  return (
    <button type="button" class="gallery-item" onClick={choose}>
      <span class="thumbnail" aria-hidden="true">
        <Thumbnail plan={init.drawing.plan} />
      </span>
      <b>{name}</b> {figure && <span>{figure}</span>} {credit && <small class="quiet">{credit}</small>}
    </button>
  );
}

function Section({ name, items }: { name: string; items: GalleryItem[] }) {
  return (
    <section class="gallery-section">
      <h3>{name}</h3>
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            <ItemButton item={item} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function Gallery() {
  const { value: sections, failure: problem } = useAsync(loadSections, []);
  if (!sections && !problem) return null;
  const [first, ...rest] = [...(sections ?? [])].map(([name, items]) => (
    <Section key={name} {...{ name, items }} />
  ));
  return (
    <>
      {problem && <p role="alert">The examples could not be loaded. {problem}</p>}
      {first}
      <YourPuzzles />
      {rest}
    </>
  );
}
