import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.js';
import { BARE, ENDLESS, RIVER, SMALL } from './support/plans.js';
import { download } from './support/sharing.js';

/** This file is frozen: every release must read it. */
const FROZEN = readFileSync(new URL('samples/my-plan-1.json', import.meta.url), 'utf8');

const namesIn = (app: App) => app.page.getByRole('list', { name: 'Your puzzles' }).locator('b');

async function bring(app: App, title: string, text = SMALL) {
  await app.paste(`title: ${title}\n${text}`);
  await expect(app.page).toHaveTitle(`${title} · Sofa Heist`);
}

test('an entry is renamed in place, found by a search, and downloaded', async ({ app, page }) => {
  const asked = await page.evaluateHandle(() => {
    const calls: string[] = [];
    navigator.storage.persist = async () => Boolean(calls.push('persist'));
    return calls;
  });
  await bring(app, 'Attic');
  await bring(app, 'Cellar', BARE);
  await app.click('Gallery', 'Rename Attic');
  await page.keyboard.type('Given up');
  await page.keyboard.press('Escape');
  await app.click('Rename Attic');
  await page.keyboard.type('<b>Loft</b>');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(namesIn(app)).toHaveText(['Cellar', '<b>Loft</b>']);
  expect(await asked.jsonValue()).toContain('persist');

  await page.getByRole('textbox', { name: 'Search your puzzles' }).fill('LOFT');
  await expect(namesIn(app)).toHaveText(['<b>Loft</b>']);
  const [file] = await Promise.all([page.waitForEvent('download'), app.click('Download <b>Loft</b>')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^title: Attic\n[^]*BBCC\nAA\.\.\n\.{4}\n$/);
});

test('a double click deletes one entry, which comes back, and all load from one file', async ({
  app,
  page,
  browser,
  address,
}) => {
  await bring(app, 'Attic');
  await bring(app, 'River', RIVER);
  await app.click('Gallery');
  await expect(page.locator('.your-puzzles [data-courier]')).toHaveCount(1);
  await app.button('Delete River').dblclick();
  await expect(namesIn(app)).toHaveText(['Attic']);
  await app.button('Bring it back').dblclick();
  await expect(namesIn(app)).toHaveText(['River', 'Attic']);
  await app.button('Keep a copy').dblclick();
  await expect(namesIn(app)).toHaveText(['River', 'Attic', 'Copy of River']);
  const [file] = await Promise.all([page.waitForEvent('download'), app.click('Download all')]);

  const elsewhere = new App(await browser.newPage());
  await elsewhere.open(address);
  await elsewhere.page
    .locator('input[type=file]')
    .first()
    .setInputFiles(await file.path());
  await expect(elsewhere.page.getByText('3 puzzles added')).toBeVisible();
  await elsewhere.fromGallery('Attic');
  await elsewhere.expectGrid(SMALL);
  await elsewhere.page.close();
});

test('a search finds games and levels, and takes back neither a renamed row nor a deletion', async ({
  app,
  page,
}) => {
  const search = page.getByRole('textbox', { name: 'Search your puzzles' });
  await app.solve('BB...CD..E.CDAAE.CD..E..F...GGF.HHH.', '8 slides');
  await bring(app, 'Attic', `${SMALL}\n%%\ntitle: Cellar\n${BARE}`);
  await app.click('Gallery', 'Delete A pack of 2 levels');
  await search.fill('rush');
  await app.click('Rename Rush Hour, 6 by 6');
  await page.keyboard.type('Lot\n');
  await expect(namesIn(app)).toHaveText(['Lot']);
  await search.fill('cellar');
  await app.click('Bring it back');
  await expect(namesIn(app)).toHaveText(['A pack of 2 levels']);
});

test('typing over a plan of one line leaves it in the list', async ({ app }) => {
  await app.solve('BB...CD..E.CDAAE.CD..E..F...GGF.HHH.', '8 slides');
  await app.solve('1 2 3 4 0 5 7 8 6', '2 pushes');
  await app.solve('1 2 3 4 5 0 7 8 6', '1 push');
  await app.click('Gallery');
  await expect(namesIn(app)).toHaveText(['Tiles, 3 by 3', 'Rush Hour, 6 by 6']);
});

test('what cannot be read is reported and kept, beside what can', async ({ app, page }) => {
  const unreadable = ['{"version":1,"name":"Cut', FROZEN.replace('"version": 1', '"version": 2')];
  await page.evaluate(
    (values) => values.forEach((value, index) => localStorage.setItem(`sofa-heist:plan:${index}`, value)),
    [FROZEN, ...unreadable],
  );
  await app.open();
  await app.click('Gallery');
  await expect(page.getByRole('alert')).toContainText('2 saved puzzles could not be read');
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(unreadable));
  await page.getByText('Kept long ago').click();
  await app.expectGrid(SMALL);
  await expect(app.answer).toContainText('3 slides');
});

