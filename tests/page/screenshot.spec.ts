import jpeg from 'jpeg-js';
import { outline } from '../lib/picture/support/boards.js';
import { Canvas, Random } from '../lib/picture/support/canvas.js';
import { screenshot } from '../lib/picture/support/screenshots.js';
import { tilesOf } from '../lib/picture/support/tiles.js';
import { type App, expect, PHONE, test } from './support/app.js';
import { KLOTSKI, rows } from './support/plans.js';
import { download } from './support/sharing.js';

const LOT = ['BB...C', 'D..E.C', 'DAAE.C', 'D..E..', 'F...GG', 'F.HHH.'];

const fileOf = (image: Parameters<typeof jpeg.encode>[0]) => ({
  name: 'level.jpg',
  mimeType: 'image/jpeg',
  buffer: jpeg.encode(image, 90).data,
});
const draw = (grid: string[]) =>
  screenshot(
    grid.map((row) => [...row]),
    { style: 'glossy', screen: 'phone', cell: 70, quality: 100, exit: ['right', 2, 1] },
    new Random(4),
  );
function fileOfTiles(...lines: string[]) {
  const look = {
    style: 'bevelled',
    screen: 'phone',
    cell: 110,
    quality: 100,
    typeface: 'Roboto Medium',
  } as const;
  return fileOf(screenshot(tilesOf(...lines), look, new Random(4)).image);
}
const reading = (app: App) => app.page.getByRole('status', { name: 'Reading' });
const open = (app: App, file: { name: string; mimeType: string; buffer: Buffer }) =>
  app.page.locator('input[type=file]').first().setInputFiles(file);
