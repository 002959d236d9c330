import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.js';
import { rows, SMALL, THIRTEEN } from './support/plans.js';

/** These files are frozen: every release must read them. */
const sample = (name: string) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');

async function reopenWith(app: App, name: string, value: string) {
  await app.page.evaluate(
    ([key, stored]) => localStorage.setItem(key, stored),
    [`sofa-heist:${name}`, value],
  );
  await app.open();
}

test('a drawing survives a reload: finished, unfinished, or with a fault in its text', async ({ app }) => {
  await app.drag([0, 0], [0, 1]);
  await app.open();
  await expect(app.plan).toHaveValue(THIRTEEN.replace('..', 'EE'));

  await app.click('Clear');
  await app.drag([0, 0], [0, 1]);
  await app.open();
  const unfinished = rows('BB....', '......', '......', '......', '......');
  await app.expectPicture(unfinished);

  await app.plan.fill('AA.\n.');
  await app.open();
  await expect(app.plan).toHaveValue('AA.\n.');
  await app.expectPicture(unfinished);
});

test('format 1 is still read', async ({ app, page }) => {
  await reopenWith(app, 'drawing', sample('drawing-1'));
  await app.expectPicture(SMALL);
  await expect(app.answer).toContainText('3 slides');
  await expect(page.getByLabel('No spoilers')).toBeChecked();

  await reopenWith(app, 'drawing', sample('unfinished-drawing-1'));
  await app.expectPicture('BB.\n...');

  await reopenWith(app, 'earlier-drawings', sample('earlier-drawings-1'));
  await app.fromGallery('Set aside long ago');
  await app.expectPicture('..\nAA');
});

test('saved data that cannot be read gets a message, and is kept', async ({ app, page }) => {
  const stored = '{"version":1,"text":"AA';
  await reopenWith(app, 'drawing', stored);
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(app.answer).toContainText('13 pushes');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(stored);
});

test('blocked storage gets a message, and the page works', async ({ unopened: app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await app.open();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await app.solve(SMALL, '4 pushes');
});

test('each tab keeps its own drawing and game, and what an example replaced is in the gallery', async ({
  app,
  page,
  context,
}) => {
  await app.solve(`title: Mine\n${SMALL}`, '4 pushes');
  await app.playByHand();
  await app.drag([1, 0], [2, 0]);
  const other = new App(await context.newPage());
  await other.open();
  await other.fromGallery('Klotski');
  await page.reload();
  await app.expectPicture(rows('BBCC', '....', 'AA..'));

  await page.close();
  await other.page.reload();
  await other.click('Gallery');
  await other.page.getByRole('button', { name: /^Mine A game, 1 step in \d+ \w+ \d{4}/ }).click();
  await other.expectPicture(rows('BBCC', '....', 'AA..'));
});
