// The built page's first load, and its longest main-thread tasks on the largest plan. The first load leaves out what the
// service worker caches after the first answer.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../page/support/browsers.js';
import { servePage } from '../page/support/server.js';

const LOAD_BUDGET_KB = 330;
const TASK_BUDGET_MS = 50;
const SIDE = 32;

/** 32 by 32 with 120 pieces, in rows that the sofa has to part. */
function largestPlan() {
  const grid = Array.from({ length: SIDE }, () => Array(SIDE).fill('.'));
  for (let piece = 0; piece < 120; piece++) {
    const band = Math.floor(piece / 8);
    const column = 4 * (piece % 8) + (band % 2);
    grid[1 + 2 * band].fill(`P${piece.toString(36).toUpperCase()}`, column, column + 3);
  }
  grid[SIDE - 1].fill('A', 15, 18);
  return grid.map((cells) => cells.join(' ')).join('\n');
}

/** 64 by 64, and as ragged as a map can be: half of it is scattered water and boxes, inside a clear rim. */
function largestMap() {
  let seed = 5;
  const scattered = () => 'WWWBB.....'[(seed = (seed * 48271) % 2147483647) % 10];
  const inland = Array.from({ length: 62 }, () => `.${Array.from({ length: 62 }, scattered).join('')}.`);
  return ['S'.padEnd(64, '.'), ...inland, 'E'.padStart(64, '.')].join('\n');
}

async function measureFirstLoad(page, url, entry = '') {
  const fetched = new Set();
  page.context().on('request', (request) => fetched.add(request.url().split('#')[0]));
  await page.goto(url + entry, { waitUntil: 'networkidle' });
  await page.getByRole('status', { name: 'Answer' }).getByText('13 pushes').waitFor();
  const files = await Promise.all(
    [...fetched].map(async (address) => ({
      name: address.slice(url.length) || 'index.html',
      kilobytes: gzipSync(await (await fetch(address)).arrayBuffer()).length / 1000,
    })),
  );
  if (!files.some(({ name }) => name.endsWith('.wasm')))
    throw new Error('The engine was not among the requests.');
  for (const { name, kilobytes } of files) console.log(`${kilobytes.toFixed(1).padStart(8)} KB  ${name}`);
  return files.reduce((sum, { kilobytes }) => sum + kilobytes, 0);
}

/** From Chromium's trace: by the clock, and in the thread's own time, which other programs do not stretch. */
async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  // Starting the trace keeps both cores busy for a moment, which is none of the page's doing.
  await page.waitForTimeout(500);
  await act();
  await page.waitForTimeout(300);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const mainThreads = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && mainThreads.includes(tid));
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread.');
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest('dur'), own: longest('tdur') };
}

/** Plain selectors and keys, since Playwright's search by role would itself be a long task. */
function activities(page) {
  const drag = async (...places) => {
    for (const [index, [row, column]] of places.entries()) {
      const [x, y] = await page.evaluate(
        ([left, top]) => {
          const point = new DOMPoint(left, top).matrixTransform(
            document.querySelector('.board').getScreenCTM(),
          );
          return [point.x, point.y];
        },
        [column * 64 + 32, row * 64 + 32],
      );
      await page.mouse.move(x, y, { steps: index === 0 ? 1 : 12 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  const until = (selector, pattern) =>
    page.waitForFunction(
      ([query, source]) => new RegExp(source).test(document.querySelector(query)?.textContent),
      [selector, pattern],
      { polling: 200 },
    );
  const paste = (plan) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, plan);
  const shop = {
    pasted: () => paste(largestPlan()),
    async edited() {
      await drag([0, 0], [0, 12], [6, 12]);
      await drag([20, 2], [20, 29]);
      await page.keyboard.press('r');
      await page.evaluate(() => document.querySelector('.edge-buttons.top button').click());
      await page.keyboard.press('f');
      await page.keyboard.press('Control+z');
      await page.keyboard.press('Control+z');
      await page.keyboard.press('Control+z');
    },
    searched: () => until('#answer', 'No shorter|ran out'),
    async animated() {
      await page.keyboard.press('Space');
      await page.waitForTimeout(3000);
      await page.keyboard.press('End');
      await page.keyboard.press('Home');
    },
    async 'played by hand'() {
      await page.keyboard.press('p');
      await until('[data-play-status]', 'to go');
      await drag([31, 15], [31, 2], [30, 2], [30, 20]);
      await until('[data-play-status]', 'to go.*made');
      await page.keyboard.press('h');
      await page.evaluate(() => document.querySelector('.mode-panel .toggle input').click());
      await until('.legal-steps', '\\d');
      await page.waitForTimeout(1500);
    },
  };
  const delivery = {
    async pasted() {
      await paste(largestMap());
      await until('#answer', 'minutes');
    },
    async edited() {
      await drag([10, 5], [10, 40], [30, 40]);
      await page.keyboard.press('Control+z');
      await until('#answer', 'minutes');
    },
    animated: shop.animated,
    async 'played by hand'() {
      await page.keyboard.press('p');
      await until('[data-play-status]', 'to go');
      await drag([0, 0], [0, 63], [40, 63]);
      await until('[data-play-status]', 'to go.*spent');
    },
  };
  return { '32x32 with 121 pieces': shop, 'a 64x64 delivery map': delivery };
}

const verdict = (value, budget, unit) => `${value < budget ? 'under' : 'OVER'} ${budget} ${unit}`;

const server = await servePage();
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const phone = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  const onPhone = await measureFirstLoad(phone, server.url);
  console.log(
    `First load on a phone, which opens in Play: ${onPhone.toFixed(0)} KB (${verdict(onPhone, LOAD_BUDGET_KB, 'KB')})\n`,
  );
  await phone.close();

  const frame = await browser.newPage({ viewport: { width: 400, height: 520 } });
  const link = gzipSync(JSON.stringify({ plan: 'puzzle: shop\n......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY' }));
  const embedded = await measureFirstLoad(frame, server.url, `embed.html#v1.${link.toString('base64url')}`);
  console.log(`An embed of the same shop: ${embedded.toFixed(0)} KB\n`);
  await frame.close();

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  const total = await measureFirstLoad(page, server.url);
  console.log(`First load, gzipped: ${total.toFixed(0)} KB (${verdict(total, LOAD_BUDGET_KB, 'KB')})\n`);

  for (const [plan, acts] of Object.entries(activities(page))) {
    console.log(`Longest main-thread task, ${plan}:`);
    for (const [name, act] of Object.entries(acts)) {
      const { clock, own } = await longestTask(page, act);
      const figures = `${clock.toFixed(0).padStart(5)} ms, ${own.toFixed(0).padStart(3)} ms of processor time`;
      console.log(`  ${name.padEnd(15)}${figures} (${verdict(clock, TASK_BUDGET_MS, 'ms')})`);
    }
  }
} finally {
  await browser.close();
  await server.close();
}
