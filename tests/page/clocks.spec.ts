import { expect, test, type App } from './support/app.js';
import { rows, SMALL } from './support/plans.js';
import { download, openAfresh, takeLink } from './support/sharing.js';

const NOON = '12 12 12 12 12 12 12 12 12';
const SAMPLE = rows('9 9 12', '6 6 6', '6 3 6');

const keyButton = (app: App, key: number) => app.page.getByRole('button', { name: `Press key ${key}` });

/** The hours at which the hands point. */
function expectHands(app: App, hours: string) {
  const read = () =>
    app.board.locator('[data-hand]').evaluateAll((hands: SVGPathElement[]) => {
      return hands.map((hand) => hand.transform.baseVal[0].angle / 30 || 12).join(' ');
    });
  return expect.poll(read).toBe(hours);
}

test('pasted clocks are stepped to their end, and shared', async ({ app, page }) => {
  await app.paste(rows('3 3 0', '2 2 2', '2 1 2'));
  await expect(app.answer).toContainText('4 presses');
  await expect(page.getByText('Press 4 5 8 9, in any order.')).toBeVisible();
  await app.click('Next');
  await expectHands(app, '12 9 12 9 6 6 9 3 6');
  await expect(app.announcer).toHaveText('Step 1 of 4: Key 4 turns A, D and G');

  await openAfresh(app, await takeLink(app));
  await expectHands(app, '12 9 12 9 6 6 9 3 6');
  await app.click('Last');
  await expectHands(app, NOON);
  await app.click('Share');
  expect(String((await download(app, 'route as Text')).bytes)).toBe('4 5 8 9\n');
  await app.click('Close');

  await app.solve(SAMPLE.replace('3', '5'), /Line 3, column 3: .5. is no dial/);
  await expect(keyButton(app, 1)).toBeDisabled();
});

test('a hand sweeps clockwise from nine to twelve, unless motion is reduced', async ({ app, page }) => {
  await app.solve(SAMPLE, '4 presses');
  await expectHands(app, '9 9 12 6 6 6 6 3 6');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const hand = app.board.locator('[data-hand]').first();
  await app.click('Next');
  await page.clock.runFor(260);
  await expect(hand).toHaveAttribute('transform', /^rotate\(3[0-3]\d/);
  await expect(keyButton(app, 4)).toHaveAttribute('data-down');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.click('First');
  await page.clock.runFor(1000);
  await app.click('Next');
  await expect(hand).toHaveAttribute('transform', 'rotate(0)');
});

test('dials are set by click and by key, and then stepped to twelve', async ({ app, page }) => {
  await app.fromGallery('Nine clocks');
  await expect(app.answer).toContainText('0 presses');
  await app.drag([0, 0], [0, 2]);
  await app.click('Turn back');
  await app.drag([1, 0]);
  await expectHands(app, '3 3 3 9 12 12 12 12 12');
  await app.click('Undo');

  await app.board.focus();
  for (const key of '6 ArrowRight t Enter ArrowRight 9 Delete 6'.split(' ')) await page.keyboard.press(key);
  await expect(app.plan).toHaveValue(/ 6 +6 +6\n12 12 12\n12 12 12$/);
  await expect(app.answer).toContainText('2 presses');
  await app.click('Last');
  await expectHands(app, NOON);

  await page.getByText('More rules').click();
  await app.choose('Quarters');
  await expect(app.plan).toHaveValue(/2 2 2\n0 0 0\n0 0 0$/);
});

test('keys are pressed by hand, with the presses that remain', async ({ app, page }) => {
  await app.solve(SAMPLE, '4 presses');
  await expect(keyButton(app, 5)).toHaveAccessibleName('Press key 5, which turns B, D, E, F and H');
  await keyButton(app, 9).click();
  await expect(app.playStatus).toContainText(/3 presses to go.*best move/);
  await page.keyboard.press('1');
  await expect(app.playStatus).toContainText(/6 presses to go.*lost ground/);
  await app.click('Undo', 'Hint');
  await expect(page.getByText('Try key 4, 5 or 6.')).toBeVisible();
  await page.getByLabel('Show every move’s distance').check();
  await expect(page.getByRole('group', { name: 'The nine keys' }).locator('small')).toHaveText([
    ...'666226626',
  ]);
  await app.expectAccessible();

  await app.drag([1, 1]);
  for (const key of '48') await page.keyboard.press(key);
  await expect(app.playStatus).toContainText('Solved in 4 presses');
  await expectHands(app, NOON);
});

test('another puzzle can be pasted under a hovering pointer, or in mid-stroke', async ({ app }) => {
  await app.hold([[0, 0], [0, 1]]); // prettier-ignore
  await app.paste(SAMPLE);
  await expectHands(app, '9 9 12 6 6 6 6 3 6');
  await app.page.mouse.up();
  await keyButton(app, 2).hover();
  await expect(app.board.locator('[data-key-tag]')).toHaveText('2');
  await app.paste(SMALL);
  await app.expectGrid(SMALL);
});
