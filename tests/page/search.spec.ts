import type { Page } from '@playwright/test';
import { App, expect, test } from './support/app.js';
import { ELEVEN, ENDLESS, rows, SMALL } from './support/plans.js';

/** Notes every text that the answer has from now on. */
function watchAnswers(page: Page) {
  return page.evaluateHandle(() => {
    const answer = document.querySelector('[role=status]')!;
    const texts: string[] = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(answer.textContent)).observe(answer, options);
    return texts;
  });
}

test('a paste during a long search shows only its own answer', async ({ app, page }) => {
  await app.searchLong(ENDLESS);
  const answers = await watchAnswers(page);
  await app.paste(ELEVEN);
  await expect(app.answer).toHaveText('11 pushes. No shorter way exists.');
  await app.click('Last', 'First');
  // Until the paste lands, the long search still reports; nothing of it may come after.
  const texts = (await answers.jsonValue()).map((text) => text.trim());
  expect(texts).toContain('Searching…');
  // On a slow machine the example reports progress too, but the long search's figures are all over 100.
  expect(texts.slice(texts.indexOf('Searching…')).filter((text) => /\d{3}/.test(text))).toEqual([]);
  await expect(app.slider).toHaveAttribute('max', '11');
});

test('a stopped search is never called impossible, and can go on', async ({ app, page }) => {
  await app.searchLong(ENDLESS);
  await app.click('Stop');
  await expect(app.answer).toContainText(/At least \d+ .*needed\. The search was stopped\./);
  await expect(page.locator('body')).not.toContainText(/impossible/i);

  const positions = async () => Number((await page.locator('.search .quiet').innerText()).replace(/\D/g, ''));
  const before = await positions();
  await app.click('Keep searching');
  await expect.poll(positions).toBeGreaterThan(before);
  await app.click('Stop');
});

test('the best route so far plays, and is not swapped while the search runs into its limit', async ({
  app,
}) => {
  await app.paste(ENDLESS);
  await expect(app.answer).toContainText(/\d+ pushes so far\. At least \d+ are needed/);
  await app.click('Next', 'Next');
  const length = await app.slider.getAttribute('max');
  await expect(app.button('Keep searching')).toBeVisible();
  await expect(app.slider).toHaveAttribute('max', length!);
  await expect(app.slider).toHaveValue('2');

  await app.click('First');
  await expect(app.slider).toHaveAttribute('max', (await app.answer.innerText()).match(/\d+/)![0]);
});

test('a search that runs out of memory says so, and the next one works', async ({ app, page }) => {
  await page.workers()[0].evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('No memory');
    };
  });
  const crowded = rows('GCCII.', 'GBBBEE', 'G.H.D.', '..H.DF', 'AAA.DF');
  await app.solve(crowded, 'ran out of');
  // On a slow machine, time runs out first.
  if ((await app.answer.innerText()).includes('time')) await app.click('Keep searching');
  await expect(app.answer).toContainText('ran out of memory');
  await expect(app.plan).toHaveValue(crowded);
  await app.solve(SMALL, '4 pushes');
});

for (const [how, die] of Object.entries({
  'with an error': () => void self.dispatchEvent(new Event('crash')),
  'in silence': () => void setTimeout(() => self.close()),
})) {
  test(`a worker that dies ${how} gets a message, and the next solve works`, async ({ app, page }) => {
    const [worker] = page.workers();
    await worker.evaluate(() =>
      self.addEventListener('crash', () => {
        throw new Error('Crashed');
      }),
    );
    await app.searchLong(ENDLESS);
    await worker.evaluate(die);
    await expect(app.answer).toContainText('The search failed');
    await expect(app.plan).toHaveValue(ENDLESS);
    await app.solve(SMALL, '4 pushes');
  });
}

test('an engine that cannot be fetched gets a message, and can be tried again', async ({
  unopened: app,
  context,
}) => {
  await context.route('**/*.wasm', (route) => route.fulfill({ status: 503 }));
  await app.open();
  await expect(app.answer).toContainText('could not be loaded');
  await context.unrouteAll();
  await app.click('Try again');
  await expect(app.answer).toContainText('13 pushes');
});

test('a search that was running when the page died waits to be asked', async ({ app, page }) => {
  await app.searchLong(ENDLESS);
  await page.waitForFunction(() => sessionStorage.getItem('sofa-heist:running-search'));
  // A page that is killed tidies nothing away.
  await page.evaluate(() => void (Storage.prototype.removeItem = () => {}));
  await app.open();
  await expect(app.answer).toContainText('left unfinished');
  expect(page.workers()).toEqual([]);
  await app.click('Search');
  await expect(app.answer).not.toContainText('left unfinished');
});

test('a second tab, and a duplicate, do not call a running search unfinished', async ({
  app,
  page,
  context,
}) => {
  await app.searchLong(ENDLESS);
  await page.waitForFunction(() => sessionStorage.getItem('sofa-heist:running-search'));
  const second = new App(await context.newPage());
  await second.open();
  await expect(second.answer).toContainText('are needed');
  await expect(second.answer).not.toContainText('unfinished');
  await second.page.close();

  const [opened] = await Promise.all([context.waitForEvent('page'), page.evaluate(() => void open('./'))]);
  await expect(new App(opened).answer).toContainText('are needed');
  await expect(new App(opened).answer).not.toContainText('unfinished');
});

test('a long search moves nothing under the answer', async ({ app, page }) => {
  const tabs = page.getByRole('tablist');
  await app.paste(ELEVEN);
  await expect(app.answer).toHaveText('11 pushes. No shorter way exists.');
  const place = await tabs.boundingBox();
  await app.searchLong(ENDLESS);
  expect(await tabs.boundingBox()).toEqual(place);
  await app.click('Stop');
  await expect(app.button('Keep searching')).toBeVisible();
  expect(await tabs.boundingBox()).toEqual(place);
});
