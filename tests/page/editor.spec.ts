import { expect, test, type Place } from './support/app.js';
import { BARE, rows, THIRTEEN } from './support/plans.js';

test('the 13-push example can be drawn from nothing and stepped to its end', async ({ app, page }) => {
  await app.click('Clear');
  await expect(app.answer).toContainText('no sofa');
  const strokes: Place[][] = [
    [[2, 1], [1, 1], [1, 3], [2, 3]],
    [[3, 2], [3, 3]],
    [[3, 0], [3, 1]],
    [[1, 5], [2, 5]],
    [[3, 5], [4, 5]],
  ]; // prettier-ignore
  for (const stroke of strokes) await app.drag(...stroke);
  await page.keyboard.press('s');
  await app.drag([4, 2], [4, 4]);
  await expect(app.plan).toHaveValue(THIRTEEN.replaceAll('X', 'E').replaceAll('Y', 'F'));
  await expect(app.answer).toContainText('13 pushes');
  await app.click('Last');
  await expect.poll(() => app.grid()).toMatch(/^[^\n]*A/);
});

test('one fast move across six cells paints one piece, as one undo step', async ({ app, page }) => {
  await app.drag([0, 0], [0, 5]);
  await expect(app.plan).toHaveValue(THIRTEEN.replace('......', 'EEEEEE'));
  await expect(app.board.locator('[data-piece=E] [data-outline]')).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(app.plan).toHaveValue(THIRTEEN);
  await expect(app.button('Undo')).toBeDisabled();
  await page.keyboard.press('Control+Shift+z');
  await expect(app.plan).toHaveValue(/^EEEEEE/);
});

test('a stroke from a piece extends it, and Move carries it over others', async ({ app }) => {
  await app.drag([3, 0], [4, 0]);
  await expect(app.plan).toHaveValue(/DDCC.Y\nD.AAAY$/);
  await app.click('Move');
  await app.drag([3, 3], [0, 1]);
  await expect(app.plan).toHaveValue(rows('CC....', '.BBB.X', '.B.B.X', 'DD...Y', 'D.AAAY'));
});

test('erasing the middle of a piece with the right button leaves two pieces', async ({ app, page }) => {
  await app.hold([[1, 2]], 'right');
  await page.mouse.up({ button: 'right' });
  const split = rows('......', '.B.E.X', '.B.E.X', 'DDCC.Y', '..AAAY');
  await expect(app.plan).toHaveValue(split);
  await app.expectGrid(split);
});

test('a stroke released outside the board is kept, and one cancelled is not', async ({ app, page }) => {
  await app.hold([[0, 3], [0, 0]]); // prettier-ignore
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await app.expectGrid(THIRTEEN);
  await expect(app.button('Undo')).toBeDisabled();

  await app.drag([0, 3], [0, 7]);
  await expect(app.plan).toHaveValue(/^\.\.\.EEE\n/);
  await app.click('Undo');
  await app.expectGrid(THIRTEEN);
});

test('shrinking the grid through a piece and undoing gives the same text', async ({ app }) => {
  const text = `{"${THIRTEEN.toLowerCase().replaceAll('\n', '", "')}"}`;
  await app.solve(text, '13 pushes');
  await app.click('Resize', 'Remove a row at the top', 'Remove a row at the top', 'Add a column at the left');
  await expect(app.plan).toHaveValue(rows('puzzle: shop', '..B.E.X', '.DDCC.Y', '...AAAY'));
  await app.click('Undo', 'Undo', 'Undo');
  await expect(app.plan).toHaveValue(text);
});

test('a pen draws as a mouse does', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const send = async (type, place: Place) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      button: 'left',
      pointerType: 'pen',
      ...(await app.pointOf(place)),
    });
  await send('mousePressed', [0, 0]);
  await send('mouseMoved', [0, 1]);
  await send('mouseReleased', [0, 1]);
  await expect(app.plan).toHaveValue(/^EE\.\.\.\.\n/);
});

test('every rule can be drawn and seen, and none is shown until asked for', async ({ app, page }) => {
  await app.solve(rows('......', 'B.C...', '....DD', 'AA....'), '5 pushes');
  await expect(app.button('Wall')).toBeHidden();
  await page.getByText('More rules').click();

  await app.click('Wall');
  await app.drag([0, 4], [0, 5]);
  await app.click('Rail');
  await app.drag([2, 4]);
  await app.click('Gate');
  await app.drag([3, 3]);
  await app.click('Link');
  await app.drag([1, 0], [1, 2]);
  await app.choose('Right');
  await expect(app.plan).toHaveValue(
    rows(
      'puzzle: shop',
      'goal: right',
      'horizontal: D',
      'linked: B',
      '....##',
      'B.B...',
      '....DD',
      'AA....',
    ) + rows('', 'gates:', '......', '......', '......', '...=..'),
  );
  await expect(app.answer).toContainText('4 pushes');
  for (const mark of ['walls', 'rail=horizontal', 'gates', 'links', 'exit=right']) {
    await expect(app.board.locator(`[data-${mark}]`)).toHaveCount(1);
  }

  await app.click('Goal');
  await app.drag([3, 0], [3, 1]);
  await expect(app.answer).toContainText('1 push.');
  await expect(app.board.locator('[data-goal=A]')).toHaveCount(1);
  await expect(app.board.locator('[data-exit]')).toHaveCount(0);
});

