import { expect, test } from 'vitest';
import { PlanSplitter, splitPlans } from '../../../web/lib/text/split-plans.js';

const CARD = 'BBoCoooooCoxoAACooDoooooDoEEEooooooo';
const TILES = '4 1 3 0 2 5 7 8 6';
const OTHER_TILES = '1 2 3 4 0 5 7 8 6';

test.each([
  ['parted by %%', ['%%', '..', 'AA', '%%', '', 'A'], [2, 6]],
  [
    'Rush Hour with notes',
    ['# my cards', 'Level 1:', CARD, '', 'a hard one, from 1996', `04 ${CARD} 312`, '-----'],
    [3, 6],
  ],
  ['a damaged entry is kept', [CARD, CARD.slice(1), CARD.replace('AA', 'A ')], [1, 2, 3]],
  ['links', [`https://example.com/#${CARD}/4`, `${CARD}/4`], [1, 2]],
  ['a setting in a database is kept, to be refused', [CARD, CARD, 'count: moves'], [1, 2, 3]],
  ['one card with a title', ['My card', '', CARD], [1]],
  ['tiles', [TILES, 'the second', OTHER_TILES, '413025786', '1 2 3 4 5 6 7 8'], [1, 3, 4, 5]],
  ['two tile puzzles', [TILES, OTHER_TILES], [1, 2]],
  ['tiles and their goal', [TILES, '1 2 3 8 0 4 7 6 5'], [1]],
  ['tiles and any goal that is called one', [TILES, `goal: ${OTHER_TILES}`], [1]],
  ['tiles and any goal under a heading', ['Start', TILES, 'Goal', OTHER_TILES], [1]],
  [
    'links to larger boards',
    [0, 1].map(() => `https://example.com/#${'o'.repeat(21)}AA${'o'.repeat(26)}`),
    [1, 2],
  ],
  ['counted cases', ['2', '1 2', '0 3', '1 2', '3 0'], [2, 4]],
  ['counted cases of two sizes', ['2', '', '..', 'AA', '', '...', '...', '.AA'], [3, 6]],
  ['counted cases with their sizes', ['2', '2 3 1', '...', '.AA', '3 2 1', '..', '..', 'AA'], [2, 5]],
  ['counted cases of which the second is in order', ['2', TILES, '1 2 3 4 5 6 7 8 0'], [2, 3]],
  ['a damaged case is kept', ['3', '..', 'AA', '..', 'A?', '..', 'AA'], [2, 4, 6]],
  ['a side, which is no count', ['3', '4 1 3', '0 2 5', '7 8 6'], [1]],
  ['a wide grid of tiles', ['1 2 3 4 5 6 7 8 0', '9 10 11 12 13 14 15 16 17'], [1]],
])('%s', (_, lines, starts) => {
  const text = lines.join('\r\n');
  const plans = splitPlans(text);
  expect(plans.map(({ line }) => line)).toEqual(starts);

  const splitter = new PlanSplitter();
  expect([...lines.flatMap((line) => splitter.push(line)), ...splitter.end()]).toEqual(plans);
});

test('a plan is given as soon as its end is seen, and no sooner', () => {
  const splitter = new PlanSplitter();
  expect(splitter.push('..\nAA')).toEqual([]);
  expect(splitter.push('%%')).toMatchObject([{ text: '..\nAA' }]);
  expect(splitter.push(CARD)).toEqual([]);
  expect(splitter.push(TILES)).toMatchObject([
    { text: CARD, line: 4 },
    { text: TILES, line: 5 },
  ]);
  expect(splitter.end()).toEqual([]);
});
