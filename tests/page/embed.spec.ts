import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Frame, Locator, Page } from '@playwright/test';
import { App, expect, PHONE, test as base } from './support/app.js';
import { ENDLESS, FOUR_KEYS, RIVER, ROBOTS, ROOMY, rows, SMALL, THIRTEEN } from './support/plans.js';

/** Opens a long page of another site, with this HTML in it. */
type Course = (html: string) => Promise<Frame[]>;

const test = base.extend<{ course: Course }>({
  course: async ({ unopened: { page } }, use) => {
    let body = '';
    const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(body));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(async (html) => {
      body = `<!doctype html><meta name="viewport" content="width=device-width"><body style="height: 4000px">${html}`;
      await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
      const frames = await page.locator('iframe').elementHandles();
      return Promise.all(frames.map(async (frame) => (await frame.contentFrame())!));
    });
    server.close();
    server.closeAllConnections();
  },
});

const fragmentOf = (contents: object) => `#v1.${gzipSync(JSON.stringify(contents)).toString('base64url')}`;
const frameOf = (address: string, contents: object) =>
  `<iframe src="${address}embed.html${fragmentOf(contents)}" width="300" height="400" style="border: 0"></iframe>`;

const answerIn = (frame: Frame) => frame.getByRole('status', { name: 'Answer' });
const stepIn = (frame: Frame) => frame.getByRole('slider', { name: 'Step' });
const scrolled = (page: Page) => page.evaluate(() => scrollY);

async function middleOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a piece that is one cell high up by one cell. */
async function dragUp(frame: Frame, label: string) {
  const piece = frame.locator(`[data-piece=${label}]`);
  const [{ x, y }, { height }] = [await middleOf(piece), (await piece.boundingBox())!];
  const { mouse } = frame.page();
  await mouse.move(x - 5, y);
  await mouse.down();
  await mouse.move(x - 5, y - height, { steps: 3 });
  await mouse.up();
}

