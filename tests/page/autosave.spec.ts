import { App, expect, test } from './support/app.js';
import { rows, SMALL, THIRTEEN } from './support/plans.js';

test('a drawing survives a reload: finished, unfinished, or with a fault in its text', async ({ app }) => {
  await app.drag([0, 0], [0, 1]);
  await app.open();
  await expect(app.plan).toHaveValue(THIRTEEN.replace('..', 'EE'));

  await app.click('Clear');
  await app.drag([0, 0], [0, 1]);
  await app.open();
  const unfinished = rows('BB....', '......', '......', '......', '......');
  await app.expectGrid(unfinished);

  await app.plan.fill('AA.\n.');
  await app.open();
  await expect(app.plan).toHaveValue('AA.\n.');
  await app.expectGrid(unfinished);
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
  await app.expectGrid(rows('BBCC', '....', 'AA..'));

  await page.close();
  await other.page.reload();
  await other.click('Gallery');
  await other.page.getByRole('button', { name: /^Mine A game, 1 step in \d+ \w+ \d{4}/ }).click();
  await other.expectGrid(rows('BBCC', '....', 'AA..'));
});
