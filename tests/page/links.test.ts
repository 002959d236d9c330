import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PlanError, readPlan, writePlan } from '../../web/lib/index.js';
import { readDraft } from '../../web/lib/text/read-plan.js';
import { MAX_LINK_CHARACTERS } from '../../web/page/storage/link-codec.js';
import { readLink, writeLink } from '../../web/page/storage/link.js';
import { rows, SMALL, THIRTEEN } from './support/plans.js';

const RUNS = { seed: 353, numRuns: 500 };

/** This file is frozen: every release must open these links as below. */
const FROZEN = JSON.parse(readFileSync(new URL('samples/links-1.json', import.meta.url), 'utf8'));

const linkOf = (json: string | Buffer) => `v1.${gzipSync(json).toString('base64url')}`;

/** What a link opens, or the code of its PlanError. Any other error fails the test. */
async function outcomeOf(fragment: string) {
  try {
    const { plan, ...rest } = await readLink(fragment);
    return { text: writePlan(plan), ...rest };
  } catch (error) {
    if (error instanceof PlanError) return error.code;
    throw error;
  }
}

describe('format 1 is still read', () => {
  test('a shop, its title, its moves and its step', async () => {
    const moves = 'B-U B-L D-U C-L C-L A-U A-U Y-L X-D X-D A-R A-U A-U'.split(' ');
    expect(await outcomeOf(FROZEN.shop)).toEqual({
      text: `title: Café “13”\n${THIRTEEN}`,
      steps: moves.map((move) => ({ piece: move[0], path: move[2] })),
      step: 7,
      challenge: false,
    });
  });

  test('every rule of a shop', async () => {
    expect(await readLink(FROZEN.rules)).toMatchObject({
      plan: {
        grid: [['X1', '.', '.', '#'], ['B', 'B', '.', '.'], ['C', '.', 'C', '.']], // prettier-ignore
        goal: [['.', '.', '.', '.'], ['.', '.', '.', 'X1'], ['.', '.', '.', '.']], // prettier-ignore
        gates: [{ row: 0, column: 1 }],
        count: 'moves',
        sofa: 'X1',
        horizontal: ['B'],
        linked: ['C'],
      },
      steps: [
        { piece: 'C', path: 'R' },
        { piece: 'X1', path: 'RRDR' },
      ],
      step: 1,
    });
  });

  test('a challenge', async () => {
    expect(await outcomeOf(FROZEN.challenge)).toEqual({ text: SMALL, step: 0, challenge: true });
  });

  test('a delivery', async () => {
    const { plan, steps, step } = await readLink(FROZEN.delivery);
    expect(writePlan(plan)).toBe(rows('puzzle: delivery', 'SB...', 'WWWW.', '.EB..'));
    expect(steps!.map(({ action }) => action).join('')).toBe('RBRRRDDLLBL');
    expect(step).toBe(3);
  });

  test('the clocks', async () => {
    expect(await readLink(FROZEN.clocks)).toMatchObject({
      plan: { dials: 'quarters', quarters: [3, 3, 0, 2, 2, 2, 2, 1, 2] },
      steps: [{ key: 9 }, { key: 4 }],
      step: 2,
    });
  });
});

test('any grid, finished or not, comes back with any title', async () => {
  const gridOf = (cells: string[]) =>
    fc.integer({ min: 1, max: 7 }).chain((width) => {
      const row = fc.array(fc.constantFrom(...cells), { minLength: width, maxLength: width });
      return fc.array(row, { minLength: 1, maxLength: 7 });
    });
  const shop = readPlan('AA');
  const plans = fc.oneof(
    gridOf([...'..#ABSEW', 'X12']).map((grid) => ({ ...shop, grid })),
    gridOf([...'..WBSE']).map((grid) => ({ kind: 'delivery', grid })),
  );
  await fc.assert(
    fc.asyncProperty(plans, fc.string({ unit: 'binary', minLength: 1 }), async (plan, title) => {
      const opened = await readLink(await writeLink({ ...plan, title }));
      expect({ ...opened.plan, reading: undefined }).toEqual({ ...plan, title, reading: undefined });
    }),
    RUNS,
  );
});

