import { expect, PHONE, test, type App } from './support/app.js';
import { RIVER, rows } from './support/plans.js';
import { download, openAfresh, takeLink } from './support/sharing.js';

const map = (...lines: string[]) => rows('puzzle: delivery', ...lines);

async function expectCourier(app: App, row: number, column: number, state: string, clock: string) {
  const courier = app.board.locator('[data-courier]');
  await expect(courier).toHaveAttribute(
    'transform',
    new RegExp(`^translate\\(${64 * column + 32} ${64 * row + 32}\\)`),
  );
  await expect(courier).toHaveAttribute('data-courier', state);
  await expect(app.board.locator('[data-clock]')).toHaveText(clock);
}

test('a pasted map is stepped to its end, with the cargo, the clock and the trail', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.paste('("SB...",\n "WWWW.",\n ".EB..")');
  await expect(app.answer).toContainText('13 minutes');
  await expect(page.getByText('The boxes save 5 minutes')).toBeVisible();
  await expectCourier(app, 0, 0, 'loaded', '0 min');

  await app.click('Next', 'Next');
  await expectCourier(app, 0, 1, 'empty', '3 min');
  await expect(app.board.locator('[data-cargo]')).toHaveCount(0);
  await expect(app.board.locator('[data-boxes]')).toHaveAttribute('data-boxes', 'holding');
  await expect(app.announcer).toHaveText('Step 2 of 11: Unload into the box, 1 min');

  await page.getByLabel('Speed').selectOption('8');
  await app.click('Play');
  await expectCourier(app, 2, 1, 'loaded', '13 min, delivered');
  await expect(app.board.locator('[data-walked] [data-trail=loaded]')).toHaveAttribute(
    'd',
    'M32 32L96 32M160 160L96 160',
  );

  await app.click('Copy route');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('RBRRRDDLLBL');
  await page.getByLabel('No spoilers').check();
  await expect(app.button('Copy route')).toHaveCount(0);
  await page.getByLabel('No spoilers').uncheck();
  await app.slider.fill('10');
  await openAfresh(app, await takeLink(app));
  await expectCourier(app, 2, 2, 'loaded', '11 min');
  await app.click('Share');
  expect(String((await download(app, 'board as SVG')).bytes)).toContain('data-courier="loaded"');
});

test('a map is drawn, cut off, mended and stepped to its end', async ({ app, page }) => {
  await app.fromGallery('Delivery map');
  await expect(app.answer).toContainText('20 minutes');
  await app.drag([0, 2], [4, 2]);
  await expect(app.answer).toContainText('Impossible');
  await expect(app.board.locator('[data-reach]')).toHaveAttribute('data-reach', '10');

  await app.hold([[4, 2]], 'right');
  await page.mouse.up({ button: 'right' });
  await app.click('Box');
  await app.drag([0, 0], [1, 0]);
  await app.drag([0, 5]);
  await app.click('End');
  await app.drag([2, 6], [0, 6]);
  await expect(app.plan).toHaveValue(map('S.W..BE', 'B.W....', '..W....', '..W....', '.......'));
  await expect(app.answer).toContainText('18 minutes');
  await app.click('Last');
  await expectCourier(app, 0, 6, 'loaded', '18 min, delivered');

  await app.click('Ground');
  await app.drag([0, 0]);
  await expect(app.answer).toContainText('There is no start yet');
  await app.click('Undo');
  await expect(app.answer).toContainText('18 minutes');

  await page.getByText('More rules').click();
  await page.getByRole('textbox', { name: 'Rows' }).fill('65');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A map has from 1 to 64 rows.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Columns' }).fill('64');
  await page.keyboard.press('Enter');
  await expect(app.board).toHaveAccessibleName('Board, 5 by 64');
  await app.expectAccessible();
});

test('a second start and a missing end are pointed at', async ({ app, page }) => {
  await app.solve(map('S.E', '.WS'), 'Line 3, column 3: This is a second start');
  await expect(page.locator('[data-line="3"]')).toBeVisible();
  await app.solve(map('S..', '.W.'), 'has no end');
});

test('by hand, distances are in minutes from where the courier is', async ({ app, page }) => {
  await app.solve(RIVER, '13 minutes');
  await app.playByHand();
  await app.drag([0, 0], [0, 3], [0, 2]);
  await expect(app.playStatus).toContainText(/13 minutes to go.*4 spent.*lost ground/);
  await page.getByLabel('Show every move’s distance').check();
  const choices = page.getByRole('list', { name: 'Legal moves' }).getByRole('button');
  await expect(choices).toHaveText(['Carry left, 2 min 11', 'Carry right, 2 min 12']);
  await expect(choices.locator('.best')).toHaveText(['11']);
  await app.expectAccessible();

  await app.click('Hint', 'Show the move', 'Make the move');
  await app.drag([0, 1]);
  await expectCourier(app, 0, 1, 'empty', '7 min');
  await expect(app.button('Edit from here')).toBeDisabled();
  await expect(app.button('Go down')).toBeDisabled();
  await app.drag([0, 4], [2, 4], [2, 2]);
  await app.click('Use the box', 'Go left');
  await expect(app.playStatus).toContainText('Solved in 17 minutes. The shortest way takes 13');

  await app.slider.fill('2');
  await app.click('Edit from here');
  await expect(app.plan).toHaveValue(map('.BS..', 'WWWW.', '.EB..'));
});

test('the keyboard alone draws a map and walks the courier, without motion if asked', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.solve(map('S..', '..E'), '6 minutes');
  await app.board.focus();
  await expect(app.announcer).toHaveText('Row 1, column 1: start, with the courier loaded');
  for (const key of 'ArrowRight w Enter ArrowLeft p'.split(' ')) await page.keyboard.press(key);
  await expect(app.plan).toHaveValue(map('SW.', '..E'));
  await expect(app.playStatus).toContainText('6 minutes to go');
  for (const key of 'Space ArrowDown ArrowRight ArrowRight Space'.split(' ')) await page.keyboard.press(key);
  await expect(app.playStatus).toContainText('Solved in 6 minutes');

  const clock = await app.button('Previous').evaluate(async (button: HTMLElement) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector('[data-clock]')!.textContent;
  });
  expect(clock).toBe('4 min');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the largest map, the clocks and Next fit without scrolling', async ({ app, page }) => {
    for (const name of ['The lake district', 'Four keys']) {
      await app.fromGallery(name);
      await expect(app.answer).toContainText(/minutes|presses/);
      await app.playByHand();
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [app.answer, app.board, app.button('Next')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
