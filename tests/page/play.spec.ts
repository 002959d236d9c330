import { expect, pressUntil, test, type App } from './support/app.js';
import { BARE, ROOMY, rows, SMALL, THIRTEEN } from './support/plans.js';

async function playOn(app: App, text: string) {
  await app.solve(text, 'No shorter');
  await app.playByHand();
}

test('says how far the goal is, what lost ground, and how the user did', async ({ app }) => {
  await playOn(app, BARE);
  await expect(app.playStatus).toContainText('3 pushes to go');
  await app.drag([3, 0], [2, 0]);
  await expect(app.playStatus).toContainText(/2 pushes to go.*best move/);
  await app.drag([2, 0], [2, 1]);
  await expect(app.playStatus).toContainText(/2 pushes to go.*lost ground/);
  await app.drag([2, 1], [0, 1]);
  await expect(app.playStatus).toContainText('Solved in 4 pushes. The shortest way takes 3');

  await app.click('Undo', 'Undo');
  await app.drag([2, 0], [0, 0]);
  await expect(app.playStatus).toContainText('Solved in 3 pushes. Nobody can do better.');
  await expect(app.plan).toHaveValue(BARE);
});

test('a move by hand branches off the route at any step', async ({ app }) => {
  await app.solve(BARE, '3 pushes');
  await app.click('Next');
  await app.playByHand();
  await app.drag([2, 0], [2, 1]);
  await expect(app.slider).toHaveAttribute('max', '2');
  await app.click('Undo');
  await expect(app.slider).toHaveAttribute('max', '3');
  await expect(app.slider).toHaveValue('1');
  await app.click('Redo', 'Edit from here');
  await expect(app.plan).toHaveValue(rows('......', '......', '.AA...', '......'));
  await app.click('Undo');
  await expect(app.plan).toHaveValue(BARE);
});

test('a drag stops at the first obstacle, and one released outside the board counts', async ({ app }) => {
  await playOn(app, rows('......', 'AA..#.'));
  await app.drag([1, 0], [1, 7]);
  await app.expectGrid(rows('......', '..AA..'));
  await expect(app.slider).toHaveValue('2');
  await app.click('Undo');
  await app.expectGrid(rows('......', 'AA....'));
  await expect(app.slider).toHaveValue('0');
});

test('dragging a piece back to where it began is no move', async ({ app }) => {
  await playOn(app, BARE);
  await app.drag([3, 0], [3, 3], [1, 3], [1, 0], [3, 0]);
  await expect(app.slider).toHaveValue('0');
  await app.click('Undo');
  await expect(app.plan).toHaveValue(THIRTEEN);
});

test('drags of one piece in a row are one move, and one slide if in one direction', async ({ app }) => {
  for (const [count, cost] of Object.entries({ moves: '1', slides: '2', pushes: '3' })) {
    await playOn(app, `count: ${count}\n${BARE}`);
    await app.drag([3, 0], [3, 1]);
    await app.drag([3, 1], [3, 2]);
    await app.drag([3, 2], [2, 2]);
    await expect(app.slider).toHaveValue(cost);
  }
});

test('with no spoilers, hints show first the piece and then the move, all the way out', async ({
  app,
  page,
}) => {
  await page.getByLabel('No spoilers').check();
  await playOn(app, SMALL);
  await expect(app.slider).toHaveAttribute('max', '0');
  await app.drag([1, 0], [2, 0]);
  await expect(app.playStatus).toContainText(/to go.*(lost ground|best move)/);
  const remaining = parseInt(await app.playStatus.innerText());

  await app.click('Hint');
  await expect(app.board.locator('[data-ring]')).toHaveCount(1);
  await expect(app.board.locator('[data-arrow]')).toHaveCount(0);
  await app.click('Show the move');
  await expect(app.board.locator('[data-arrow]')).toHaveCount(1);
  await app.click('Make the move');
  for (let left = remaining - 1; left > 0; left--) await app.click('Hint', 'Show the move', 'Make the move');
  await expect(app.playStatus).toContainText(`Solved in ${remaining + 1} pushes`);
});

