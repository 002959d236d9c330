import { expect, test } from './support/app.js';
import { webKitDriverPath } from './support/browsers.js';
import { OFTEN, openFirefox, openWebKit, type Driver } from './support/drivers.js';

const NO_WEBKIT = 'WebKitGTK’s driver is not installed.';

function actionsOf(driver: Driver) {
  const read = (selector: string) =>
    driver.run((query: string) => {
      const element = document.querySelector<HTMLInputElement>(query);
      return element?.value ?? element?.textContent ?? '';
    }, selector);
  const middleOf = (selector: string) =>
    driver.run((query: string) => {
      const box = document.querySelector(query)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    }, selector);
  const pointOf = (place: number[]) =>
    driver.run(([row, column]: number[]) => {
      const board = document.querySelector<SVGSVGElement>('svg.board')!;
      const { x, y } = new DOMPoint(column * 64 + 32, row * 64 + 32).matrixTransform(board.getScreenCTM()!);
      return [x, y].map(Math.round);
    }, place);
  return {
    read,
    shown: (selector: string) => expect.poll(() => read(selector), OFTEN),
    async click(selector: string) {
      await expect.poll(() => middleOf(selector), OFTEN).toBeTruthy();
      await driver.drag([(await middleOf(selector))!]);
    },
    drag: async (from: number[], to: number[]) => driver.drag([await pointOf(from), await pointOf(to)]),
  };
}

/** Runs in the page: makes a picture file, and gives the share of it that is the sofa’s red. */
async function exported(button: string) {
  const link = await new Promise<HTMLAnchorElement>((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(this);
    };
    document.querySelector<HTMLElement>(`[aria-label="Download the ${button}"]`)!.click();
  });
  const image = Object.assign(new Image(), { src: link.href });
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width: 50, height: 50 }).getContext(
    '2d',
  )!;
  context.drawImage(image, 0, 0, 50, 50);
  const { data } = context.getImageData(0, 0, 50, 50);
  return data.filter((red, at) => at % 4 === 0 && red > 160 && data[at + 1] < 90).length / 2500;
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`in ${name}, a plan is typed, drawn on, played, reloaded, linked and exported`, async ({
    address,
  }) => {
    test.skip(name === 'WebKit' && !webKitDriverPath(), NO_WEBKIT);
    const driver = await open();
    const { read, shown, click, drag } = actionsOf(driver);
    try {
      await driver.visit(address);
      await shown('[role=status]').toContain('13 pushes.');
      await click('#plan');
      await driver.run(() => document.querySelector<HTMLTextAreaElement>('#plan')!.select());
      await driver.type('...\n...\naa.');
      await shown('[role=status]').toContain('2 pushes.');
      expect(await driver.run(() => document.querySelector('#plan')!.getAttribute('autocorrect'))).toBe(
        'off',
      );
      await click('[aria-label=Last]');
      await shown('[aria-label=Step]').toBe('2');

      await drag([0, 2], [1, 2]);
      await shown('#plan').toBe('..B\n..B\nAA.');
      await driver.type('p');
      await shown('[data-play-status]').toContain('2 pushes to go');
      await drag([2, 0], [1, 0]);
      await shown('[data-play-status]').toMatch(/1 made.*best move/);
      await driver.visit('about:blank');
      await driver.visit(address);
      await shown('[data-play-status]').toContain('1 made');

      await click('[title=Share]');
      await shown('[aria-label=Link]').toContain('#v1.');
      const link = await read('[aria-label=Link]');
      for (const file of ['board as SVG', 'board as PNG', 'route as GIF']) {
        expect(await driver.run(exported, file), file).toBeGreaterThan(0.05);
      }
      await click('[aria-label=Close]');
      await click('[aria-label=Undo]');
      await click('[aria-label=Undo]');
      await shown('#plan').toBe('...\n...\naa.');
      await driver.run((target: string) => void (location.href = target), link);
      await shown('#plan').toBe('..B\n..B\nAA.');
      await shown('[aria-label=Step]').toBe('1');
      await driver.run(() => history.back());
      await shown('#plan').toBe('...\n...\naa.');
    } finally {
      await driver.close();
    }
  });
}

test('a Firefox that scrambles canvas pixels says so, and saves no stripes', async ({ address }) => {
  const driver = await openFirefox({ 'privacy.resistFingerprinting': true });
  const { shown } = actionsOf(driver);
  const press = (name: string) =>
    expect(() =>
      driver.run((query: string) => document.querySelector<HTMLElement>(query)!.click(), name),
    ).toPass(OFTEN);
  try {
    await driver.visit(address);
    await shown('[role=status]').toContain('13 pushes');
    await press('[title=Share]');
    for (const file of ['board as PNG', 'route as GIF']) {
      await press(`[aria-label="Download the ${file}"]`);
      await shown('dialog').toContain(`saved as ${file.slice(-3)}. This browser scrambles`);
    }
  } finally {
    await driver.close();
  }
});

test('WebKit without SIMD gets a plain sentence', async ({ address }) => {
  test.skip(!webKitDriverPath(), NO_WEBKIT);
  const driver = await openWebKit({ JSC_useWasmSIMD: '0' });
  try {
    await driver.visit(address);
    await actionsOf(driver).shown('[role=alert]').toContain('needs WebAssembly with SIMD');
  } finally {
    await driver.close();
  }
});

test('so does a browser whose vector instructions give wrong results', async ({ context, page }) => {
  // Put ahead of every script, as an init script would not reach the workers.
  const spoil = 'WebAssembly.Instance = function () { return { exports: { f: () => 0 } }; };';
  await context.route('**/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: spoil + (await response.text()) });
  });
  await page.goto('./');
  await expect(page.getByText(/cannot run here: .* wrong results/).first()).toBeVisible();
  // A script that is still being fetched when the context closes would fail the next test.
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

test('so do the page opened from disk, a browser without WebAssembly, and an old one', async ({
  unopened,
  page,
}) => {
  await page.goto(new URL('../../dist/page/index.html', import.meta.url).href);
  await expect(page.getByRole('alert')).toContainText('cannot run from a file on disk');
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/too old .* Safari 17/);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await expect(unopened.board).toHaveCount(0);
});
