import { type App, expect, PHONE, test } from './support/app.js';
import { rows } from './support/plans.js';

async function openHall(app: App, side: number) {
  await app.paste(rows(...Array(side - 1).fill('.'.repeat(side)), 'A'.padEnd(side, '.')));
  await expect(app.answer).toContainText(`${side - 1} pushes`);
  await expect(app.board).toHaveAttribute('data-zoomable');
}

const cellWidth = async (app: App) => (await app.pointOf([0, 1])).x - (await app.pointOf([0, 0])).x;

test('the wheel zooms about the mouse, and a rectangle is drawn there', async ({ app, page }) => {
  await openHall(app, 32);
  const [before, width] = [await app.pointOf([20, 20]), await cellWidth(app)];
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -600);
  await expect.poll(() => cellWidth(app)).toBeGreaterThan(2 * width);
  expect(Math.abs((await app.pointOf([20, 20])).x - before.x)).toBeLessThan(4);
  await app.click('Rectangle');
  await app.drag([19, 19], [20, 21]);
  await expect(app.plan).toHaveValue(/^puzzle: shop\n(\.{32}\n){19}(\.{19}BBB\.{10}\n){2}\.{32}/);
  await app.click('Show the whole board');
  expect(await app.pointOf([20, 20])).toEqual(before);
});

test('keys zoom, the floor pans, the cursor stays in view, and another plan starts whole', async ({
  app,
  page,
}) => {
  await openHall(app, 20);
  await app.playByHand();
  for (const key of '++') await page.keyboard.press(key);
  const target = await app.pointOf([10, 12]);
  await app.drag([10, 10], [10, 12]);
  expect(Math.abs((await app.pointOf([10, 10])).x - target.x)).toBeLessThan(2);

  await app.board.focus();
  const box = (await app.board.boundingBox())!;
  await expect.poll(async () => (await app.pointOf([0, 0])).x).toBeGreaterThan(box.x);
  expect((await app.pointOf([0, 0])).y).toBeGreaterThan(box.y);
  await expect(app.button('Show the whole board')).toBeVisible();

  await openHall(app, 21);
  await expect(app.button('Show the whole board')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers zoom and draw nothing, and one then draws and does not pan', async ({ app, page }) => {
    await openHall(app, 20);
    await app.show('Edit');
    const [picture, { x, y }, width] = [await app.grid(), await app.pointOf([10, 10]), await cellWidth(app)];
    const session = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...offsets: number[]) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    await touch('touchStart', -30);
    await touch('touchStart', -30, 30);
    await touch('touchMove', -45, 45);
    await touch('touchMove', -60, 60);
    await touch('touchEnd');
    await expect.poll(() => cellWidth(app)).toBeCloseTo(2 * width, 0);
    expect(await app.grid()).toBe(picture);

    const place = await app.pointOf([10, 10]);
    await app.touch([[10, 10], [10, 12]]); // prettier-ignore
    await expect(app.plan).toHaveValue(/^\.{10}BBB\.{7}$/m);
    expect(await app.pointOf([10, 10])).toEqual(place);
  });
});
