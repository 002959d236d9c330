import { expect, test, type App } from './support/app.js';
import { BARE, ENDLESS, rows, SMALL } from './support/plans.js';

async function press(app: App, keys: string) {
  for (const key of keys.split(' ')) await app.page.keyboard.press(key);
}

test('a shop is drawn and played by keyboard alone', async ({ app, page }) => {
  await app.solve(rows('...', '...', '..A'), '2 pushes');
  await press(app, 'Tab');
  await expect(app.board).toBeFocused();
  await expect(app.announcer).toHaveText('Row 1, column 1: floor');

  await press(app, 'Space ArrowRight ArrowDown Space');
  await expect(app.plan).toHaveValue(rows('puzzle: shop', 'BB.', '.B.', '..A'));
  await press(app, 'Delete s ArrowDown ArrowLeft Enter');
  await expect(app.plan).toHaveValue(rows('puzzle: shop', 'BB.', '...', 'A..'));
  await expect(app.announcer).toHaveText('Row 3, column 1: Sofa A');

  await press(app, 'p');
  await expect(app.playStatus).toContainText('3 pushes to go');
  await press(app, 'Space ArrowRight ArrowRight ArrowUp ArrowUp Space');
  await expect(app.playStatus).toContainText('Solved in 4 pushes');

  await press(app, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Furniture');
  await press(app, 'Escape');
  await expect(app.board).toBeFocused();
});

test('a screen reader hears each step', async ({ app }) => {
  await app.solve(BARE, '3 pushes');
  await app.click('Next');
  await expect(app.announcer).toHaveText('Step 1 of 3: Sofa A up');
  await app.click('Next');
  await expect(app.announcer).toHaveText('Step 2 of 3: Sofa A up');
  await expect(app.slider).toHaveAttribute('aria-valuetext', '2 of 3');
});

test('with reduced motion a piece jumps', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.solve(BARE, '3 pushes');
  const transform = await app.button('Next').evaluate(async (button: HTMLElement) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector('[data-piece=A]')!.getAttribute('transform');
  });
  expect(transform).toBe('translate(0 -64)');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('without colour, the pieces, the sofa, the goal and an error can be told apart', async ({
  app,
  page,
}) => {
  const greyOf = (selector: string) =>
    app.board.locator(selector).evaluate((shape) => {
      const [red, green, blue] = getComputedStyle(shape).fill.match(/\d+/g)!.map(Number);
      return 0.21 * red + 0.72 * green + 0.07 * blue;
    });
  await app.solve(SMALL, '4 pushes');
  await expect(app.board.locator('[data-piece] text')).toHaveText(['B', 'C', 'A']);
  await expect(app.board.locator('[data-exit]')).toHaveText('EXIT');
  await expect(app.board.locator('[data-piece=A] rect').first()).toBeVisible();
  await expect(app.board.locator('[data-piece=B] rect')).toHaveCount(0);
  expect(
    (await greyOf('[data-piece=B] [data-outline]')) - (await greyOf('[data-piece=A] [data-outline]')),
  ).toBeGreaterThan(80);

  await app.solve(rows(SMALL, 'goal:', '....', '....', '..AA'), '3 pushes');
  await expect(app.board.locator('g:has(> [data-goal])')).toHaveAttribute('stroke-dasharray', /\d/);
  await expect(app.board.locator('[data-flag]')).toHaveText('A');

  await app.solve('AA.\n.?.', /line 2/i);
  await expect(app.answer.locator('svg')).toBeVisible();
  await expect(page.locator('[data-line="2"] i')).toHaveCSS('border-bottom-style', 'solid');
});

test.describe('axe finds nothing grave, light or dark', () => {
  test('in Edit, with its rules, tabs and messages', async ({ app, page }) => {
    await app.expectAccessible();
    await page.getByText('More rules').click();
    await app.click('Resize');
    await app.show('Why');
    await expect(page.getByRole('img', { name: /Positions/ })).toBeVisible();
    await app.expectAccessible();
    await app.tab('Check');
    await app.solve('AA.\n.', /line 2/i);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'big', mimeType: '', buffer: Buffer.alloc(3e6) });
    await app.expectAccessible();
  });

  test('in Play, with Analysis', async ({ app, page }) => {
    await app.solve(SMALL, '4 pushes');
    await app.playByHand();
    await app.drag([1, 0], [2, 0]);
    await page.getByLabel('Show every move’s distance').check();
    await app.click('Hint');
    await app.show('Counts');
    await expect(app.button('Make it hardest')).toBeVisible();
    await app.expectAccessible();
  });

  test('after a stopped search', async ({ app }) => {
    await app.searchLong(ENDLESS);
    await app.click('Stop');
    await expect(app.button('Keep searching')).toBeVisible();
    await app.expectAccessible();
  });

  test('in the gallery and the list of keys', async ({ app, page }) => {
    await app.click('Gallery');
    await expect(page.getByText('Klotski tray')).toBeVisible();
    await app.expectAccessible();
    await app.click('Close', 'Keys');
    await expect(page.getByText('This list')).toBeVisible();
    await app.expectAccessible();
  });
});
