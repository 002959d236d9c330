import { readFile } from 'node:fs/promises';
import { expect, test } from './support/app.js';
import { rows, SMALL } from './support/plans.js';

const BOX_ROOM = rows('.BB.', '.C..', '.CDD', 'AA.D');

async function downloaded(app: App, button: string) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.click(button)]);
  return readFile(await download.path());
}

test('the map and the board follow each other, and the map keeps a hidden route hidden', async ({
  app,
  page,
}) => {
  await app.solve(BOX_ROOM, '11 pushes');
  await app.show('Map');
  const [panel, map] = [page.getByRole('tabpanel'), page.getByRole('img', { name: /^Map/ })];
  await expect(panel).toContainText('Here: 11 pushes from the goal');
  await app.click('Next');
  await expect(panel).toContainText('Here: 10 pushes from the goal');

  // Wherever the layout has put them, some position lies on the way across.
  const box = (await map.boundingBox())!;
  const preview = page.locator('.map-preview');
  for (let across = 0.1; !(await map.getAttribute('data-pointing')); across += 0.02) {
    await page.mouse.move(box.x + box.width * across, box.y + box.height / 2);
  }
  const distance = await preview.locator('p').innerText();
  await page.mouse.down();
  await page.mouse.up();
  await expect(panel).toContainText(`Here: ${distance}`);
  await expect(app.plan).toHaveValue(BOX_ROOM);

  await page.getByRole('slider', { name: 'Sweep' }).fill('0');
  await expect(panel).toContainText('reaches 1 position within 0 pushes');
  await page.getByRole('slider', { name: 'Sweep' }).fill('11');
  await page.getByRole('checkbox', { name: 'Compare A*' }).check();
  await expect(panel).toContainText(/A\* opens \d+ of them/);
  expect((await downloaded(app, 'Save the map as PNG')).subarray(1, 4).toString()).toBe('PNG');
  await app.expectAccessible();

  await app.tab('Route');
  await page.getByRole('checkbox', { name: 'No spoilers' }).check();
  await app.tab('Analysis');
  await expect(panel).toContainText('would give the route away');
  await expect(map).toBeHidden();
});

test('a harder shop is one edit, a pack is saved as text, and a win is offered the next level', async ({
  app,
  page,
}) => {
  const mine = `title: Mine\n${SMALL}`;
  await app.solve(mine, '4 pushes');
  await app.show('Make');
  await app.button('Make it harder').dblclick();
  await expect(page.locator('.climb-cost')).toHaveText(/^([5-9]|\d\d) pushes$/);
  await app.click('Stop');
  await expect(app.answer).toContainText(/([5-9]|\d\d) pushes/);
  await expect(app.plan).toHaveValue(/^title: Mine/);
  await app.click('Undo');
  await expect(app.plan).toHaveValue(mine);

  const fields = { Levels: '3', Easiest: '2', Hardest: '4' };
  for (const [name, value] of Object.entries(fields))
    await page.getByRole('spinbutton', { name }).fill(value);
  await app.click('Make a pack');
  await expect(page.getByRole('tabpanel')).toContainText('3 levels are ready');
  expect((await downloaded(app, 'Save as text')).toString().split('\n%%\n')).toHaveLength(3);
  await app.expectAccessible();

  await page.getByRole('spinbutton', { name: 'Fewest pushes' }).fill('1');
  await app.click('New puzzle like this');
  await expect(app.answer).toContainText('1 push');
  await app.click('Hint', 'Show the move', 'Make the move', 'Next level');
  await expect(app.answer).toContainText('2 pushes');

  await page.reload();
  await app.fromGallery('A pack of 3 levels');
  await expect(page.getByRole('group', { name: 'Pack' })).toBeVisible();
});

test('a box for a number keeps its keys and its pastes', async ({ app, page }) => {
  await app.solve(rows('door: top 1 for B', '..', '.B'), '3 pushes');
  await app.show('Make');
  const box = page.getByRole('spinbutton', { name: 'Levels' });
  await box.fill('2');
  for (const key of ['Home', '1', 'Control+a', 'Control+c', 'End', 'Control+v']) await box.press(key);
  await expect(box).toHaveValue('1212');
  await expect(app.answer).toContainText('3 pushes');
});
