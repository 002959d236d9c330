import jpeg from 'jpeg-js';
import { outline } from '../lib/picture/support/boards.js';
import { Canvas, Random } from '../lib/picture/support/canvas.js';
import { screenshot } from '../lib/picture/support/screenshots.js';
import { tilesOf } from '../lib/picture/support/tiles.js';
import { type App, expect, PHONE, type Place, test } from './support/app.js';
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
/** Where a cell's middle lies in the picture on the board, as shares of its width and height. */
async function placeInPicture(app: App, place: Place) {
  const { x, y } = await app.pointOf(place);
  return app.page.locator('[data-tracing] image').evaluate(
    (image: SVGImageElement, [across, down]) => {
      const point = new DOMPoint(across, down).matrixTransform(image.getScreenCTM()!.inverse());
      const { x, y, width, height } = image.getBBox();
      return [(point.x - x) / width, (point.y - y) / height].map((share) => share.toFixed(3));
    },
    [x, y],
  );
}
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
    await expect(app.playStatus).toContainText('8 slides');
    await expect(page.locator('[data-arrow], [data-ring]')).toHaveCount(0);
    await app.button('Hint').tap();
    await expect(page.locator('[data-ring]')).toHaveCount(1);

    // A phone may drop the tab while its user is in the game.
    await page.reload();
    const fill = await app.board.locator('[data-piece=C] [data-outline]').getAttribute('fill');
    fill!
      .match(/\w\w/g)!
      .forEach((hex, channel) => expect(Math.abs(parseInt(hex, 16) - colours.C[channel])).toBeLessThan(25));
  });

  test('four taps lead from a picture of tiles to the first hint', async ({ app, page }) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), app.button('Picture').tap()]);
    await picker.setFiles(fileOfTiles('8 6 7', '2 5 4', '3 . 1'));
    await expect(reading(app)).toContainText('The board was read. Tiles: in order with the blank last.');
    await app.expectAccessible();
    await app.button('Use this board').tap();
    await expect(app.playStatus).toContainText('31 pushes');
    await app.button('Hint').tap();
    await expect(page.locator('[data-ring]')).toHaveCount(1);
  });

  test('two misread tiles are swapped in the editor, and the goal follows', async ({ app, page }) => {
    await open(app, fileOfTiles('6 8 7', '2 5 4', '3 . 1'));
    await expect(reading(app)).toContainText('the goal is a guess. Tiles: in a clockwise spiral.');
    await app.button('Check it').tap();
    await expect(page.locator('[data-tracing]')).toBeVisible();
    await expect(page.getByText(/Check the reading.*the goal is a guess/)).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Show the picture')).toBeInViewport({ ratio: 1 });
    await app.touch([[0, 0]]);
    await app.touch([[0, 1]]);
    await expect(app.answer).toContainText('31 pushes');
    await expect(page.locator('.notice')).toContainText('The goal was a guess, and is now “Blank last”.');
  });

  test('a wrong reading is mended in the editor under the game’s rules, across a reload', async ({
    app,
    page,
  }) => {
    // The picture shows the truck H as a car and a wall.
    await open(app, fileOf(draw(LOT.with(5, 'F.HHI.')).image));
    await expect(reading(app)).toContainText('Rush Hour');
    await page.getByRole('dialog').locator('.primary').tap();
    await app.show('Edit');
    await app.click('Erase');
    await app.touch([
      [5, 3],
      [5, 4],
    ]);
    await page.reload();
    await expect(page.locator('[data-tracing] image')).toHaveAttribute('href', /^data:image\/jpeg/);
    await app.click('Truck across');
    await app.touch([[5, 2]]);
    await expect(app.answer).toContainText('8 slides');
    expect(outlineIn(await app.plan.inputValue())).toBe(outlineIn(rows(...LOT)));
    await app.expectAccessible();
  });
});