test('a change is kept even if the tab closes before the database has it', async ({ app, page, context }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException('Closing', 'AbortError');
    };
  });
  await bring(app, 'Attic');
  await page.close();
  const next = new App(await context.newPage());
  await next.open();
  await next.expectGrid(SMALL);
  await expect.poll(() => next.page.evaluate(() => localStorage.length)).toBe(0);
});

for (const blocked of [['indexedDB'], ['localStorage', 'sessionStorage'], ['indexedDB', 'localStorage']]) {
  test(`without ${blocked.join(' and ')}, work is kept or the page says that it is not`, async ({
    unopened: app,
    page,
  }) => {
    await page.addInitScript((names) => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of names) Object.defineProperty(window, name, { get });
    }, blocked);
    await app.open();
    await bring(app, 'Attic');
    await expect(app.answer).toContainText('4 pushes');
    if (blocked.join() === 'indexedDB,localStorage')
      return expect(page.getByRole('alert')).toContainText('your work is not being saved');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await app.open();
    await app.expectGrid(SMALL);
  });
}

test('a pack of more than 2 MB opens from a file, and is kept with its edits', async ({ app, page }) => {
  const levels = Array.from({ length: 50_000 }, (_, index) => `title: No. ${index + 1}\n${BARE}`);
  const buffer = Buffer.from(levels.join('\n%%\n'));
  expect(buffer.length).toBeGreaterThan(2.1 * 2 ** 20);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'pack.txt', mimeType: 'text/plain', buffer });
  await app.click('Later level');
  const edited = levels[1].replace('AA....', 'AA...B');
  await app.solve(edited, '3 pushes');
  await app.click('Later level');
  await expect(page).toHaveTitle(/^No\. 3 /);
  await app.open();
  await app.click('Earlier level');
  await expect(app.plan).toHaveValue(edited);
  await app.click('Share');
  expect((await download(app, 'pack as Text')).bytes.toString()).toContain(edited);
});

test('No spoilers applies to a tab that is open already', async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open();
  await expect(other.slider).toHaveAttribute('max', '13');
  await app.page.getByLabel('No spoilers').check();
  await expect(other.slider).toHaveAttribute('max', '0');
});

test('the route that a long search found is there after a reload, before any new search', async ({
  app,
  context,
}) => {
  await app.searchLong(ENDLESS);
  await expect(app.answer).toContainText('so far');
  await app.click('Stop');
  await expect(app.answer).toContainText('was stopped');
  const cost = (await app.answer.innerText()).match(/[\d,]+/)![0];
  await context.route('**/search-worker*', () => {});
  await app.open();
  await expect(app.answer).toContainText(`${cost} pushes so far`);
  await expect(app.slider).toHaveAttribute('max', cost.replace(',', ''));
});

test('on the narrowest phone, names and their details are shown whole', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await bring(app, 'The long way round the grand piano, as set for Monday’s class');
  await bring(app, 'Attic', BARE);
  await app.click('Gallery');
  await expect(namesIn(app)).toHaveCount(2);
  const cut = await page
    .locator('.own-puzzle :is(b, small)')
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
  expect(cut).toBe(0);
  expect((await namesIn(app).first().boundingBox())!.width).toBeGreaterThan(160);
});
