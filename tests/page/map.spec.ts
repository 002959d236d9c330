import { type App, expect, test } from './support/app.js';
import { KLOTSKI } from './support/plans.js';

async function openMap(app: App) {
  await app.tab('Analysis');
  await app.page.getByRole('radio', { name: 'Map', exact: true }).check();
  await expect(app.page.locator('.map-here')).toContainText('Here:');
  return app.page.getByRole('img', { name: /^Map/ });
}

test('a click on the map gives the board that the preview shows, label for label', async ({ app, page }) => {
  await app.solve(KLOTSKI, '81 moves');
  const map = await openMap(app);
  const box = (await map.boundingBox())!;
  const preview = page.locator('.map-preview');
  const placesIn = (picture: Element) => {
    const toCells = (picture as SVGSVGElement).getScreenCTM()!.inverse();
    return [...picture.querySelectorAll<SVGElement>('[data-piece]')]
      .map((piece) => {
        const { x, y } = piece.querySelector('[data-outline]')!.getBoundingClientRect();
        const corner = new DOMPoint(x, y).matrixTransform(toCells);
        return `${piece.dataset.piece} ${Math.floor(corner.x / 64)} ${Math.floor(corner.y / 64)}`;
      })
      .sort();
  };

  let clicks = 0;
  for (let across = 0.1; across < 0.85 && clicks < 3; across += 0.05) {
    const [x, y] = [Math.round(box.x + box.width * across) + 0.45, box.y + box.height * 0.4];
    await page.mouse.move(x, y);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (!(await map.getAttribute('data-pointing'))) continue;
    await expect(preview.locator('[data-piece]')).toHaveCount(10);
    const previewed = await preview.locator('> svg').evaluate(placesIn);
    // A hand slips a little between pressing and letting go.
    await page.mouse.down();
    await page.mouse.move(x + 2, y + 1);
    await page.mouse.up();
    await expect.poll(() => app.board.evaluate(placesIn)).toEqual(previewed);
    clicks++;
  }
  expect(clicks).toBe(3);
});

test('a map of a part of the graph offers no hardest position', async ({ app }) => {
  await openMap(app);
  await expect(app.button('Furthest shown')).toBeVisible();
  await expect(app.button('Hardest')).toHaveCount(0);
});

test('an enlarged map takes the room of the panels that it hides, and leaves Edit and Play', async ({
  app,
  page,
}) => {
  await app.solve(KLOTSKI, '81 moves');
  const map = await openMap(app);
  const before = (await map.boundingBox())!;
  await page.getByLabel('Enlarge').check();
  await expect.poll(async () => (await map.boundingBox())!.height).toBeGreaterThan(before.height + 100);
  await app.choose('Play');
  await expect(app.board).toHaveAttribute('data-mode', 'play');
  await expect(app.plan).toBeHidden();
});