test('where no board is found the game must be chosen, and a traced car has its rail', async ({
  app,
  page,
}) => {
  await open(app, fileOf(new Canvas(200, 200, [200, 210, 220])));
  await expect(reading(app)).toContainText('No board was found. Choose the game');
  await expect(app.button('Trace it')).toBeDisabled();
  await page.getByRole('dialog').getByRole('combobox').selectOption('Rush Hour');
  await app.click('Trace it');
  await app.drag([2, 0]);
  await app.click('Car across');
  await app.drag([2, 3]);
  await expect(app.answer).toContainText('Impossible');
});

test('a door leads to tracing with the Door tool, and doubtful cells are marked until changed', async ({
  app,
  page,
}) => {
  const image = new Canvas(256, 256, [255, 255, 255]);
  const [black, blue] = [
    [0, 0, 0],
    [50, 90, 220],
  ];
  image.box(17, 17, 186, 186, black);
  image.box(20, 20, 180, 180, [255, 255, 255]);
  image.box(56, 11, 72, 9, blue);
  const pieces = [
    [0, 0, 2, 2, blue],
    [2, 0, 3, 1, [40, 170, 80]],
    [4, 2, 1, 2, [243, 243, 243]],
    [1, 3, 2, 2, [220, 40, 40]],
    [0, 3, 1, 2, [230, 190, 40]],
    [3, 4, 2, 1, [150, 60, 200]],
  ] as const;
  for (const [x, y, across, down, colour] of pieces) {
    image.box(22 + 36 * x, 22 + 36 * y, 36 * across - 4, 36 * down - 4, black);
    image.box(24 + 36 * x, 24 + 36 * y, 36 * across - 8, 36 * down - 8, [...colour]);
  }
  await open(app, fileOf(image));
  await expect(reading(app)).toContainText(/This picture needs tracing.*doors/);
  const marks = page.locator('[data-doubtful]');
  await expect(marks).toHaveCount(2);
  await app.click('Trace it');
  await expect(app.button('Door')).toHaveAttribute('aria-pressed', 'true');
  await expect(marks).toHaveCount(2);
  await app.click('Erase');
  await app.drag([2, 4]);
  await expect(marks).toHaveCount(1);
});

test('the corners and the steppers move the grid, and the picture stays aligned in the editor', async ({
  app,
  page,
}) => {
  const { image, box, cell } = draw(LOT);
  await open(app, fileOf(image));
  await expect(reading(app)).toContainText('Rush Hour');
  await app.click('Fewer rows', 'Close', 'Back to it');
  const to = await page
    .locator('.picture-view')
    .evaluate(
      (view: SVGSVGElement, [x, y]) => new DOMPoint(x, y).matrixTransform(view.getScreenCTM()!).toJSON(),
      [box[2], box[3] - cell],
    );
  const from = (await page.getByRole('button', { name: 'Bottom right corner' }).boundingBox())!;
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await page.getByRole('dialog').locator('.primary').click();
  await app.show('Edit');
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
  const before = await placeInPicture(app, [2, 1]);
  await app.click('Resize', 'Add a row at the top', 'Add a row at the bottom', 'Remove a column at the left');
  await expect(app.board).toHaveAttribute('aria-label', 'Board, 7 by 5');
  expect(await placeInPicture(app, [3, 0])).toEqual(before);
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
    await page.getByRole('dialog').locator('.primary').click();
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
  await open(app, { ...blank, buffer: blank.buffer.subarray(0, -40) });
  await expect(page.getByRole('alert').last()).toContainText('level.jpg could not be opened. It is cut off');
  await open(app, { ...blank, buffer: blank.buffer.subarray(40) });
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
  await expect(app.playStatus).toContainText('8 slides');
  const fill = await app.board.locator('[data-piece=C] [data-outline]').getAttribute('fill');
  await app.click('Share');
  expect(String((await download(app, 'board as SVG')).bytes)).toContain(`fill="${fill}"`);
});