test('the copied code puts two boards into a page of another origin, and a challenge is played there', async ({
  app,
  page,
  context,
  course,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copyCode = async (kind: string) => {
    await app.click('Share');
    await app.choose(kind);
    await app.click('Copy embed code', 'Close');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.click('Next');
  const view = await copyCode('As it stands');
  await app.solve(rows('title: "Up" & <out>', '...', '...', 'AA.'), '2 pushes');
  const [first, second] = await course(view + (await copyCode('As a challenge')));

  await expect(page.locator('iframe').last()).toHaveAttribute('title', '"Up" & <out>');
  await expect(answerIn(first)).toHaveText('13 pushes. No shorter way exists.');
  await expect(answerIn(second)).toContainText('A challenge.');
  await expect(stepIn(second)).toHaveAttribute('max', '0');
  await page.keyboard.press('ArrowRight');
  await expect(stepIn(first)).toHaveValue('1');
  await first.getByRole('application').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ArrowRight');
  await expect(stepIn(first)).toHaveValue('2');

  await dragUp(second, 'A');
  await expect(answerIn(second)).toHaveText('1 push made.');
  await second.getByRole('button', { name: 'Start again' }).click();
  await expect(answerIn(second)).toContainText('A challenge.');
  await dragUp(second, 'A');
  await expect(stepIn(second)).toHaveValue('1');
  await second
    .locator('[data-piece=A]')
    .evaluate((piece) => Promise.all(piece.getAnimations().map(({ finished }) => finished)));
  await dragUp(second, 'A');
  await expect(answerIn(second)).toHaveText('Solved in 2 pushes. Nobody can do better.');
  await expect(stepIn(first)).toHaveValue('2');

  const [opened] = await Promise.all([context.waitForEvent('page'), second.getByRole('link').click()]);
  await expect(new App(opened).playStatus).toContainText('Solved in 2 pushes');
});

test('it writes nothing to storage, even during a long search', async ({ unopened: app, page }) => {
  await page.addInitScript(() => {
    // The page would catch an exception, but this one fails the test.
    const report = () => reportError(new Error('Storage was written.'));
    Storage.prototype.setItem = Storage.prototype.removeItem = report;
    IDBFactory.prototype.open = navigator.serviceWorker.register = report;
  });
  await app.open(`embed.html${fragmentOf({ plan: `puzzle: tiles\n${ENDLESS}` })}`);
  await expect(app.answer).toContainText('ran out');
  await app.click('Next');
  const stored = async () => [
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
    await caches.keys(),
  ];
  expect(await page.evaluate(stored)).toEqual([0, 0, [], []]);
});

test('the wheel scrolls past a large board, and zooms it once it has been clicked', async ({
  page,
  address,
  course,
}) => {
  const [frame] = await course(frameOf(address, { plan: `puzzle: shop\n${ROOMY}`, challenge: true }));
  const board = frame.locator('.board[data-zoomable]');
  await board.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => scrolled(page)).toBe(40);
  await board.click({ position: { x: 60, y: 3 } });
  await page.mouse.wheel(0, -200);
  await expect(frame.locator('[data-zoomed]')).toBeAttached();
  expect(await scrolled(page)).toBe(40);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger scrolls past the board, and plays once it has tapped it', async ({
    page,
    address,
    course,
  }) => {
    const [frame] = await course(frameOf(address, { plan: 'puzzle: shop\n..\n..\nAA', challenge: true }));
    await expect(answerIn(frame)).toContainText('Tap the board to play.');
    const session = await page.context().newCDPSession(page);
    const swipeUp = async () => {
      const { x, y } = await middleOf(frame.locator('[data-piece=A]'));
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      for (const rise of [20, 40, 60, 70, 70])
        await session.send('Input.dispatchTouchEvent', {
          type: 'touchMove',
          touchPoints: [{ x, y: y - rise }],
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    };
    await swipeUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));

    await frame.locator('[data-piece=A]').tap();
    await expect(answerIn(frame)).toContainText('Drag a piece');
    await frame.locator('[data-piece=A]').tap();
    await expect(answerIn(frame)).toContainText(/1 push made|Solved/);
    await swipeUp();
    expect(await scrolled(page)).toBe(0);
  });
});

test('every puzzle fits a frame of 300 pixels', async ({ unopened: app, page }) => {
  await page.setViewportSize({ width: 300, height: 400 });
  const plans = {
    '4 pushes': `title: A small shop\n${SMALL}`,
    '3 slides': ROBOTS,
    '13 minutes': RIVER,
    '4 presses': FOUR_KEYS,
  };
  for (const [answer, plan] of Object.entries(plans)) {
    await page.goto(`embed.html${fragmentOf({ plan })}`);
    await expect(app.answer).toContainText(answer);
    await app.click('Last');
    await expect(app.slider).not.toHaveValue('0');
    for (const part of await page.locator('button, a, input, select, .board').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await app.expectAccessible();

  await page.goto('embed.html#v1.cut');
  await expect(page.getByRole('alert')).toContainText('It is damaged or cut off.');
  await expect(app.board).toHaveCount(0);
});

test('the first load is under 330 KB, and an embed’s is smaller', async ({
  unopened: app,
  page,
  context,
  request,
}) => {
  async function kilobytesOf(address: string) {
    const fetched = new Set<string>();
    context.on('request', (sent) => fetched.add(sent.url().split('#')[0]));
    await page.goto(address, { waitUntil: 'networkidle' });
    await expect(app.answer).toContainText('13 pushes');
    await page.waitForLoadState('networkidle');
    expect([...fetched].join()).toContain('.wasm');
    const sizes = [...fetched].map(async (url) => gzipSync(await (await request.get(url)).body()).length);
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
  }
  const ofEmbed = await kilobytesOf(
    `embed.html${fragmentOf({ plan: `puzzle: shop\n${THIRTEEN}`, moves: 'B-U' })}`,
  );
  const ofPage = await kilobytesOf('./');
  expect(ofPage).toBeLessThan(330);
  expect(ofEmbed).toBeLessThan(ofPage);
});
