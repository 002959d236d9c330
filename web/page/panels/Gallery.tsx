import { batch } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { readPlan } from '../../lib/index.js';
import { local } from '../app/browser.js';
import { myPlans } from '../app/my-plans.js';
import { openWork } from '../app/open.js';
import { act, puzzles, session } from '../app/store.js';
import { loadAllPuzzles } from '../puzzles/registry.js';
import { Thumbnail } from '../puzzles/Thumbnail.js';
import { chooseTool } from '../session/actions/editing.js';
import { hiddenOnOpening, type Opening } from '../session/actions/opening.js';
import { drawingOf, drawingOfPlan } from '../session/drawing.js';
import type { GalleryEntry, GallerySection, Puzzle } from '../session/puzzle.js';
import { dateOf, describeWork, nameOf } from '../session/sentences/work.js';
import { counted, messageOf } from '../session/words.js';
import { listCards } from '../storage/list-cards.js';

const CARDS_AT_A_TIME = 12;

interface Card {
  opening: Opening;
  name: string;
  figure?: string;
  credit?: string;
  /** The tool to start with, where there is drawing to do. */
  start?: { tool?: string };
}

interface Shelf {
  name: string;
  cards: Card[];
}

function startCard(
  puzzle: Puzzle,
  { name, plan, hideRoute }: NonNullable<GallerySection['starts']>[number],
): Card {
  return {
    name,
    opening: { drawing: drawingOfPlan(plan), origin: 'example', hidden: hideRoute ? 'route' : 'nothing' },
    start: { tool: puzzle.tools(plan).find(({ group }) => group === 'stamp')?.name },
  };
}

function entryCard(puzzle: Puzzle, { name, text, cost, credit }: GalleryEntry): Card {
  const opening: Opening = { drawing: drawingOf(text, readPlan(text)), origin: 'example', mode: 'play' };
  const figure = cost < 0 ? 'No way out' : counted(cost, puzzle.unit(opening.drawing.plan));
  const isTheChallenge = hiddenOnOpening(session.peek(), opening) === 'answer';
  return { name, opening, credit, figure: isTheChallenge ? undefined : figure };
}

function ownCard(opening: Opening, savedAt: number | undefined, name?: string): Card {
  const puzzle = puzzles.peek()[opening.drawing.plan.kind];
  return {
    opening,
    name: name ?? nameOf(opening.drawing.plan, puzzle),
    figure: describeWork(opening),
    credit: savedAt === undefined ? undefined : dateOf(savedAt),
  };
}

async function loadShelves(): Promise<Shelf[]> {
  const all = await loadAllPuzzles();
  const galleries = await Promise.all(all.map((puzzle) => puzzle.gallery()));
  const sections = all.flatMap((puzzle, index) =>
    galleries[index].map(({ name, starts = [], entries = [] }) => ({
      name,
      cards: [
        ...starts.map((start) => startCard(puzzle, start)),
        ...entries.map((entry) => entryCard(puzzle, entry)),
      ],
    })),
  );
  return [...new Set(sections.map(({ name }) => name))].map((name) => ({
    name,
    cards: sections.flatMap((section) => (section.name === name ? section.cards : [])),
  }));
}

function CardButton({ card: { opening, name, figure, credit, start } }: { card: Card }) {
  const choose = (): void =>
    batch(() => {
      openWork(opening);
      if (start) act(chooseTool, start.tool);
    });
  return (
    <button type="button" class="card" onClick={choose}>
      <span class="thumbnail" aria-hidden="true">
        <Thumbnail plan={opening.drawing.plan} />
      </span>
      <b>{name}</b> {figure && <span>{figure}</span>} {credit && <small>{credit}</small>}
    </button>
  );
}

function ShelfView({ name, cards, more, note }: Shelf & { more?: () => void; note?: string }) {
  if (cards.length === 0 && !note) return null;
  return (
    <section class="shelf">
      <h3>{name}</h3>
      {note && <p class="bad">{note}</p>}
      <ul>
        {cards.map((card, index) => (
          <li key={index}>
            <CardButton card={card} />
          </li>
        ))}
      </ul>
      {more && (
        <button type="button" class="button" onClick={more}>
          Show older ones
        </button>
      )}
    </section>
  );
}

function OwnShelves() {
  const [wanted, setWanted] = useState(CARDS_AT_A_TIME);
  const saved = useMemo(() => myPlans.list().plans, []);
  const { cards, unreadable } = useMemo(() => listCards(local, wanted), [wanted]);
  return (
    <>
      <ShelfView
        name="My plans"
        cards={saved.map(({ opening, savedAt, name }) => ownCard(opening, savedAt, name))}
      />
      <ShelfView
        name="Your drawings and games"
        cards={cards.slice(0, wanted).map(({ opening, savedAt }) => ownCard(opening, savedAt))}
        more={cards.length > wanted ? () => setWanted(wanted + CARDS_AT_A_TIME) : undefined}
        note={
          unreadable > 0
            ? 'Some could not be read, being damaged or from a later release. The data has been kept.'
            : undefined
        }
      />
    </>
  );
}

export default function Gallery() {
  const [shelves, setShelves] = useState<Shelf[]>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    loadShelves().then(setShelves, (error: unknown) => setProblem(messageOf(error)));
  }, []);

  if (!shelves && !problem) return null;
  const [first, ...rest] = (shelves ?? []).map((shelf) => <ShelfView key={shelf.name} {...shelf} />);
  return (
    <>
      {problem && <p role="alert">The examples could not be loaded. {problem}</p>}
      {first}
      <OwnShelves />
      {rest}
    </>
  );
}
