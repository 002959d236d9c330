import type { Page } from '@playwright/test';
import { expect, test } from './support/app.js';
import { FOUR_KEYS, RIVER, ROBOTS, rows, SMALL } from './support/plans.js';

/** The sofa is `rise` pushes from the exit. */
const shaft = (rise: number) => rows(...Array(rise).fill('..'), 'AA');
const TWELVE = [...Array.from({ length: 9 }, (_, index) => shaft(index + 1)), ROBOTS, RIVER, FOUR_KEYS];

/** Prints as the browser's own menu would, and counts the pages. */
async function print(page: Page, format = 'A4') {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g)!.length;
}

const keyOf = (page: Page) => page.locator('.answer-key article');

test('the browser’s Print gives the start and its rules, and the key unless it is hidden', async ({
  app,
  page,
}) => {
  await app.click('Last');
  await expect.poll(() => print(page)).toBe(2);
  await expect(page.locator('.sheet')).toContainText('Get sofa A to the exit at the top in as few pushes');
  await expect(page.locator('.sheet')).not.toContainText('13');
  await expect(page.locator('.sheet [data-piece=A]')).toHaveAttribute('transform', 'translate(0 0)');
  await expect(keyOf(page)).toContainText(/13 pushes\. No shorter way exists\..*6–7 Sofa A up 2/);
  await expect(page.locator('.worksheet')).toBeHidden();

  await page.getByLabel('No spoilers').check();
  expect(await print(page)).toBe(1);
  await expect(keyOf(page)).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sheet svg')).toBeVisible();
  await expect(page.locator('#app')).toBeHidden();
});

test('a pack of twelve takes two pages, and its key, once asked for, a third', async ({ app, page }) => {
  await page.evaluate(() => (window.print = () => void (document.body.dataset.printed = '')));
  await app.paste(TWELVE.join('\n%%\n'));
  await expect(app.answer).toContainText('1 push');
  await app.solve(shaft(2), '2 pushes');
  await app.click('Later level', 'Share', 'Print');
  const dialog = page.getByRole('dialog', { name: 'Print a worksheet' });
  await expect(dialog).toContainText('12 boards on 2 pages, with no answers.');
  expect([await print(page, 'A4'), await print(page, 'Letter')]).toEqual([2, 2]);
  await expect(page.locator('.sheet').last().locator('svg')).toHaveCount(6);

  await page.getByLabel('Answer key').check();
  await app.click('Print');
  await expect(page.locator('body[data-printed]')).toBeAttached();
  expect(await print(page)).toBe(3);
  const costs = [
    ...[2, 2, 3, 4, 5, 6, 7, 8, 9].map((cost) => `${cost} pushes`),
    '3 slides',
    '13 minutes',
    '4 presses',
  ];
  await expect(keyOf(page)).toContainText(
    costs.map((cost, index) => `Level ${index + 1} ${cost}. No shorter`),
  );
  await app.expectAccessible();

  await page.getByLabel('From level').fill('99');
  await page.keyboard.press('Tab');
  await expect(dialog).toContainText('1 board on 1 page');
  await app.click('Close');
  await expect(app.slider).toHaveAttribute('max', '0');
  await page.keyboard.press('Control+p');
  await expect(dialog).toContainText('12 boards');
});

test('a level that has a fault is named, and is never printed as another', async ({ app, page }) => {
  await app.paste([SMALL, rows('....', 'AA?.'), rows('..', 'BB', 'AA')].join('\n%%\n'));
  await expect(app.answer).toContainText('4 pushes');
  await app.click('Share', 'Print');
  await page.getByLabel('Answer key').check();
  await expect(page.getByRole('dialog')).toContainText(/answer key\. A fault .* in level 2\./);
  await print(page);
  await expect(page.locator('.sheet svg')).toHaveCount(2);
  await expect(keyOf(page)).toContainText(['4 pushes', 'Its text has a fault', 'Impossible.']);
});