test('a link cut off anywhere is refused', async () => {
  for (let length = 0; length < FROZEN.shop.length; length++) {
    expect(await outcomeOf(FROZEN.shop.slice(0, length))).toBe('bad-link');
  }
});

test('a link with characters changed, lost or added is refused, or opens as it did', async () => {
  const intact = await outcomeOf(FROZEN.shop);
  const stray = fc.string({ unit: fc.constantFrom(...'ABab019-_.% '), maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.nat(FROZEN.shop.length), fc.nat(2), stray, async (place, lost, added) => {
      const outcome = await outcomeOf(FROZEN.shop.slice(0, place) + added + FROZEN.shop.slice(place + lost));
      expect([intact, 'bad-link', 'later-link']).toContainEqual(outcome);
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test('a sentence’s punctuation after a link is ignored', async () => {
  expect(await outcomeOf(`${FROZEN.challenge}).`)).toMatchObject({ text: SMALL });
});

test('any text gives a result or a PlanError', async () => {
  const text = fc.string({ unit: 'binary' });
  const field = (...likely: unknown[]) =>
    fc.oneof(fc.constantFrom(...likely), fc.constantFrom(...likely), fc.jsonValue());
  const contents = fc.record(
    {
      plan: field(SMALL, 'S.E', '0 0 0 1 1 1 2 2 2', 'BB', '{"kind":"shop"}'),
      title: field('A title'),
      moves: field('A-D', 'A-U', 'RR', '1 2'),
      step: field(0, 1, 9),
      challenge: field(true),
    },
    { requiredKeys: ['plan'] },
  );
  const fragments = fc.oneof(
    text,
    text.map((body) => `v1.${body}`),
    fc.uint8Array().map((bytes) => linkOf(Buffer.from(bytes))),
    fc.json().map(linkOf),
    text.map((plan) => linkOf(JSON.stringify({ plan }))),
    contents.map((value) => linkOf(JSON.stringify(value))),
  );
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(fragments, async (fragment) => void kinds.add(typeof (await outcomeOf(fragment)))),
    { ...RUNS, numRuns: 2000 },
  );
  expect(kinds).toEqual(new Set(['object', 'string']));
});

test.each([
  ['an illegal move', { plan: SMALL, moves: 'A-D A-D' }, 'illegal-move'],
  ['a step past its moves', { plan: SMALL, moves: 'A-D', step: 2 }, 'bad-link'],
  ['moves for an unfinished drawing', { plan: 'BB.', moves: 'B-R' }, 'no-sofa'],
])('a link with %s is refused whole', async (_, contents, code) => {
  expect(await outcomeOf(linkOf(JSON.stringify(contents)))).toBe(code);
});

test('a later format is named as such', async () => {
  expect(await outcomeOf(FROZEN.shop.replace('v1', 'v2'))).toBe('later-link');
});

describe('the limit', () => {
  test('refuses a long link, and names the limit', async () => {
    await expect(readLink(`v1.${'A'.repeat(MAX_LINK_CHARACTERS)}`)).rejects.toThrow('32,000 characters');
  });

  test('stops unpacking a short link that would swell, before its end is seen', async () => {
    const swelling = linkOf(Buffer.alloc(20e6, ' '));
    expect(swelling.length).toBeLessThan(MAX_LINK_CHARACTERS);
    expect(await outcomeOf(swelling.slice(0, -20))).toBe('too-large');
  });

  test('makes no link that it would refuse', async () => {
    const noise = fc.sample(fc.uuid(), { seed: 353, numRuns: 3000 }).join('');
    for (const title of [noise, 'a'.repeat(300_000)]) {
      await expect(writeLink({ ...readPlan(SMALL), title })).rejects.toMatchObject({ code: 'too-large' });
    }
  });

  test('leaves room for the largest map and a route through every cell', async () => {
    const cells = fc.sample(fc.constantFrom('.', 'B'), { seed: 353, numRuns: 64 * 64 - 2 });
    const plan = readDraft(`S${cells.join('')}E`.replace(/.{64}/g, '$&\n'));
    const moves = `${'R'.repeat(63)}D${'L'.repeat(63)}D`.repeat(31);
    expect((await readLink(await writeLink(plan, { moves }))).steps).toHaveLength(moves.length);
  });
});
