import { rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.js';
import { ELEVEN, rows, SMALL, THIRTEEN } from './support/plans.js';
import { download } from './support/sharing.js';

test('a real paste anywhere loads a plan, which undo takes back', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), ELEVEN);
  await app.click('Next');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(app.answer).toContainText('11 pushes');
  await app.expectGrid(ELEVEN);
  await app.click('Undo');
  await expect(app.plan).toHaveValue(THIRTEEN);
});

test('Ctrl+Z in the text box undoes typing and drawing alike', async ({ app, page }) => {
  await app.drag([0, 0]);
  await app.solve(SMALL, '4 pushes');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.plan).toHaveValue(`puzzle: shop\n${THIRTEEN.replace('.', 'E')}`);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.plan).toHaveValue(THIRTEEN);
});

test('the picture follows the text of a drawing that has no sofa yet', async ({ app }) => {
  await app.click('Clear');
  await app.solve('bb.\n...', 'no sofa yet');
  await app.expectGrid('BB.\n...');
});

test('an error marks its line, and leaves the text and the drawing as they were', async ({ app, page }) => {
  const ragged = THIRTEEN.replace('.B.B.X', '.B.B');
  await app.solve(ragged, /line 3/i);
  await expect(app.plan).toHaveValue(ragged);
  await expect(app.plan).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('[data-line="3"]')).toBeVisible();
  await expect(app.slider).toHaveAttribute('max', '0');
  await app.expectGrid(THIRTEEN);
});

test('a Rush Hour line is recognised, and plays to the exit', async ({ app, page }) => {
  await app.paste('oooBooCooBooCAABooooDDEEoooooooooooo');
  await expect(page.locator('#plan-note')).toContainText(/Rush Hour: .*rails.*right.*slides/);
  await expect(app.answer).toContainText('3 slides');
  await page.getByLabel('Speed').selectOption('8');
  await app.click('Play');
  await expect.poll(async () => (await app.grid()).split('\n')[2]).toMatch(/AA$/);
});

test('a pasted Returns line is compared with the answer', async ({ app, page }) => {
  const literal = `{"${THIRTEEN.replaceAll('\n', '",\n "')}"}`;
  await app.paste(`0)\n${literal}\nReturns: 13`);
  await expect(page.getByText('“Returns: 13” is right.')).toBeVisible();
  await app.paste(`${literal}\nReturns: 12`);
  await expect(page.getByText('“Returns: 12” is wrong: it should be 13.')).toBeVisible();
  await app.paste('{".C", "BC", "BC", "B.", "AA"}\nReturns: -1');
  await expect(page.getByText('“Returns: -1” is right.')).toBeVisible();
  await expect(page.getByText('that is -1')).toBeHidden();
  await app.paste('{".C", "BC", "BC", "B.", "AA"}');
  await expect(page.getByText('that is -1')).toBeVisible();
});

test('a plan that breaks the contest’s constraints gets a remark and its answer', async ({ app, page }) => {
  await app.paste('{".......", "AA....."}');
  await expect(app.answer).toContainText('1 push.');
  await expect(page.locator('.details')).toContainText('columns');
});

test('files open by the picker and by dropping, in UTF-16 and UTF-8', async ({ app, page }) => {
  const chooser = page.waitForEvent('filechooser');
  await app.click('Open file');
  const buffer = Buffer.from(`\ufeff${ELEVEN.replaceAll('\n', '\r\n')}`, 'utf16le');
  await (await chooser).setFiles({ name: 'shop.txt', mimeType: 'text/plain', buffer });
  await expect(app.answer).toContainText('11 pushes');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'shop.csv'));
      return transfer;
    },
    rows('B,B,C,C', 'A,A,,', ',,,'),
  );
  await app.board.dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop a plan')).toBeVisible();
  await app.board.dispatchEvent('drop', { dataTransfer });
  await app.expectGrid(SMALL);
});

test('a huge or a binary file is refused by name, and an exported route goes to Check', async ({
  app,
  page,
}) => {
  // Playwright takes ten seconds to send a buffer of this size, so the file is on disk.
  const huge = test.info().outputPath('film.mp4');
  writeFileSync(huge, Buffer.alloc(40_000_000));
  await page.locator('input[type=file]').setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText(/film\.mp4 .* 1 MB/);
  rmSync(huge);
  const binary = { name: 'plans.zip', mimeType: 'application/zip', buffer: gzipSync(THIRTEEN) };
  await page.locator('input[type=file]').first().setInputFiles(binary);
  await expect(page.getByRole('alert')).toContainText(
    'plans.zip could not be opened. It is not a text file, nor a whole picture.',
  );

  await app.click('Share');
  const { name, bytes } = await download(app, 'route as Text');
  await app.click('Close');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
  await expect(page.locator('[data-check-result]')).toContainText('Optimal');
  await expect(app.plan).toHaveValue(THIRTEEN);
});

test('a title of markup is shown as that text', async ({ app, page }) => {
  const title = '<img src=x onerror=alert(1)>';
  await app.solve(`title: ${title}\n${SMALL}`, '4 pushes');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(title);
  await expect(page).toHaveTitle(`${title} · Sofa Heist`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('an array on one line is shown whole, and an error far along it is scrolled to', async ({
  app,
  page,
}) => {
  const literal = JSON.stringify(THIRTEEN.split('\n'));
  await app.paste(literal);
  await expect(app.plan).toHaveValue(literal);
  expect(await app.plan.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await app.paste(literal.replace('AY', 'A?'));
  await expect(page.locator('.faulty-line i')).toBeInViewport();
});

test('a long paste opens too, as one undo step', async ({ app }) => {
  const large = rows(...Array(31).fill('.'.repeat(32)), 'A'.padEnd(32, '.'));
  await app.paste(large);
  await expect(app.answer).toContainText('31 pushes');
  await app.click('Undo');
  await expect(app.plan).toHaveValue(THIRTEEN);
});
