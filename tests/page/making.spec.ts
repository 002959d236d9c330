import { readFile } from 'node:fs/promises';
import { type App, expect, test } from './support/app.js';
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
  await app.show('Map');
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
  await expect(page.locator('.hardest-cost')).toHaveText(/^([5-9]|\d\d) pushes$/);
  await app.click('Stop');
  await expect(app.answer).toContainText(/([5-9]|\d\d) pushes/);
  await expect(app.plan).toHaveValue(/^title: Mine/);
  await app.click('Undo');
  await expect(app.plan).toHaveValue(mine);

  await orderPack(app, { Levels: '3', Easiest: '2', Hardest: '4' });
  await expect(page.getByRole('tabpanel')).toContainText('3 levels are ready');
  await app.expectAccessible();

  await page.getByRole('spinbutton', { name: 'Fewest pushes' }).fill('1');
  await app.click('Make a puzzle');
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

async function orderPack(app: App, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields))
    await app.page.getByRole('spinbutton', { name, exact: true }).fill(value);
  await app.click('Make a pack');
}

/** Holds back the worker that makes puzzles, until the function that it returns is called. */
async function holdWork(app: App) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await app.page.context().route('**/analysis-worker*', (route) => released.then(() => route.continue()));
  return release;
}

test('a pack is made while another tab is on show, opens to be played, and says when it is over', async ({
  app,
  page,
}) => {
  await app.solve(SMALL, '4 pushes');
  await app.show('Make');
  const release = await holdWork(app);
  await orderPack(app, { Levels: '2', Easiest: '2', Hardest: '3' });
  await app.show('Route');
  release();
  await expect(page.locator('.notice')).toContainText('2 levels are ready.');
  await app.show('Make');
  await expect(page.getByRole('spinbutton', { name: 'Levels' })).toHaveValue('2');
  await app.click('Open the pack');
  // Opening it from here again would show its first level without the user's edits and moves.
  await expect(page.getByRole('button', { name: /^Open( the pack)?$/ })).toHaveCount(0);
  for (const cost of [2, 3]) {
    await expect(app.playStatus).toContainText(`${cost} pushes to go`);
    await expect(app.slider).toHaveAttribute('max', '0');
    for (let move = 0; move < cost; move++) await app.click('Hint', 'Show the move', 'Make the move');
    if (cost === 2) await app.click('Next level');
  }
  await expect(page.getByText('That was the last level of the pack.')).toBeVisible();
  await expect(app.button('Next level')).toBeHidden();
});

test('a new puzzle outlasts a change of tab, and then waits to be opened', async ({ app, page }) => {
  await app.solve(SMALL, '4 pushes');
  await app.show('Make');
  const release = await holdWork(app);
  await page.getByRole('spinbutton', { name: 'Fewest pushes' }).fill('3');
  await app.click('Make a puzzle');
  await app.show('Check');
  release();
  await expect(page.locator('.notice')).toContainText('Your new puzzle is ready.');
  await expect(app.plan).toHaveValue(SMALL);
  await app.show('Make');
  await app.click('Open the puzzle');
  await expect(app.answer).toContainText(/^3 pushes/);
});

test('a search for a harder puzzle that ends by itself says so, and what it found outlasts a reload', async ({
  app,
  page,
}) => {
  await app.solve(`title: Made harder\n${SMALL}`, '4 pushes');
  await app.show('Make');
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('analysis-worker'));
  await app.click('Make it harder');
  await expect(page.locator('.hardest-cost')).toHaveText(/^([5-9]|\d\d) pushes$/);
  await app.show('Route');
  // The worker's minute is up.
  await (
    await started
  ).evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await expect(page.locator('.notice')).toContainText('A harder puzzle is ready');
  await page.reload();
  await app.click('Gallery');
  await expect(page.getByRole('dialog').getByText('Made harder', { exact: true })).toHaveCount(2);
});

for (const [board, unit, rule] of [
  ['Empty shop', 'pushes', /^(?!.*puzzle: [^s])/s],
  ['Rush Hour lot', 'slides', /^puzzle: rush-hour\n(?!.*:)/s],
  ['Klotski tray', 'moves', /^puzzle: klotski\n(?!.*:)/s],
  ['3×3 tile frame', 'pushes', /^puzzle: tiles\n(?!.*:)/s],
] as const) {
  test(`a puzzle is made from nothing but the ${board}`, async ({ app, page }) => {
    await app.show('Make');
    await page.getByLabel('Start from').selectOption(board);
    await page.getByRole('spinbutton', { name: `Fewest ${unit}` }).fill('6');
    await app.click('Make a puzzle');
    await expect(app.answer).toContainText(`6 ${unit}. No shorter`);
    await expect(app.plan).toHaveValue(rule);
  });
}

test('a pack with doors has the number of pieces asked for, and is saved with its solutions', async ({
  app,
  page,
}) => {
  await app.show('Make');
  await page.getByLabel('Start from').selectOption('Coloured doors');
  await orderPack(app, { Pieces: '7', Levels: '2', Easiest: '5', Hardest: '11' });
  await expect(page.getByRole('tabpanel')).toContainText('the cost is at least 7');
  await orderPack(app, { Easiest: '9' });
  await expect(page.getByRole('tabpanel')).toContainText('2 levels are ready');
  await app.click('Open the pack');
  await app.show('Make');
  const levels = JSON.parse(String(await downloaded(app, 'Save as JSON'))) as Record<string, string>[];
  expect(levels.map(({ cost }) => cost)).toEqual([9, 11]);
  for (const { plan, cost, solution } of levels)
    expect([new Set(plan.match(/[A-Z]/g)).size, solution.split(' ').length]).toEqual([7, cost]);
});

test('with nothing to start from, the box for the cost still names the count on show', async ({
  app,
  page,
}) => {
  await app.fromGallery('4×4 tile frame');
  await app.show('Make');
  await expect(app.button('Make a puzzle')).toBeDisabled();
  await expect(page.getByRole('spinbutton', { name: 'Fewest pushes' })).toBeVisible();
});

test('an empty board on show is a start too, at the size that it was given', async ({ app, page }) => {
  await app.fromGallery('Rush Hour lot');
  await app.click('Resize', 'Remove a column at the left');
  await app.show('Make');
  await page.getByRole('spinbutton', { name: 'Fewest slides' }).fill('4');
  await app.click('Make a puzzle');
  await expect(app.answer).toContainText('4 slides');
  await expect(app.board).toHaveAccessibleName('Board, 6 by 5');
});
