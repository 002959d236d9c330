import { describe, expect, test } from 'vitest';
import { readPicture } from '../../../web/lib/index.js';
import { klotski, outline, rushHour } from './support/boards.js';
import { Canvas, hsl, Random } from './support/canvas.js';
import { screenshot } from './support/screenshots.js';

const WHITE = [255, 255, 255];
const refusal = (code: string, words: string) => ({
  name: 'PlanError',
  code,
  message: expect.stringContaining(words),
});

function twoBoards() {
  const random = new Random(5);
  const grids = [rushHour(random), klotski(random)];
  const [lot, tray] = grids.map((grid) =>
    screenshot(grid, { style: 'flat', screen: 'cropped', cell: 36, quality: 100 }, random),
  );
  const image = new Canvas(600, 320, WHITE);
  [lot, tray].forEach(({ image: { width, height, data } }, index) => {
    image.box(330 * index, 0, width, height, (x, y) => [
      ...data.subarray(4 * (y * width + x - 330 * index)).slice(0, 3),
    ]);
  });
  const [left, top, right, bottom] = tray.box;
  return { image, grids, trayBox: [left + 330, top, right + 330, bottom] };
}

describe('hints', () => {
  const { image, grids, trayBox } = twoBoards();

  test('a box that is a little off chooses the board, and is returned as given', async () => {
    const box = trayBox.map((place, side) => place + [-3, 2, 4, -3][side]) as [
      number,
      number,
      number,
      number,
    ];
    const read = await readPicture(image, { box });
    expect([outline(read.plan.grid), read.box]).toEqual([outline(grids[1]), box]);
  });

  test.each([
    [{ rows: 6, columns: 6 }, 0],
    [{ rows: 5, columns: 4 }, 1],
    [{ columns: 4 }, 1],
    [{ game: 'klotski' } as const, 1],
    [{ game: 'rush-hour' } as const, 0],
  ])('%j chooses the board', async (hints, index) => {
    expect(outline((await readPicture(image, hints)).plan.grid)).toBe(outline(grids[index]));
  });

  test('the game shop gives no rails, and a game that is not there is not found', async () => {
    const { plan } = await readPicture(image, { game: 'shop', rows: 6, columns: 6 });
    expect([plan.game, plan.count, plan.horizontal]).toEqual([undefined, 'pushes', []]);
    await expect(readPicture(image, { game: 'tiles' })).rejects.toMatchObject(refusal('no-board', 'tiles'));
  });

  test.each([
    [null, 'object'],
    [{ game: 'chess' }, 'tiles'],
    [{ rows: 0 }, 'rows'],
    [{ columns: 2.5 }, 'columns'],
    [{ rows: 33 }, '32'],
    [{ box: [0, 0, 10] }, 'box'],
    [{ box: [90, 0, 10, 90] }, 'box'],
    [{ box: [700, 0, 900, 90] }, 'box'],
    [{ box: [0, 0, NaN, 90] }, 'box'],
  ])('%j is refused', async (hints, words) => {
    await expect(readPicture(image, hints as never)).rejects.toMatchObject(refusal('bad-option', words));
  });
});

describe('a picture with no board', () => {
  const random = new Random(2);
  const text = new Canvas(320, 300, WHITE);
  for (let line = 0; line < 12; line++)
    text.lettering(15, 15 + 23 * line, 14, 15 + random.below(10), [0, 0, 0], random);
  const clutter = new Canvas(320, 300, WHITE);
  for (let blob = 0; blob < 200; blob++) {
    const size = random.between(10, 70);
    clutter.box(
      random.below(320) - 20,
      random.below(300) - 20,
      size,
      size,
      hsl(random.below(360), 0.4, 0.5),
      size,
    );
  }
  const pictures = {
    blank: new Canvas(200, 200, WHITE),
    noise: new Canvas(200, 200, () => WHITE.map(() => random.below(256))),
    text,
    clutter,
    'one pixel': new Canvas(1, 1, WHITE),
    'one row': new Canvas(5000, 1, WHITE),
  };
  test.each(Object.entries(pictures))('is refused: %s', async (_, image) => {
    await expect(readPicture(image)).rejects.toMatchObject(refusal('no-board', 'No board'));
  });
});

test.each([
  [undefined, 'bad-picture', 'ImageData'],
  ['level.png', 'bad-picture', 'ImageData'],
  [{ width: 0, height: 0, data: new Uint8Array() }, 'bad-picture', 'ImageData'],
  [
    { width: 2, height: 2, data: new Uint8Array(12) },
    'bad-picture',
    'take 16 bytes as RGBA, but the data has 12',
  ],
  [{ width: 9000, height: 9000, data: new Uint8Array(4) }, 'too-large', '64 million'],
])('bad pixels are refused (%#)', async (image, code, words) => {
  await expect(readPicture(image as never)).rejects.toMatchObject(refusal(code, words));
});

test('what is transparent counts as white, whatever colour it hides', async () => {
  const random = new Random(3);
  const grid = rushHour(random);
  const { image, box, cell } = screenshot(
    grid,
    { style: 'flat', screen: 'cropped', cell: 36, quality: 100 },
    random,
  );
  const free = grid.flat().indexOf('.');
  const sample =
    4 *
    (Math.round(box[1] + (Math.floor(free / 6) + 0.5) * cell) * image.width +
      Math.round(box[0] + ((free % 6) + 0.5) * cell));
  const floor = image.data.slice(sample, sample + 3);
  for (let at = 0; at < image.data.length; at += 4) {
    if (floor.every((value, channel) => Math.abs(image.data[at + channel] - value) < 30))
      image.data.set([random.below(256), random.below(256), 0, 0], at);
  }
  expect(outline((await readPicture(image)).plan.grid)).toBe(outline(grid));
});
