import { expect, PHONE, test } from './support/app.js';
import { rows } from './support/plans.js';

/** Rows and columns in the thickness of the outer wall. */
const [TOP, LEFT, RIGHT] = [-0.75, -0.75, 5.75];

test.describe('on a phone', () => {
  test.use(PHONE);

  // prettier-ignore
  test('a level of three colours is drawn by touch, and played out with hints', async ({ app, page }) => {
    await app.fromGallery('Empty shop');
    await app.touch([[1, 0], [1, 1]]);
    await app.touch([[1, 2], [2, 2]]);
    await page.getByText('More rules').click();
    await app.click('Door');
    await app.board.scrollIntoViewIfNeeded();
    await app.touch([[0, 2], [0, 3]]);
    await expect(page.getByText('Doors take the place of the exit')).toBeVisible();
    await app.touch([[2, 2]]);
    await app.touch([[1, RIGHT], [2, RIGHT]]);
    await app.touch([[1, 0]]);
    await app.touch([[3, LEFT], [4, LEFT]]);
    await app.click('Green');
    await app.touch([[4, 2], [4, 1]]);
    await app.tab('Play');
    await app.choose('Moves');
    await app.show('Edit');
    await expect(app.plan).toHaveValue(
      rows(
        'puzzle: shop', 'count: moves', 'door: top 3-4 for C', 'door: right 2-3 for B', 'door: left 4-5 for D',
        '......', 'BBC...', '..C...', '......', '.DD...',
      ),
    );
    for (const [side, piece] of [['top', 'C'], ['right', 'B'], ['left', 'D']]) {
      const mark = await app.board.locator(`[data-door=${side}] [data-mark]`).getAttribute('data-mark');
      await expect(app.board.locator(`[data-piece]:has([data-mark="${mark}"])`)).toHaveAttribute('data-piece', piece);
    }

    await app.playByHand();
    for (const left of ['3 moves', '2 moves', '1 move']) {
      await expect(app.playStatus).toContainText(`${left} to go`);
      await app.click('Hint', 'Show the move');
      await expect(page.locator('.hint')).toContainText('and out');
      await app.click('Make the move');
    }
    await expect(app.playStatus).toContainText('Solved in 3 moves. Nobody can do better.');
    await expect(app.board.locator('[data-piece]')).toHaveCount(0);

    await app.click('Start again');
    await app.touch([[1, 2], [TOP, 2]]);
    await app.touch([[4, 1]]);
    await app.expectGrid(rows('......', 'BB....', '......', '......', '......'));
    await expect(app.playStatus).toContainText('1 move to go');
  });
});

test('a level that no piece has to leave is unfinished, not solved', async ({ app }) => {
  await app.fromGallery('Coloured doors');
  await expect(app.answer).toHaveText('Keep drawing. There are no pieces yet.');
  await expect(app.board.locator('[data-solved]')).toHaveCount(0);
  await app.solve(rows('door: top 1 for nobody', '..', '.B'), 'Keep drawing. No piece has a door yet.');
  await app.show('Play');
  await expect(app.playStatus).toContainText('Finish the plan');
  await app.solve(rows('door: top 1 for B', '..', '.B'), '3 pushes');
});

test('doors and groups are made by keyboard, and read out', async ({ app, page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await app.solve(rows('BC.', 'goal:', '..B'), 'Impossible');
  await app.board.focus();
  await press('k Enter ArrowRight Enter');
  await expect(app.announcer).toContainText('C, alike with B');
  await expect(app.answer).toContainText('1 push');

  await press('d ArrowRight ArrowRight Enter');
  await expect(app.announcer).toContainText('blue circle door at the right 1, for nobody');
  await press('ArrowLeft ArrowLeft ArrowLeft Enter');
  await expect(app.announcer).toContainText('B, alike with C, leaves at the right 1');
  await expect(app.answer).toContainText('Impossible');
  await app.expectAccessible();

  await page.getByRole('checkbox', { name: 'For everyone' }).check();
  await expect(app.answer).toContainText('5 pushes');
  await expect(page.getByRole('list', { name: 'Route' })).toContainText('C right 2 and out');
  await app.show('Why');
  await expect(page.getByRole('tabpanel')).toContainText('none has B and C out of the shop');
  await app.show('Counts');
  await expect(page.getByRole('tabpanel')).toContainText('7 positions');
});
