import { useEffect, useState } from 'preact/hooks';
import { type Plan, readPlan } from '../../lib/index.js';
import { Still } from '../board/Still.js';
import type { GalleryEntry, GallerySection, Puzzle } from '../session/puzzle.js';
import { loadAllPuzzles, loadPuzzle } from '../puzzles/registry.js';
import { myPlans } from '../storage/my-plans.js';
import { closeDialog } from '../app/dialogs.js';
import type { Drawing } from '../app/drawing.js';
import { earlierDrawings } from '../app/earlier-drawings.js';
import { chooseTool } from '../app/editing.js';
import { theme } from '../ui/media.js';
import { openDrawing, openPlan } from '../app/open.js';
import { counted, messageOf } from '../session/words.js';

interface Card {
  puzzle: Puzzle;
  plan: Plan;
  name: string;
  figure?: string;
  credit?: string;
  open(): void;
}

interface Shelf {
  name: string;
  cards: Card[];
}

function startCard(
  puzzle: Puzzle,
  { name, plan, hideRoute }: NonNullable<GallerySection['starts']>[number],
): Card {
  const open = () => {
    openPlan(plan, { origin: 'example', hide: hideRoute ? 'route' : undefined });
    chooseTool(puzzle.tools(plan).find(({ group }) => group === 'stamp')?.name);
  };
  return { puzzle, plan, name, open };
}

function entryCard(puzzle: Puzzle, { name, text, cost, credit }: GalleryEntry): Card {
  const plan = readPlan(text);
  const figure = cost < 0 ? 'No way out' : counted(cost, puzzle.unit(plan));
  return { puzzle, plan, name, figure, credit, open: () => openPlan(text, { origin: 'example' }) };
}

async function ownCard(drawing: Drawing, givenName?: string): Promise<Card> {
  const { plan } = drawing;
  const puzzle = await loadPuzzle(plan.kind);
  const { rows, columns } = puzzle.size(plan);
  const name = givenName ?? plan.title ?? `${puzzle.name}, ${rows} by ${columns}`;
  return { puzzle, plan, name, open: () => openDrawing(drawing, { mode: 'edit' }) };
}

async function loadShelves(): Promise<Shelf[]> {
  const puzzles = await loadAllPuzzles();
  const galleries = await Promise.all(puzzles.map((puzzle) => puzzle.gallery()));
  const sections = puzzles.flatMap((puzzle, index) =>
    galleries[index].map(({ name, starts = [], entries = [] }) => ({
      name,
      cards: [
        ...starts.map((start) => startCard(puzzle, start)),
        ...entries.map((entry) => entryCard(puzzle, entry)),
      ],
    })),
  );
  const shelves = [...new Set(sections.map(({ name }) => name))].map((name) => ({
    name,
    cards: sections.flatMap((section) => (section.name === name ? section.cards : [])),
  }));
  const own = [
    {
      name: 'My plans',
      cards: await Promise.all(myPlans().plans.map(({ drawing, name }) => ownCard(drawing, name))),
    },
    {
      name: 'Your earlier drawings',
      cards: await Promise.all(earlierDrawings().map((drawing) => ownCard(drawing))),
    },
  ];
  return shelves.toSpliced(1, 0, ...own.filter(({ cards }) => cards.length > 0));
}

function CardButton({ card }: { card: Card }) {
  const choose = () => {
    closeDialog();
    card.open();
  };
  return (
    <button type="button" class="card" onClick={choose}>
      <span class="thumbnail" aria-hidden="true">
        <Still puzzle={card.puzzle} plan={card.plan} steps={[]} at={0} theme={theme.value} />
      </span>
      <b>{card.name}</b> {card.figure && <span>{card.figure}</span>}{' '}
      {card.credit && <small>{card.credit}</small>}
    </button>
  );
}

export default function Gallery() {
  const [shelves, setShelves] = useState<Shelf[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    loadShelves().then(setShelves, (error: unknown) => setProblem(messageOf(error)));
  }, []);

  if (problem) return <p role="alert">The gallery could not be loaded. {problem}</p>;
  return shelves.map(({ name, cards }) => (
    <section key={name} class="shelf">
      <h3>{name}</h3>
      <ul>
        {cards.map((card, index) => (
          <li key={index}>
            <CardButton card={card} />
          </li>
        ))}
      </ul>
    </section>
  ));
}
