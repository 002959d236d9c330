import { expect, test } from './support/app.js';
import { rows, SMALL, THIRTEEN } from './support/plans.js';

test('opens on a solved example, with controls whose names are unambiguous', async ({ app, page }) => {
  await expect.poll(() => app.answer.innerText()).toBe('13 pushes. No shorter way exists.');
  await expect(page.getByLabel('Plan')).toHaveValue(THIRTEEN);
  await expect(page.getByLabel('Step')).toHaveAttribute('max', '13');
  await expect(page.getByRole('status')).toHaveCount(1);
  for (const name of ['First', 'Previous', 'Play', 'Next', 'Last']) {
    await expect(page.getByRole('button', { name })).toBeInViewport();
  }
  await app.expectGrid(THIRTEEN);
  await expect(app.board.locator('[data-arrow]')).toHaveCount(1);
  await expect(app.board.locator('[data-ghost]')).toHaveCount(1);
});

test('fetches nothing from another origin, and has a policy that says so', async ({
  unopened: app,
  page,
  address,
}) => {
  const strangers: string[] = [];
  page.on('request', (request) => request.url().startsWith(address) || strangers.push(request.url()));
  await app.open();
  await expect(app.answer).toContainText('13 pushes');
  expect(strangers).toEqual([]);
  const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
  await expect(policy).toHaveAttribute('content', /^default-src 'self'/);
});

test('the buttons, the slider, the list and the keys all step', async ({ app, page }) => {
  await app.click('Next', 'Next', 'Previous');
  await expect(app.slider).toHaveValue('1');
  await app.click('Last');
  await expect.poll(() => app.grid()).toMatch(/^[^\n]*A/);
  await expect(app.board.locator('[data-solved]')).toHaveCount(1);
  await app.click('First');
  await app.expectGrid(THIRTEEN);
  await expect(app.board.locator('[data-solved]')).toHaveCount(0);

  await app.slider.fill('7');
  await expect(page.locator('[aria-current=step]')).toHaveText('6–7 Sofa A up 2');
  await page.getByRole('list', { name: 'Route' }).getByRole('button', { name: /^4–5 / }).click();
  await expect(app.slider).toHaveValue('5');

  for (const [key, step] of Object.entries({ ArrowRight: '6', End: '13', ArrowLeft: '12', Home: '0' })) {
    await page.keyboard.press(key);
    await expect(app.slider).toHaveValue(step);
  }
});

test('Play runs to the end and then starts again; Space pauses', async ({ app, page }) => {
  await page.getByLabel('Speed').selectOption('8');
  await app.click('Play');
  await expect(app.slider).toHaveValue('13');
  await page.getByLabel('Speed').selectOption('0.5');
  await app.click('Play');
  await expect(app.slider).toHaveValue(/^[0-9]$/);
  await expect(app.button('Pause')).toBeVisible();
  await app.click('First');
  // Held, it counts once.
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.slider).not.toHaveValue('0');
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();

  await app.click('First');
  await page.getByLabel('Speed').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(app.slider).toHaveValue('1');
  await expect(page.getByLabel('Speed')).toHaveValue('0.5');
});

test('holding an arrow key, or scrubbing in mid-glide, ends on the step shown', async ({ app, page }) => {
  await app.slider.fill('9');
  const ninth = await app.grid();
  expect(ninth).not.toBe(THIRTEEN);
  await app.click('First');
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await expect(app.slider).toHaveValue('9');
  await expect(app.board.locator('[data-arrow]')).toHaveCount(1);
  expect(await app.grid()).toBe(ninth);

  await app.click('First', 'Play');
  await expect(app.slider).not.toHaveValue('0');
  await app.slider.fill('9');
  await expect(app.button('Play')).toBeVisible();
  await app.expectGrid(ninth);
});

