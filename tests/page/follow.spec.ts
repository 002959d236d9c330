import type { Page } from '@playwright/test';
import { App, expect, PHONE, test } from './support/app.js';
import { layoutFaults } from './support/layout-faults.js';
import { FOUR_KEYS, KLOTSKI, RIVER, ROBOTS, rows } from './support/plans.js';

const FORTY = rows('..HH.F', '.BCCFF', 'BBDCI.', 'EED.IG', '..AAAG');

const listed = (page: Page) => page.getByRole('list', { name: 'Next moves' }).getByRole('listitem');
const goOn = (page: Page) => page.getByRole('button', { name: /^Next (\d moves|move)$/ });

/** Runs in the page. The numbers of the arrows, and how many points of the board two of them cover. */
function inspectArrows() {
  const arrows = [...document.querySelectorAll<SVGGElement>('.numbered-arrow')];
  const covers = (arrow: SVGGElement, point: DOMPoint) => {
    const [line, badge] = [
      arrow.querySelector<SVGPathElement>('path:not(.halo)'),
      arrow.querySelector('circle')!,
    ];
    const toBadge = badge.getCTM()!.inverse().multiply(arrow.getCTM()!);
    return line?.isPointInStroke(point) || badge.isPointInFill(point.matrixTransform(toBadge));
  };
  let shared = 0;
  for (const [index, one] of arrows.entries()) {
    for (const other of arrows.slice(index + 1)) {
      const [a, b] = [one.getBBox(), other.getBBox()];
      for (let x = Math.max(a.x, b.x) - 4; x < Math.min(a.x + a.width, b.x + b.width) + 4; x += 2)
        for (let y = Math.max(a.y, b.y) - 4; y < Math.min(a.y + a.height, b.y + b.height) + 4; y += 2)
          shared += Number(covers(one, new DOMPoint(x, y)) && covers(other, new DOMPoint(x, y)));
    }
  }
  return { numbers: arrows.map(({ textContent }) => Number(textContent)), shared };
}

/** Follows the route on show to its end, and gives the steps at which it stopped. */
async function followToEnd(app: App) {
  const { page } = app;
  const wanted = await page.getByRole('list', { name: 'Route' }).getByRole('button').allInnerTexts();
  await app.choose('Follow');
  const [stops, moves] = [[0], [] as string[]];
  const total = Number(await app.slider.getAttribute('max'));
  while (stops.at(-1)! < total) {
    await expect(page.locator('.numbered-arrow').first()).toBeAttached();
    const batch = await listed(page).allInnerTexts();
    expect(await page.evaluate(inspectArrows)).toEqual({
      numbers: batch.map((_, index) => index + 1),
      shared: 0,
    });
    await expect(goOn(page)).toHaveText(batch.length > 1 ? `Next ${batch.length} moves` : 'Next move');
    await goOn(page).tap();
    await expect(app.slider).not.toHaveValue(String(stops.at(-1)));
    stops.push(Number(await app.slider.inputValue()));
    moves.push(...batch);
  }
  const wordsOf = (row: string) => row.replace(/^[\d–]+\s+/, '');
  // The list draws its later rows only when they come near.
  expect(moves.slice(0, wanted.length - 1).map(wordsOf)).toEqual(wanted.slice(1).map(wordsOf));
  await expect(goOn(page)).toBeDisabled();
  return stops;
}

async function openRoute(app: App, text: string, answer: string) {
  await app.paste(text);
  await expect(app.answer).toContainText(answer);
  await app.show('Route');
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a route of 40 steps is followed in a few taps, and Back retraces them', async ({ app, page }) => {
    await openRoute(app, FORTY, '40 pushes');
    const stops = await followToEnd(app);
    expect(stops.length).toBeLessThan(12);
    await expect(app.board.locator('[data-solved]')).toHaveCount(1);
    const place = await goOn(page).boundingBox();
    expect(place!.height).toBeGreaterThan(56);
    for (const stop of stops.toReversed().slice(1)) {
      await app.click('Back');
      await expect(app.slider).toHaveValue(String(stop));
      expect(await goOn(page).boundingBox()).toEqual(place);
    }
    await expect(app.board.locator('[data-arrow]')).toHaveCount(0);
    await app.expectAccessible();
    await page.setViewportSize({ width: 320, height: 568 });
    await expect(listed(page).last()).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test('every kind of puzzle can be followed', async ({ app }) => {
    const plans = {
      '8 pushes': rows('door: top 1 for B', 'door: right 2 for C', '.C.B', '....'),
      '3 slides': ROBOTS,
      '6 pushes': rows('4 1 2', '7 5 3', '0 8 6'),
      '13 minutes': RIVER,
      '4 presses': FOUR_KEYS,
    };
    for (const [answer, text] of Object.entries(plans)) {
      await openRoute(app, text, answer);
      expect((await followToEnd(app)).length, answer).toBeLessThan(6);
    }
  });

  test('it is remembered, keeps the screen awake, and shows no hidden route', async ({
    app,
    page,
    context,
  }) => {
    await page.evaluate(() => {
      const { dataset } = document.body;
      const count = (change: number) => void (dataset.locks = String(Number(dataset.locks ?? 0) + change));
      navigator.wakeLock.request = async () => (count(1), { release: async () => count(-1) });
    });
    const expectLocks = (locks: number) =>
      expect(page.locator('body')).toHaveAttribute('data-locks', String(locks));
    await openRoute(app, FORTY, '40 pushes');
    await app.choose('Follow');
    await expectLocks(1);
    await app.tab('Play');
    await expectLocks(0);
    await app.tab('Route');
    await goOn(page).tap();
    await expectLocks(1);
    // After a visit to the game, the browser has let go of the first lock.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectLocks(2);

    const moves = await listed(page).allInnerTexts();
    await page.reload();
    await expect(listed(page)).toHaveText(moves);
    const reopened = new App(await context.newPage());
    await reopened.open();
    await expect(listed(reopened.page)).toHaveText(moves);
    await reopened.tab('Play');
    await reopened.page.getByLabel('No spoilers').check();
    await expect(page.getByRole('tabpanel')).toContainText('The route is hidden.');
    await expect(page.locator('.numbered-arrow')).toHaveCount(0);
  });
});

for (const [width, height, ahead] of [
  [320, 568, 1],
  [390, 844, 4],
  [1280, 800, 6],
]) {
  test(`at ${width}x${height} the route list shows at least ${ahead} ahead`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await openRoute(app, KLOTSKI, '81 moves');
    const row = (number: number) =>
      page.getByRole('list', { name: 'Route' }).getByText(String(number), { exact: true });
    for (const step of [17, 18, 49, 30]) {
      await app.slider.fill(String(step));
      for (const number of [step, step + ahead]) await expect(row(number)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test.describe('after a hint on a phone', () => {
  test.use(PHONE);

  test('Follow says that the moves stop short, and offers the solver’s route', async ({ app, page }) => {
    await app.fromGallery('Klotski');
    await app.playByHand();
    await app.click('Hint', 'Show the move', 'Make the move');
    await app.tab('Route');
    await app.choose('Follow');
    await expect(listed(page)).toHaveText('These moves end before the goal.');
    await expect(app.button('Show the solver’s route')).toBeInViewport({ ratio: 1 });
    await app.click('Show the solver’s route');
    await expect(app.slider).toHaveValue('1');
    await app.click('Last');
    await expect(listed(page)).toHaveText('That was the last move.');
  });
});
