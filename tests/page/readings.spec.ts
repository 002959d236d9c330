import { DOTTED_LOT, KLOTSKI } from '../lib/text/samples.js';
import { expect, PHONE, test } from './support/app.js';
import { download } from './support/sharing.js';

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test('a pack is stepped through, and another reading is one tap away', async ({ app, page }) => {
      const reading = (name: RegExp) =>
        page.getByRole('group', { name: /several ways/ }).getByRole('button', { name });
      await app.open();
      await app.paste([KLOTSKI, DOTTED_LOT, '..\nAA'].join('\n%%\n'));
      await expect(app.answer).toContainText('81 moves');
      if (app.isPhone) await app.expectAccessible();
      await reading(/Shop/).click();
      await expect(app.answer).not.toContainText('81 moves');
      await page.reload();
      await expect(reading(/Shop/)).toHaveAttribute('aria-pressed', 'true');

      await app.click('Later level');
      await expect(app.answer).toContainText('5 slides');
      await page.getByRole('spinbutton', { name: 'Level' }).fill('9');
      await page.keyboard.press('Enter');
      await expect(app.answer).toContainText('1 push');
      await expect(app.button('Later level')).toBeDisabled();
    });

    test('an ambiguous text is drawn, and asks before it answers', async ({ app, page }) => {
      await app.paste('bbBB\n.AA.\n....');
      await expect(app.answer).toContainText('Which puzzle?');
      await expect(app.board).toHaveAccessibleName('Board, 3 by 4');
      const readings = page.getByRole('group', { name: /several ways/ });
      await expect(readings.getByRole('button', { pressed: true })).toHaveCount(0);
      await readings.getByRole('button').nth(1).click();
      await expect(app.answer).toContainText('No shorter way exists');
    });

    test('a pack’s buttons stay put, and it is saved whole', async ({ app }) => {
      const pack = ['title: Small\n.B.\n.A.', '..........\nAA........', DOTTED_LOT].join('\n%%\n');
      await app.paste(pack);
      await expect(app.answer).toContainText('2 pushes');
      const place = await app.button('Later level').boundingBox();
      for (const answer of ['1 push', '5 slides']) {
        await app.click('Later level');
        await expect(app.answer).toContainText(answer);
        expect(await app.button('Later level').boundingBox()).toEqual(place);
      }
      await app.click('Share');
      expect((await download(app, 'pack as Text')).bytes.toString().trim()).toBe(pack);
    });
  });
}
