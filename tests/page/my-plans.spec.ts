import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.js';
import { BARE, RIVER, SMALL } from './support/plans.js';

/** This file is frozen: every release must read it. */
const FROZEN = readFileSync(new URL('samples/my-plan-1.json', import.meta.url), 'utf8');

const namesIn = (app: App) => app.page.getByRole('list', { name: 'My plans' }).locator('b');

async function save(app: App, name: string) {
  await app.page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await app.click('Save');
}

test('two tabs save under one name, and both plans are kept', async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open();
  await app.solve(SMALL, '4 pushes');
  await other.solve(BARE, '3 pushes');
  await app.click('Share');
  await other.click('Share');
  await save(app, 'Attic');
  await expect(namesIn(other)).toHaveText(['Attic']);
  await save(other, 'Attic');
  await expect(namesIn(app)).toHaveText(['Attic', 'Attic (2)']);
  await other.page.close();

  await app.click('Delete Attic (2)');
  await expect(namesIn(app)).toHaveText(['Attic']);
  await app.click('Bring it back');
  await namesIn(app).last().click();
  await expect(app.plan).toHaveValue(BARE);
  await app.open();
  await app.fromGallery('Attic');
  await expect(app.plan).toHaveValue(SMALL);
});

test('format 1 is still read, and what cannot be read is reported and kept', async ({ app, page }) => {
  const unreadable = ['{"version":1,"name":"Cut', FROZEN.replace('"version": 1', '"version": 2')];
  await page.evaluate(
    (values) => values.forEach((value, index) => localStorage.setItem(`sofa-heist:plan:${index}`, value)),
    [FROZEN, ...unreadable],
  );
  await app.click('Share');
  await expect(page.getByRole('alert')).toContainText('2 saved plans could not be read');
  await save(app, '<b>New</b>');
  await expect(namesIn(app)).toHaveCount(2);
  await expect(page.locator('[data-saving]')).toHaveText('Saved as “<b>New</b>”.');
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(unreadable));
  await app.expectAccessible();

  await page.getByText('Kept long ago').click();
  await app.expectPicture(SMALL);
  await expect(app.answer).toContainText('3 slides');
});

test('where storage is blocked, saving says so', async ({ unopened: app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await app.open();
  await app.click('Dismiss', 'Share');
  await save(app, 'Attic');
  await expect(page.locator('[data-saving]')).toContainText('Not saved');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Attic');
});

test('a saved plan is renamed in place, and never takes another’s name', async ({ app, page }) => {
  const asked = await page.evaluateHandle(() => {
    const calls: string[] = [];
    navigator.storage.persist = async () => Boolean(calls.push('persist'));
    return calls;
  });
  await app.click('Share');
  await save(app, 'Attic');
  expect(await asked.jsonValue()).toEqual(['persist']);
  await save(app, 'Cellar');
  await app.click('Rename Attic');
  await page.keyboard.type('Given up');
  await page.keyboard.press('Escape');
  await app.click('Rename Attic');
  await page.keyboard.type('Cellar');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(namesIn(app)).toHaveText(['Cellar (2)', 'Cellar']);
});

test('a double click changes one saved plan, of whatever puzzle, and all load back from one file', async ({
  app,
  page,
}) => {
  await app.solve(SMALL, '4 pushes');
  await app.click('Share');
  await save(app, 'Attic');
  await save(app, 'Cellar');
  await expect(app.button('Save over Attic')).toBeDisabled();
  await app.paste(RIVER);
  await expect(app.answer).toContainText('13 minutes');
  await app.click('Share');
  await app.button('Save over Attic').dblclick();
  await expect(page.locator('.saved-plans [data-courier]')).toHaveCount(1);
  await app.button('Delete Cellar').dblclick();
  await expect(namesIn(app)).toHaveText(['Attic']);
  await app.button('Bring it back').first().dblclick();
  await expect(namesIn(app)).toHaveText(['Cellar', 'Attic']);

  const [file] = await Promise.all([page.waitForEvent('download'), app.click('Download all')]);
  await page.evaluate(() => localStorage.clear());
  await app.click('Close');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(await file.path());
  await expect(page.getByText('2 plans added')).toBeVisible();
  await app.fromGallery('Cellar');
  await expect(app.plan).toHaveValue(SMALL);
  await app.fromGallery('Attic');
  await expect(app.plan).toHaveValue(RIVER);
});
