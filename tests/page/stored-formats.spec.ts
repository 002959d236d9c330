// The frozen samples of every storage format, in each browser's own local storage and IndexedDB.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app.js';
import { webKitDriverPath } from './support/browsers.js';
import { OFTEN, openFirefox, openWebKit, type Driver } from './support/drivers.js';

type Reader = Pick<Driver, 'visit' | 'run' | 'close'>;

const sample = (name: string) =>
  JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));

const inChromium = (page: Page): Reader => ({
  visit: (address) => page.goto(address),
  run: (code, given) => page.evaluate(code as never, given) as never,
  close: () => page.close(),
});

/** Runs in a page of the same origin, and leaves nothing but the sample in its storage. */
async function store({ local = {}, database }: { local?: object; database?: object }) {
  const done = (request: IDBRequest) => new Promise((resolve) => (request.onsuccess = resolve));
  localStorage.clear();
  sessionStorage.clear();
  await done(indexedDB.deleteDatabase('sofa-heist'));
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
  if (!database) return;
  const init = indexedDB.open('sofa-heist', 1);
  init.onupgradeneeded = () => {
    const records = init.result.createObjectStore('records');
    for (const [key, value] of Object.entries(database)) records.put(value, key);
  };
  await done(init);
  init.result.close();
}

function actionsOf(driver: Reader, address: string) {
  const texts = (selector: string) =>
    driver.run(
      (query: string) =>
        [...document.querySelectorAll<HTMLInputElement>(query)].map((each) => each.value || each.textContent),
      selector,
    );
  const press = (name: string) =>
    driver.run((wanted: string) => {
      const names = (button: Element) => [
        button.getAttribute('aria-label'),
        button.querySelector('b')?.textContent,
        button.textContent,
      ];
      const found = [...document.querySelectorAll('button')].find((button) => names(button).includes(wanted));
      found?.click();
      return found !== undefined;
    }, name);
  const click = (name: string) => expect.poll(() => press(name), { ...OFTEN, message: name }).toBe(true);
  const shown = (selector: string) => expect.poll(async () => (await texts(selector)).join('\n'), OFTEN);
  async function names() {
    await click('Gallery');
    await shown('.your-puzzles b').not.toBe('');
    while (await press('Show more'));
    return texts('.your-puzzles b');
  }
  return {
    click,
    shown,
    names,
    /** The second load finds the sample where the first has moved it. */
    async start(stored: object) {
      await driver.visit(`${address}licenses.txt`);
      await driver.run(store, stored);
      await driver.visit(address);
      await shown('#answer').not.toBe('');
      await expect
        .poll(() => driver.run(() => Object.keys(localStorage).filter((key) => !/spoilers/.test(key))), OFTEN)
        .toEqual([]);
      await driver.run(() => sessionStorage.clear());
      await driver.visit(address);
    },
    async open(name: string, answer: RegExp) {
      await names();
      await click(name);
      await shown('#answer').toMatch(answer);
    },
  };
}

const ANSWERS = {
  Contest: /^4 pushes/,
  'Rush Hour': /^3 slides/,
  River: /^13 minutes/,
  Clocks: /^4 presses/,
  'No sofa': /^Keep drawing/,
  Example: /^14 pushes/,
  Ragged: /^Check the text/,
};

for (const [name, open] of Object.entries({
  Chromium: inChromium,
  Firefox: openFirefox,
  WebKit: () => openWebKit(),
})) {
  test(`in ${name}, every storage format opens whole`, async ({ address, page }) => {
    test.skip(name === 'WebKit' && !webKitDriverPath(), 'WebKitGTK’s driver is not installed.');
    test.slow();
    const driver = await open(page);
    const { click, shown, names, start, open: openEntry } = actionsOf(driver, address);
    try {
      for (const stored of [
        { local: sample('storage-1') },
        { local: sample('storage-2') },
        sample('storage-3'),
      ]) {
        await start(stored);
        // Painting the gallery's examples at each opening would take most of this test's time.
        await driver.run(() => document.styleSheets[0].insertRule('.gallery-section { display: none }'));
        await shown('#plan').toBe('title: Mine\n.B.\n.A.');
        for (const [entry, answer] of Object.entries(ANSWERS)) await openEntry(entry, answer);
      }

      await start({ local: sample('hundred-cards-2') });
      const drawings = Array.from({ length: 90 }, (_, index) => `Drawing ${90 - index}`);
      expect(await names()).toEqual(['A pack of 21 levels', ...drawings]);
      await click('Drawing 1');
      await shown('#plan').toBe('title: Drawing 1\n..\nAA');
      await openEntry('A pack of 21 levels', /^2 pushes/);
      for (let level = 10; level > 0; level--) {
        await shown('#plan').toContain(`Level ${level}\n`);
        await shown('[data-play-status]').toContain('1 made');
        await click('Earlier level');
      }
    } finally {
      await driver.close();
    }
  });
}
