import { expect, PHONE, test, type Place } from './support/app.js';
import { rows, THIRTEEN } from './support/plans.js';

test.use(PHONE);

test('the whole board and Next fit without scrolling, whatever the board’s shape', async ({ app, page }) => {
  for (const text of [
    THIRTEEN,
    `title: Tall\n${'..\n'.repeat(31)}AA`,
    `${'.'.repeat(32)}\n${'A'.repeat(32)}`,
  ]) {
    await app.paste(text);
    await expect(app.answer).toContainText('No shorter');
    for (const part of [app.answer, app.board, app.button('Next')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test('drawing by touch neither scrolls the page nor moves the board', async ({ app, page }) => {
  await app.tab('Edit');
  const before = await app.board.boundingBox();
  await app.touch([[3, 4], [2, 4], [1, 4], [0, 4]]); // prettier-ignore
  await app.expectGrid(rows('....E.', '.BBBEX', '.B.BEX', 'DDCCEY', '..AAAY'));
  await expect(app.answer).toContainText(/No shorter|Impossible/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await app.board.boundingBox()).toEqual(before);
  await app.click('Clear');
  await expect(app.answer).toContainText('no sofa');
  expect(await app.board.boundingBox()).toEqual(before);
});

test('every cell of a U grabs it, and its hollow does not', async ({ app }) => {
  await app.playByHand();
  await app.touch([[2, 2], [1, 2]]); // prettier-ignore
  await expect(app.button('Undo')).toBeDisabled();

  const cells: Place[] = [[1, 1], [1, 2], [1, 3], [2, 1], [2, 3]]; // prettier-ignore
  for (const [row, column] of cells) {
    await app.touch([[row, column], [row - 1, column]]); // prettier-ignore
    await app.expectGrid(rows('.BBB..', '.B.B.X', '.....X', 'DDCC.Y', '..AAAY'));
    await app.click('Undo');
    await app.expectGrid(THIRTEEN);
  }
});

test('a touch cancelled in mid-drag changes nothing, in either mode', async ({ app }) => {
  await app.tab('Edit');
  await app.touch([[0, 0], [0, 2]], 'touchCancel'); // prettier-ignore
  await app.expectGrid(THIRTEEN);
  await expect(app.button('Undo')).toBeDisabled();

  await app.playByHand();
  await app.touch([[1, 1], [0, 1]], 'touchCancel'); // prettier-ignore
  await app.expectGrid(THIRTEEN);
  await expect(app.slider).toHaveValue('0');
  await expect(app.button('Undo')).toBeDisabled();
});

test('a gallery puzzle is played by tap and hint, with everything in reach and nothing covered', async ({
  app,
  page,
}) => {
  await app.tab('Edit');
  await app.fromGallery('Klotski');
  await expect(app.playStatus).toContainText('81 moves to go');
  const noSpoilers = page.getByLabel('No spoilers');
  for (const part of [app.board, app.button('Hint'), app.button('Undo'), noSpoilers])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);

  await noSpoilers.check();
  await app.touch([[4, 0]]);
  await app.expectGrid(rows('BAAC', 'BAAC', 'DEEF', 'DGHF', '..IJ'));
  await app.click('Undo', 'Hint', 'Show the move', 'Make the move');
  await expect(app.playStatus).toContainText(/80 moves to go.*best move/);
  await app.show('Route');
  await expect(page.getByRole('list', { name: 'Route' })).toBeInViewport({ ratio: 0.99 });

  await app.show('Check');
  const before = await app.board.boundingBox();
  await app.paste('G-D H-D');
  await expect(page.locator('[data-check-result]')).toContainText('legal');
  await app.expectNothingCovered();
  expect(await app.board.boundingBox()).toEqual(before);
});

test('axe finds nothing grave', ({ app }) => app.expectAccessible());

test('a tap right after a flick counts', async ({ app, page }) => {
  await app.playByHand();
  const session = await page.context().newCDPSession(page);
  const [from, to] = [await app.pointOf([1, 2]), await app.pointOf([0, 2])];
  const events = [
    { type: 'touchStart', touchPoints: [from] },
    { type: 'touchMove', touchPoints: [to] },
    { type: 'touchEnd', touchPoints: [] },
  ] as const;
  // With times of their own, since a busy machine would make a slow drag of them.
  const start = Date.now() / 1000;
  for (const [index, { type, touchPoints }] of events.entries()) {
    const timestamp = start + index * 0.008;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints], timestamp });
  }
  await expect(app.playStatus).toContainText('1 made');
  await app.button('Hint').tap();
  await expect(app.button('Show the move')).toBeVisible();
});
