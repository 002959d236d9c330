import type { Page } from '@playwright/test';
import jpeg from 'jpeg-js';
import { Random } from '../lib/picture/support/canvas.js';
import { screenshot } from '../lib/picture/support/screenshots.js';
import { App, expect, test as base } from './support/app.js';
import { hostCopy, type Site } from './support/deployment.js';
import { webKitDriverPath } from './support/browsers.js';
import { openFirefox, openWebKit } from './support/drivers.js';
import { FOUR_KEYS, SMALL } from './support/plans.js';

const test = base.extend<{ site: Site }>({
  site: async ({ browserName: _ }, use) => {
    const site = await hostCopy();
    await use(site);
    await site.shutDown();
  },
  baseURL: ({ site }, use) => use(site.url),
});
test.use({ serviceWorkers: 'allow' });

function pictureOfLot(): Buffer {
  const grid = ['BB...C', 'D..E.C', 'DAAE.C', 'D..E..', 'F...GG', 'F.HHH.'].map((row) => [...row]);
  const look = { style: 'glossy', screen: 'phone', cell: 70, quality: 100, exit: ['right', 2, 1] };
  return jpeg.encode(screenshot(grid, look, new Random(4)).image, 90).data;
}

async function expectLotIsRead(app: App) {
  await expect(app.page.getByRole('dialog')).toContainText('Rush Hour');
  await app.click('Use this board');
  await expect(app.answer).toContainText('8 slides');
}

const whenCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Posts the form that the manifest describes, as Android does. */
async function share(page: Page, name: string, type: string, bytes: Buffer) {
  const post = async ([name, type, base64]: string[]) => {
    const manifestUrl = document.querySelector<HTMLLinkElement>('link[rel=manifest]')!.href;
    const { action, method, enctype, params } = (await (await fetch(manifestUrl)).json()).share_target;
    const picked = new DataTransfer();
    picked.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
    // The page's own policy forbids forms, and Android posts from outside it.
    const sender = open('./licenses.txt')!;
    await new Promise((resolve) => sender.addEventListener('load', resolve));
    const add = (parent: Element, tag: string, fields: object) =>
      parent.appendChild(Object.assign(sender.document.createElement(tag), fields));
    const form = add(sender.document.body, 'form', { action: new URL(action, manifestUrl), method, enctype });
    add(form, 'input', { type: 'file', name: params.files[0].name, files: picked.files });
    (form as HTMLFormElement).submit();
  };
  const init = page.waitForEvent('popup');
  await page.evaluate(post, [name, type, bytes.toString('base64')]);
  return new App(await init);
}

test('after one visit, a reload, a picture, another puzzle and Help work without the server', async ({
  app,
  page,
  site,
}) => {
  await whenCached(page);
  await site.shutDown();
  await app.paste(SMALL);
  await expect(app.answer).toContainText('4 pushes');
  await page.reload();
  await expect(app.answer).toContainText('4 pushes');

  const file = { name: 'level.jpg', mimeType: 'image/jpeg', buffer: pictureOfLot() };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await expectLotIsRead(app);
  await app.paste(FOUR_KEYS);
  await expect(app.answer).toContainText('4 presses');

  const [help] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Help' }).click(),
  ]);
  await help.getByRole('navigation').getByRole('link', { name: 'Using the page' }).click();
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('Using the page');
  await help
    .getByRole('main')
    .getByRole('img')
    .first()
    .evaluate((image: HTMLImageElement) => image.decode());
});

test('a new version shows at the next load, and an old tab keeps working', async ({
  app,
  page,
  site,
  context,
}) => {
  await whenCached(page);
  site.deploy();
  const newer = new App(await context.newPage());
  await newer.open();
  await expect(newer.page.locator('html[data-new]')).toBeAttached();
  await expect(newer.answer).toContainText('13 pushes');
  const hasUpdate = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => newer.page.evaluate(hasUpdate)).toBe(true);

  // The old tab has loaded none of this code, and the server no longer has it.
  await app.fromGallery('Example 3');
  await expect(app.answer).toContainText('20 pushes');
  await app.show('Map');
  await expect(page.locator('canvas').first()).toBeVisible();
  await expect(page.locator('html[data-new]')).toHaveCount(0);

  await site.shutDown();
  await page.reload();
  await expect(page.locator('html[data-new]')).toBeAttached();
  await expect(app.answer).toContainText('20 pushes');

  // Once no tab is left, the old files go.
  await newer.page.close();
  await page.goto('about:blank');
  const cachedAssets = async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url).filter((url) => url.includes('/assets/'));
  };
  const [worker] = context.serviceWorkers().slice(-1);
  await expect
    .poll(async () => (await worker.evaluate(cachedAssets)).filter((url) => !url.includes('/new-')))
    .toEqual([]);
  await app.open();
  await expect(app.answer).toContainText('20 pushes');
});

test('a shared screenshot opens in the picture reader, and is neither sent nor kept', async ({
  app,
  page,
  site,
}) => {
  await whenCached(page);
  await site.shutDown();
  const receiver = await share(page, 'level.jpg', 'image/jpeg', pictureOfLot());
  await expectLotIsRead(receiver);
  expect(receiver.page.url()).toBe(site.url);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('precache')]);

  const refuser = await share(app.page, 'plan.txt', 'text/plain', Buffer.from(SMALL));
  await expect(refuser.page.getByRole('alert')).toContainText('It holds no picture.');
});

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} loads the page without the server too`, async ({ site }) => {
    test.skip(name === 'WebKit' && !webKitDriverPath(), 'WebKitGTK’s driver is not installed.');
    const driver = await open();
    try {
      await driver.visit(site.url);
      await expect
        .poll(() => driver.run(() => Boolean(navigator.serviceWorker.controller)), { timeout: 90_000 })
        .toBe(true);
      await site.shutDown();
      await driver.visit(`${site.url}?again`);
      await expect
        .poll(() => driver.run(() => location.search + document.body.innerText))
        .toMatch(/^\?again[^]*13 pushes\./);
    } finally {
      await driver.close();
    }
  });
}

test('Chromium finds the app installable', async ({ app, context }) => {
  await whenCached(app.page);
  const session = await context.newCDPSession(app.page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser is always in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('caching starts only after the first answer, and the page works where it is refused', async ({
  unopened: app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      document.body.dataset.answerThen = document.querySelector('#answer')!.textContent!;
      return Promise.reject(new DOMException('Refused', 'SecurityError'));
    };
  });
  await app.open();
  await expect(page.locator('body')).toHaveAttribute('data-answer-then', /^13 pushes/);
  await app.solve(SMALL, '4 pushes');

  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.reload();
  await expect(app.answer).toContainText('4 pushes');
  await app.fromGallery('Example 3');
  await expect(app.answer).toContainText('20 pushes');
});
