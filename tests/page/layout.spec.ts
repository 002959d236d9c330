import { KLOTSKI } from '../lib/text/samples.js';
import { type App, expect, PHONE, test } from './support/app.js';
import { layoutFaults } from './support/layout-faults.js';
import { ENDLESS, rows, SMALL } from './support/plans.js';

const SMALL_SCREENS = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 640, height: 360 },
];
const TOOLBAR = ['Undo', 'Redo', 'Clear'];
const TABS = ['Play', 'Route', 'Edit', 'Make'] as const;
/** The smallest target that WCAG 2.2 allows. */
const SMALLEST_CELL = 24;

const toolbarPlaces = (app: App) => Promise.all(TOOLBAR.map((name) => app.button(name).boundingBox()));

async function expectTidy(app: App, state: string) {
  await expect(app.page.getByText('Loading…')).toHaveCount(0);
  expect.soft(await app.page.evaluate(layoutFaults), state).toEqual([]);
}

async function expectTidyTabs(app: App, state: string) {
  const places = await toolbarPlaces(app);
  for (const tab of TABS) {
    await app.tab(tab);
    await expectTidy(app, `${state}, in ${tab}`);
    expect(await toolbarPlaces(app), `${state}, in ${tab}`).toEqual(places);
  }
}

test('Undo, Redo and Clear stay where they are, whatever the panels show', async ({ app, page }) => {
  const places = await toolbarPlaces(app);
  const changes = [
    () => app.paste(rows('door: top 1 for B', '..', '.B')),
    () => page.getByText('More rules').click(),
    () => app.click('Door'),
    () => app.click('Remove door'),
    () => app.fromGallery('Rush Hour lot'),
    () => app.show('Play'),
    () => app.show('Map'),
    () => app.show('Make'),
  ];
  for (const change of changes) {
    await change();
    expect(await toolbarPlaces(app)).toEqual(places);
  }
});

test('Clear from Play leaves an empty board to draw on, and Undo brings the game back', async ({ app }) => {
  await app.playByHand();
  await app.drag([1, 1], [0, 1]);
  await app.click('Clear');
  await app.drag([0, 0], [0, 1]);
  await expect(app.plan).toHaveValue(/^BB\.{4}\n\.{6}$/m);
  await app.click('Undo', 'Undo');
  await expect(app.playStatus).toContainText('1 made');
});

for (const viewport of SMALL_SCREENS) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, reducedMotion: 'reduce' });

    test('the first screen says what the page is, and every panel and dialog fits', async ({ app, page }) => {
      await expect(page.getByRole('banner').getByText('Solves sliding puzzles')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('tab')).toHaveText([...TABS]);
      await expect(app.button('Hint')).toBeInViewport({ ratio: 0.99 });
      await app.paste(SMALL);
      await expect(app.answer).toContainText('4 pushes');
      await expectTidyTabs(app, 'a shop');

      const contents = { Why: '.chart', Counts: '.chart', Map: 'canvas', Check: 'textarea' };
      for (const panel of ['Why', 'Counts', 'Map', 'Check'] as const) {
        await app.show(panel);
        await expect(page.getByRole('tabpanel').locator(contents[panel])).toBeVisible();
        await expectTidy(app, panel);
      }
      await app.show('Edit');
      await app.click('Resize');
      await page.getByText('More rules').click();
      await expectTidy(app, 'resizing, with more rules');
      for (const [dialog, content] of Object.entries({ Gallery: 'Klotski tray', Share: 'Copy link' })) {
        await app.click(dialog);
        await expect(page.getByRole('dialog')).toContainText(content);
        await expectTidy(app, dialog);
        await app.click('Close');
      }
    });

    test('long answers, other puzzles and a notice fit', async ({ app }) => {
      const texts = {
        Impossible: rows('door: top 1 for B', '...', '.BB'),
        presses: rows('9 9 12', '6 6 6', '6 3 6'),
        minutes: rows('S.W.', 'B..E'),
        '4 pushes': rows(`title: ${'A long title '.repeat(5)}`, SMALL, 'Returns: 5'),
      };
      for (const [answer, text] of Object.entries(texts)) {
        await app.paste(text);
        await expect(app.answer).toContainText(answer);
        await expectTidyTabs(app, answer);
      }
      await app.searchLong(ENDLESS);
      await app.click('Stop');
      await expect(app.button('Keep searching')).toBeVisible();
      await app.page
        .locator('input[type=file]')
        .setInputFiles({ name: 'empty.txt', mimeType: '', buffer: Buffer.from('') });
      await expect(app.page.getByRole('alert')).toBeVisible();
      await expectTidy(app, 'a stopped search and a notice');
    });

    test('Check’s verdict and a text’s error mark come into sight', async ({ app, page }) => {
      await app.paste(rows('BB..', 'AA#.', '....'));
      await expect(app.answer).toContainText(/^3 pushes/);
      await app.show('Check');
      await page.getByLabel('Your moves').fill('B-R B-R A-D A-U A-U');
      await app.click('Check my moves');
      const verdict = page.locator('[data-check-result]');
      await expect(verdict).toContainText('would do');
      await expect(verdict).toBeInViewport({ ratio: 0.99 });
      await app.paste('B-R A-UU');
      await expect(verdict).toContainText('illegal');
      await expect(verdict).toBeInViewport({ ratio: 0.99 });
      await expectTidy(app, 'a verdict');

      const mark = page.locator('.faulty-line i');
      for (const above of [1, 25]) {
        await app.paste(rows(...Array(above).fill('....'), 'AA?.', '....', '....'));
        await expect(app.answer).toContainText(`Line ${above + 1}`);
        await expect(mark).toBeInViewport({ ratio: 0.99 });
      }
      await expectTidyTabs(app, 'an error');
      await app.tab('Edit');
      await expect(mark).toBeInViewport({ ratio: 0.99 });
    });

    test('a game is drawn, and what Make has made is in sight', async ({ app, page }) => {
      await app.fromGallery('Rush Hour lot');
      await expect(app.button('Red car')).toBeInViewport({ ratio: 0.99 });
      await expectTidyTabs(app, 'an empty game');

      await page.getByRole('spinbutton', { name: 'Levels' }).fill('2');
      await page.getByRole('spinbutton', { name: 'Hardest' }).fill('6');
      await app.click('Make a pack');
      await expect(app.button('Open')).toBeInViewport({ ratio: 0.99 });
      await expectTidy(app, 'a pack that is ready');
      await app.click('Open the pack');
      await app.show('Make');
      await app.click('Make it harder');
      await expect(page.locator('.hardest-cost')).toContainText('slides');
      for (const part of [page.locator('.hardest'), app.button('Stop')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await expectTidy(app, 'a harder puzzle');
    });

    test('the board can be played under a pack’s bar and the readings', async ({ app, page }) => {
      await page.getByLabel('Show every move’s distance').scrollIntoViewIfNeeded();
      await app.paste([`title: The first of them\n${KLOTSKI}`, SMALL].join('\n%%\n'));
      await expect(app.answer).toContainText('81 moves');
      const readings = page.getByRole('group', { name: /several ways/ });
      for (const part of [readings, app.button('Later level'), app.board, app.button('Next')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await app.pointOf([0, 1])).x - (await app.pointOf([0, 0])).x).toBeGreaterThan(SMALLEST_CELL);
      await app.playByHand();
      await app.touch([[4, 0]]);
      await expect(app.playStatus).toContainText('1 made');
      await expectTidyTabs(app, 'a pack with readings');
    });
  });
}