test('a plan with no steps leaves the controls harmless', async ({ app, page }) => {
  await app.solve('AA/..', '0 pushes');
  await expect(app.slider).toHaveAttribute('max', '0');
  for (const name of ['First', 'Previous', 'Play', 'Next', 'Last']) {
    await expect(app.button(name)).toBeDisabled();
    await app.button(name).click({ force: true });
  }
  for (const key of ['ArrowRight', 'End', 'Space']) await page.keyboard.press(key);
  await expect(app.slider).toHaveValue('0');
  await app.expectGrid(rows('AA', '..'));
});

test('an edit after playing to the end changes the start, and the piece that was pointed at', async ({
  app,
  page,
}) => {
  await app.click('Erase', 'Last');
  await expect(app.board.locator('[data-solved]')).toHaveCount(1);
  const cell = (await app.grid()).replaceAll('\n', '').indexOf('X');
  await app.drag([Math.floor(cell / 6), cell % 6]);
  await expect(app.plan).toHaveValue(`puzzle: shop\n${THIRTEEN.replace('X', '.')}`);
  await page.keyboard.press('Control+z');
  await app.click('Furniture');
  await app.click('Last');
  await app.drag([4, 0]);
  await expect(app.plan).toHaveValue(`puzzle: shop\n${THIRTEEN.replace('..AAAY', 'E.AAAY')}`);
  await expect(app.slider).toHaveValue('0');
});

test('a bent move is animated along its path', async ({ app, page }) => {
  await app.solve(rows('count: moves', '##.', 'A..'), '1 move');
  const places = await page.evaluateHandle(() => {
    const piece = document.querySelector('[data-piece=A]')!;
    const seen: number[][] = [];
    const note = () =>
      seen.push(
        piece
          .getAttribute('transform')!
          .match(/-?[\d.]+(e-?\d+)?/g)!
          .map(Number),
      );
    new MutationObserver(note).observe(piece, { attributes: true });
    return seen;
  });
  await page.getByLabel('Speed').selectOption('0.5');
  await app.click('Next');
  await expect(app.board.locator('[data-piece=A]')).toHaveAttribute('transform', 'translate(128 -64)');
  const seen = await places.jsonValue();
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.filter(([x, y]) => y !== 0 && x !== 128)).toEqual([]);
});

test('each count has its own answer', async ({ app }) => {
  await app.solve(rows('#.#', '#..', '#..', '#.A'), '4 pushes');
  await app.choose('Slides');
  await expect(app.answer).toContainText('2 slides');
  await app.choose('Moves');
  await expect(app.answer).toContainText('1 move.');
  await expect(app.plan).toHaveValue(/^count: moves/);
});

test('a designer is told what an edit changed, and what the route never moves', async ({ app, page }) => {
  await app.solve(SMALL, '4 pushes');
  await app.solve(rows('..CC', 'AA..', '...D'), '1 push.');
  await expect(page.getByText('from 4 to 1')).toBeVisible();
  await expect(page.getByText('never moves C or D')).toBeVisible();
  await app.solve(rows('1 2 3 4', '5 6 7 8', '9 10 0 11'), '1 push.');
  await expect(page.getByText('never moves 1, 2, 3, 4, 5, 6, 7, 8 or 2 more')).toBeVisible();
});

test('a blockade is singled out, and the other furniture dimmed', async ({ app }) => {
  await app.solve(rows('.....C', '..D...', 'BBBBBB', '......', '.AA..E'), 'Impossible');
  await expect(app.answer).toContainText('B');
  await expect(app.board.locator('[data-ring]')).toHaveCount(1);
  await expect(app.board.locator('[data-piece][opacity] text')).toHaveText(['C', 'D', 'E']);
});

test('the reason for impossible is a sentence of its own', async ({ app }) => {
  await app.solve('2 1 3/4 5 6/7 8 0', 'Impossible. The tiles');
  await app.solve('../BB/AA', 'Impossible. B alone');
});

test('the gallery offers the six contest examples', async ({ app }) => {
  const answers = ['13 pushes', '11 pushes', '13 pushes', '20 pushes', '16 pushes', 'Impossible'];
  for (const [index, answer] of [...answers.entries()].reverse()) {
    await app.fromGallery(`Example ${index}`);
    await expect(app.answer).toContainText(answer);
  }
});