test('a fault in the drawing is a calm hint on its cells', async ({ app, page }) => {
  await app.solve(rows(BARE, 'goal:', 'AA....', '......', '......', '......'), '3 pushes');
  await page.keyboard.press('Tab');
  await page.keyboard.press('w');
  await app.drag([0, 1]);
  await expect(app.answer).toContainText('Keep drawing. The goal of A lies on a wall.');
  await expect(app.board.locator('[data-faults]')).toBeVisible();
});

test('Klotski is drawn from an empty tray: 81 moves, 90 slides, 116 pushes', async ({ app, page }) => {
  await app.fromGallery('Klotski tray');
  const stamps: Record<string, Place[]> = {
    Sofa: [[0, 1]],
    Tall: [[0, 0], [0, 3], [2, 0], [2, 3]],
    Wide: [[2, 1]],
    Small: [[3, 1], [3, 2], [4, 0], [4, 3]],
  }; // prettier-ignore
  for (const [stamp, places] of Object.entries(stamps)) {
    await app.click(stamp);
    for (const place of places) await app.drag(place);
  }
  await expect(app.answer).toContainText('81 moves. No shorter');
  await expect(page.getByLabel('No spoilers')).toBeChecked();
  await expect(app.slider).toHaveAttribute('max', '0');
  await app.choose('Slides');
  await expect(app.answer).toContainText('90 slides. No shorter');
  await app.choose('Pushes');
  await expect(app.answer).toContainText('116 pushes. No shorter');
  await page.getByLabel('No spoilers').uncheck();
  await expect(app.slider).toHaveAttribute('max', '116');
});

test('the Rush Hour lot stamps vehicles on rails, at any size', async ({ app, page }) => {
  await app.fromGallery('Rush Hour lot');
  await app.drag([2, 0]);
  await app.click('Truck down');
  await app.drag([0, 3]);
  await expect(app.plan).toHaveValue(/^puzzle: rush-hour\n\.\.\.B\.\.\n\.\.\.B\.\.\nXX\.B\.\./);
  await expect(app.answer).toContainText('2 slides');
  await expect(app.button('Sofa')).toHaveCount(0);
  await app.drag([1, 3]);
  await expect(page.locator('.notice')).toContainText('no room');

  await app.click('Resize', 'Add a column at the right', 'Clear');
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('rush-hour');
  await expect(app.button('Truck down')).toBeVisible();
});

test('a game that does not allow the pieces is refused, and offers its empty board', async ({
  app,
  page,
}) => {
  const [game, before] = [page.getByRole('combobox', { name: 'Game' }), await app.plan.inputValue()];
  await game.selectOption('Klotski');
  await expect(page.locator('.notice')).toContainText('In Klotski a piece is a rectangle, and B is not.');
  await expect(game).toHaveValue('shop');
  await expect(app.plan).toHaveValue(before);
  await app.click('Start an empty board');
  await expect(app.answer).toContainText('There is no sofa yet.');
  await game.selectOption('Tiles');
  await expect(game).toHaveValue('tiles');
  await app.click('Undo', 'Undo');
  await expect(app.plan).toHaveValue(before);
});

test('the tile frame takes its tiles in order', async ({ app }) => {
  await app.fromGallery('3×3 tile frame');
  await expect(app.answer).toContainText('Tile 1 has a goal');
  await expect(app.board.locator('[data-faults]')).toHaveCount(0);
  for (const place of [0, 1, 2, 3, 4, 5, 7, 8]) await app.drag([Math.floor(place / 3), place % 3]);
  await expect(app.answer).toContainText('2 pushes');
});

test('a faulty text outlasts the board and the count, and its mark can always be found', async ({
  app,
  page,
}) => {
  const ragged = rows(...Array(25).fill('....'), 'AA.', '....');
  await app.paste(ragged);
  const mark = page.locator('.faulty-line');
  await expect(mark).toBeInViewport();
  await app.drag([0, 0]);
  await page.getByRole('radio', { name: 'Slides' }).click();
  await expect(page.getByRole('radio', { name: 'Pushes' })).toBeChecked();
  await expect(app.plan).toHaveValue(ragged);
  await app.expectNothingCovered();

  await app.plan.evaluate((box) => box.scrollTo(0, 0));
  await expect(mark).not.toBeInViewport();
  await app.click('Show the fault, in line 26');
  await expect(mark).toBeInViewport();
  await app.click('Drop the text');
  await expect(app.plan).toHaveValue(THIRTEEN);
});

test('a double click neither draws on the board that it opens, nor closes the dialog', async ({
  app,
  page,
}) => {
  await app.button('Gallery').dblclick();
  const item = page.getByRole('dialog').getByRole('button', { name: 'Coloured doors' });
  await item.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await item.dblclick();
  await expect(app.plan).toHaveValue(/for nobody/);
  await app.click('Undo');
  await expect(app.answer).toContainText('13 pushes');
});

test('a stroke keeps the notes in the text', async ({ app }) => {
  await app.solve('BB.. // the piano\nAA..\n....', 'push');
  await app.drag([2, 2], [2, 3]);
  await expect(app.plan).toHaveValue('BB..\nAA..\n..CC\n// the piano');
});