const outlineIn = (text: string) =>
  outline(
    text
      .split('\ngoal:\n')[0]
      .match(/^[A-Z.#]+$/gm)!
      .map((row) => [...row]),
  );

test.describe('on a phone', () => {
  test.use(PHONE);

  test('four taps lead from a picture to the first hint, in its colours and with no spoiler', async ({
    app,
    page,
  }) => {
    const { image, colours } = draw(LOT);
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), app.button('Picture').tap()]);
    await expect(page.locator('input[type=file]')).toHaveAttribute('accept', 'image/*');
    await picker.setFiles(fileOf(image));
    await expect(reading(app)).toContainText('The board was read. Rush Hour: A out at the right.');
    await app.expectAccessible();
    await app.button('Use this board').tap();
    await expect(app.standing).toContainText('8 slides');
    await expect(page.locator('[data-arrow], [data-ring]')).toHaveCount(0);
    await app.button('Hint').tap();
    await expect(page.locator('[data-ring]')).toHaveCount(1);

    // A phone may drop the tab while its user is in the game.
    await page.reload();
    const fill = await app.board.locator('[data-piece=C] [data-outline]').getAttribute('fill');
    fill!
      .match(/\w\w/g)!
      .forEach((hex, channel) => expect(Math.abs(parseInt(hex, 16) - colours.C[channel])).toBeLessThan(25));
    expect(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])),
    ).not.toMatch(/blob:|data:/);
  });

  test('four taps lead from a picture of tiles to the first hint', async ({ app, page }) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), app.button('Picture').tap()]);
    await picker.setFiles(fileOfTiles('8 6 7', '2 5 4', '3 . 1'));
    await expect(reading(app)).toContainText('The board was read. Tiles: in order with the blank last.');
    await app.expectAccessible();
    await app.button('Use this board').tap();
    await expect(app.standing).toContainText('31 pushes');
    await app.button('Hint').tap();
    await expect(page.locator('[data-ring]')).toHaveCount(1);
  });

  test('two tiles are swapped, and the goal follows', async ({ app }) => {
    await open(app, fileOfTiles('6 8 7', '2 5 4', '3 . 1'));
    await expect(reading(app)).toContainText('the goal is a guess. Tiles: in a clockwise spiral.');
    await app.click('Swap row 1, column 1', 'Swap row 1, column 2');
    await expect(reading(app)).toContainText('As you mended it. Tiles: in order with the blank last.');
    await app.click('Use this board');
    await expect(app.standing).toContainText('31 pushes');
  });

  test('a wrong reading is mended, and survives a stray Close', async ({ app, page }) => {
    // The picture shows H in two parts, and something on the floor that is no piece.
    await open(app, fileOf(draw(LOT.with(5, 'F.HHI.').with(0, 'BB.J.C')).image));
    await expect(reading(app)).toContainText('Rush Hour');
    await app.button('Join row 6, column 4 and row 6, column 5').tap();
    await app.choose('Floor');
    await app.button('Floor at row 1, column 4').tap();
    await app.choose('Wall');
    await app.button('Wall at row 1, column 3').tap();
    await app.click('Undo the change', 'Close', 'Back to it', 'Use this board');
    await expect(app.standing).toContainText('8 slides');
    await app.show('Edit');
    expect(outlineIn(await app.plan.inputValue())).toBe(outlineIn(rows(...LOT)));
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('the corners and the steppers move the grid, and the picture can be traced', async ({ app, page }) => {
  const { image, box, cell } = draw(LOT);
  await open(app, fileOf(image));
  await expect(reading(app)).toContainText('Rush Hour');
  await app.choose('Grid');
  await app.click('Fewer rows');
  const to = await page
    .locator('.scan')
    .evaluate(
      (scan: SVGSVGElement, [x, y]) => new DOMPoint(x, y).matrixTransform(scan.getScreenCTM()!).toJSON(),
      [box[2], box[3] - cell],
    );
  const from = (await page.getByRole('button', { name: 'Bottom right corner' }).boundingBox())!;
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await app.click('Trace it');
  expect(
    outlineIn(await app.plan.inputValue())
      .split('\n')
      .slice(0, 4),
  ).toEqual(
    outlineIn(rows(...LOT))
      .split('\n')
      .slice(0, 4),
  );
  await expect(app.board).toHaveAttribute('aria-label', 'Board, 5 by 6');
  await expect(page.locator('[data-tracing]')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Show the picture' }).uncheck();
  await expect(page.locator('[data-tracing]')).toHaveCount(0);
});

test('the page’s own PNG reads back', async ({ app, page }) => {
  const plans = {
    light: rows('......', '.BBB.X', '.B.B.X', 'DDCC.Y', '#.AAAY'),
    dark: KLOTSKI,
  };
  for (const [colorScheme, plan] of Object.entries(plans) as ['light' | 'dark', string][]) {
    await page.emulateMedia({ colorScheme });
    await app.plan.fill(plan);
    await app.click('Share');
    const { name, bytes } = await download(app, 'board as PNG');
    await app.click('Close');
    await app.plan.fill(rows('..', 'AA'));
    await open(app, { name, mimeType: 'image/png', buffer: bytes });
    await app.click('Use this board');
    const text = await app.plan.inputValue();
    expect(outlineIn(text)).toBe(outlineIn(plan));
    // Each has the goal that its game implies.
    expect(text).not.toContain('goal:');
    expect(text.includes('puzzle: klotski')).toBe(plan === KLOTSKI);
  }
});

test('a bad picture gets a message, and the drawing stays', async ({ app, page }) => {
  const before = await app.plan.inputValue();
  const blank = fileOf(new Canvas(200, 200, [200, 210, 220]));
  await open(app, { ...blank, buffer: blank.buffer.subarray(0, 40) });
  await expect(page.getByRole('alert').last()).toContainText('level.jpg could not be opened. It is damaged');
  const huge = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>');
  await open(app, { name: 'map.svg', mimeType: 'image/svg+xml', buffer: huge });
  await expect(page.getByRole('alert').last()).toContainText('past the limit of 64 million');

  await app.plan.evaluate(
    (field, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.jpg', { type: 'image/jpeg' }));
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [...blank.buffer],
  );
  await expect(reading(app)).toContainText('No board was found.');
  await expect(app.button('Use this board')).toBeDisabled();
  await app.click('Close');
  await expect(app.plan).toHaveValue(before);
});

test('a picture needs no extension, and a PNG that is cut off is refused', async ({ app, page }) => {
  await app.plan.fill(KLOTSKI);
  await app.click('Share');
  const { bytes } = await download(app, 'board as PNG');
  await app.click('Close');
  await open(app, { name: 'cut.png', mimeType: 'image/png', buffer: bytes.subarray(0, 0.9 * bytes.length) });
  await expect(page.getByRole('alert').last()).toContainText('cut.png could not be opened. It is cut off');
  await open(app, { name: 'level', mimeType: 'application/octet-stream', buffer: bytes });
  await expect(reading(app)).toContainText('Klotski');
});

test('an exported board keeps the picture’s colours', async ({ app }) => {
  await open(app, fileOf(draw(LOT).image));
  await app.click('Use this board');
  await expect(app.standing).toContainText('8 slides');
  const fill = await app.board.locator('[data-piece=C] [data-outline]').getAttribute('fill');
  await app.click('Share');
  expect(String((await download(app, 'board as SVG')).bytes)).toContain(`fill="${fill}"`);
});