test('on request, every legal move shows its distance', async ({ app, page }) => {
  await playOn(app, rows('...', '...', '.A.', '...'));
  await page.getByLabel('Show every move’s distance').check();
  const moves = page.getByRole('list', { name: 'Legal moves' }).getByRole('button');
  await expect(moves).toHaveText([/up 1$/, /(left|right) 2$/, /(left|right) 2$/, /down 3$/]);
  await expect(app.board.locator('[data-distance]')).toHaveCount(4);
  await moves.first().click();
  await expect(app.playStatus).toContainText('1 push to go');
});

test('where the positions do not fit, a distance is called a bound and a hint still comes', async ({
  app,
}) => {
  await app.searchLong(ROOMY);
  await app.click('Stop');
  await app.playByHand();
  await expect(app.playStatus).toContainText(/only (a bound is|bounds are) known/);
  await app.click('Hint');
  await expect(app.board.locator('[data-ring]')).toHaveCount(1);
});

test('Check my moves names an illegal move, the first that lost ground, or an optimum', async ({
  app,
  page,
}) => {
  await app.solve(rows('BB..', 'AA#.', '....'), '3 pushes');
  await app.tab('Check');
  const check = async (moves: string, checkResult: RegExp) => {
    await page.getByLabel('Your moves').fill(moves);
    await app.click('Check my moves');
    await expect(page.locator('[data-check-result]')).toContainText(checkResult);
  };
  await check('B-R A-U', /Move 2 \(A-U\) is illegal\. .*B is in the way/);
  await expect(app.slider).toHaveValue('1');
  await check(
    'B-R B-R A-D A-U A-U',
    /Move 3 \(Sofa A down\) is the first that lost ground.*5 pushes; 3 would do/,
  );
  await expect(app.slider).toHaveValue('2');
  await check('B-R', /No ground is lost: 2 pushes to go/);
  await check('B-RR A-U', /Optimal/);
  await check('hello there?', /move/i);

  await app.solve('oooBooCooBooCAABooooDDEEoooooooooooo', '3 slides');
  await check('D-1 B+3 A+3', /Optimal/);
});

test('Analysis charts the positions, and Make it hardest is one undoable edit', async ({ app, page }) => {
  const shop = rows('...#B', '.A.##', '...##', '...##');
  await app.solve(shop, '1 push.');
  await app.show('Counts');
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('12 positions can be reached. B can never move.');
  await expect(panel.locator('rect')).toHaveCount(4);
  await expect(panel.locator('[data-distance="1"]')).toBeVisible();
  await app.click('Next');
  await expect(panel.locator('[data-distance="0"]')).toBeVisible();

  await app.click('Make it hardest');
  await expect(app.answer).toContainText('3 pushes');
  await app.click('Undo');
  await expect(app.plan).toHaveValue(shop);
});

test('an analysis that does not fit shows progress, outlasts its tab, stops, and says what it counted', async ({
  app,
  page,
}) => {
  await app.searchLong(ROOMY);
  await app.click('Stop');
  await app.show('Counts');
  await pressUntil(page.getByRole('tabpanel').getByRole('button'), 'Count further');
  await expect(page.getByRole('tabpanel')).toContainText(/Counting: [1-9]/);
  await app.show('Route');
  await app.show('Counts');
  await app.click('Stop counting');
  await expect(page.getByRole('tabpanel')).toContainText(
    /[1-9][\d,]* positions were counted before the count was stopped/,
  );
  const report = await page.getByRole('tabpanel').innerText();
  await app.show('Route');
  await app.show('Counts');
  await expect(page.getByRole('tabpanel')).toHaveText(report, { useInnerText: true });
});

test('Why 13? gives the proof in a sentence and a chart', async ({ app, page }) => {
  await app.show('Why');
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText(
    /[\d,]+ positions lie within 12 pushes; none has the sofa in the top row\./,
  );
  await expect(panel.locator('rect')).toHaveCount(13);
  await expect(app.plan).toHaveValue(THIRTEEN);

  await app.solve(rows('...', '...', '.A.'), '2 pushes');
  await expect(panel).toContainText('4 positions lie within 1 push;');
});
