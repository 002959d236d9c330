import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.js';
import { rows, SMALL, THIRTEEN } from './support/plans.js';
import { openAfresh, takeLink } from './support/sharing.js';

const FROZEN = JSON.parse(readFileSync(new URL('samples/links-1.json', import.meta.url), 'utf8'));

test('a 2x6 and a 5x2 plan come back as they were', async ({ app }) => {
  for (const text of [rows('BB..CC', '.AAA..'), rows('B.', 'B.', '.C', '.C', 'AA')]) {
    await app.solve(text, /No shorter|Impossible/);
    const link = await takeLink(app);
    await app.solve(SMALL, '4 pushes');
    await openAfresh(app, link);
    await expect(app.plan).toHaveValue(text);
    await app.expectGrid(text);
  }
});

test('a link holds the user’s own moves and the step, and is copied', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.playByHand();
  await app.drag([4, 2], [4, 0]);
  await app.click('Previous', 'Share', 'Copy link');
  await expect(app.announcer).toHaveText('The link is copied.');
  await openAfresh(app, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(app.slider).toHaveAttribute('aria-valuetext', '1 of 2');
  await app.expectGrid(THIRTEEN.replace('..AAAY', '.AAA.Y'));
});

test('a challenge hides the answer until it is asked for', async ({ app }) => {
  await openAfresh(app, await takeLink(app, 'As a challenge'));
  await expect(app.playStatus).toContainText('0 pushes made');
  await expect(app.page.locator('main')).not.toContainText('13');
  await expect(app.slider).toHaveAttribute('max', '0');
  await app.click('Reveal');
  await expect(app.answer).toContainText('13 pushes');
});

test('a link never costs the user their drawing, even once it is edited', async ({ app, page }) => {
  const mine = `title: Mine\n${SMALL}`;
  await app.solve(mine, '4 pushes');
  await openAfresh(app, `./#${FROZEN.shop}`);
  await app.expectGrid(rows('BBB...', 'B.B..X', 'DDAAAX', 'CC...Y', '.....Y'));
  await openAfresh(app, './');
  await expect(app.plan).toHaveValue(mine);

  await app.paste(`https://example.org/elsewhere/#${FROZEN.shop}`);
  await expect(app.slider).toHaveValue('7');
  await app.click('Undo');
  await expect(app.plan).toHaveValue(mine);

  await page.goto(`./#${FROZEN.shop}`);
  await expect(app.slider).toHaveValue('7');
  await app.click('First');
  await app.choose('Edit');
  await app.drag([0, 0], [0, 1]);
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(app.plan).toHaveValue(/^EE\.{4}$/m);
  await app.fromGallery('Mine');
  await expect(app.plan).toHaveValue(mine);
});

test('a damaged link gets a message, and the user’s drawing stays', async ({ app, page }) => {
  await app.solve(SMALL, '4 pushes');
  await openAfresh(app, `./#${FROZEN.shop.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText(
    'The link could not be opened. It is damaged or cut off',
  );

  for (const [fragment, message] of [
    [FROZEN.shop.slice(0, 70), 'damaged or cut off'],
    [FROZEN.shop.replace('OyU', 'OyV'), 'damaged or cut off'],
    [FROZEN.shop.replace('v1', 'v7'), 'later release'],
    [`v1.${'A'.repeat(40_000)}`, 'limit of 32,000 characters'],
  ]) {
    await app.click('Dismiss');
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expect(app.plan).toHaveValue(SMALL);

  await page.evaluate((hash) => (location.hash = hash), FROZEN.shop);
  await expect(app.plan).not.toHaveValue(SMALL);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('no link is offered for text with a fault, or past the limit', async ({ app, page }) => {
  await app.solve('AA.\n.', /line 2/i);
  await app.click('Share');
  await expect(page.getByRole('dialog')).toContainText('Mend the text');
  await expect(app.button('Download the board as SVG')).toBeDisabled();

  await app.paste(`title: ${'long '.repeat(60_000)}\n${SMALL}`);
  await app.click('Share');
  await expect(page.getByRole('alert')).toContainText('No link can hold this');
  await expect(app.button('Copy link')).toBeDisabled();
});
