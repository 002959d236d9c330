import { App, expect, PHONE, test } from './support/app.js';

test.use(PHONE);

test('Help opens from the header, and each of its pages fits a phone', async ({ app, page }) => {
  const [help] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Help' }).tap(),
  ]);
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('Sofa Heist');
  await new App(help).expectAccessible();

  const links = help.getByRole('navigation').getByRole('link');
  const titles = await links.allTextContents();
  expect(titles).toContain('Plan format');
  for (const title of titles) {
    await links.getByText(title, { exact: true }).click();
    await expect(help.getByRole('heading', { level: 1 })).toHaveText(title);
    expect(await help.evaluate(() => document.documentElement.scrollWidth), title).toBe(PHONE.viewport.width);
  }
  await help.getByRole('link', { name: 'Open Sofa Heist' }).click();
  await expect(new App(help).answer).toHaveText(await app.answer.innerText());
});
