import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { servePage } from './server.js';

export { expect };

export type Place = [row: number, column: number];

const CELL = 64;
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Presses a search's one button, which is Stop unless a limit came first, until it is the one that goes on. */
export function pressUntil(button: Locator, name: string) {
  const press = (element: HTMLElement) => {
    const pressed = element.textContent;
    element.click();
    return pressed;
  };
  return expect.poll(() => button.evaluate(press)).toBe(name);
}

/** The page as a user meets it. */
export class App {
  constructor(readonly page: Page) {}

  get plan() {
    return this.page.getByRole('textbox', { name: 'Plan', exact: true });
  }
  get answer() {
    return this.page.getByRole('status', { name: 'Answer' });
  }
  get slider() {
    return this.page.getByRole('slider', { name: 'Step' });
  }
  get board() {
    return this.page.getByRole('application');
  }
  get playStatus() {
    return this.page.locator('[data-play-status]');
  }
  get announcer() {
    return this.page.locator('[data-announcer]');
  }

  get isPhone() {
    return this.page.viewportSize()!.width < 1000;
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async click(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  choose(name: string) {
    return this.page.getByRole('radio', { name }).check();
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name }).click();
  }

  /** Shows a panel, whichever tab holds it on this screen. */
  async show(name: 'Play' | 'Edit' | 'Route' | 'Why' | 'Counts' | 'Map' | 'Check' | 'Make') {
    const isMode = name === 'Play' || name === 'Edit';
    if (isMode && !this.isPhone) return this.choose(name);
    const switched = ['Why', 'Counts', 'Map', ...(this.isPhone ? ['Route', 'Check'] : [])];
    if (!switched.includes(name)) return this.tab(name);
    await this.tab(this.isPhone ? 'Route' : 'Analysis');
    await this.choose(name === 'Route' ? 'List' : name);
  }

  async open(address = './') {
    await this.page.goto(address);
    await expect(this.answer).toBeVisible();
  }

  /** Types a plan and waits for its answer. */
  async solve(text: string, answer: string | RegExp) {
    await this.plan.fill(text);
    // The first text waits for the reader, and the answer on show may be the one expected.
    await this.page.waitForFunction(
      (typed) => Object.values(sessionStorage).join().includes(JSON.stringify(typed)),
      text,
    );
    await expect(this.answer).toContainText(answer);
  }

  /** Pastes with no field in focus. */
  paste(text: string) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  /** Pastes a plan that is never proven, and leaves it searching by request, so that no test races the first 5 s. */
  async searchLong(text: string) {
    await this.paste(text);
    await pressUntil(this.page.locator('.search button'), 'Keep searching');
    await expect(this.page.locator('.search')).toContainText(/[1-9][\d,]* positions?Stop/);
  }

  async fromGallery(name: string) {
    await this.click('Gallery');
    await this.page.getByRole('dialog').getByText(name, { exact: true }).first().click();
  }

  /** Enters Play mode and waits until pieces can be moved. */
  async playByHand() {
    await this.show('Play');
    await expect(this.playStatus).toContainText(/to go|made|Solved|cannot/);
  }

  /** The middle of a cell, on the screen. */
  pointOf([row, column]: Place) {
    return this.board.evaluate(
      (board: SVGSVGElement, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(board.querySelector('g')!.getScreenCTM()!);
        return { x: point.x, y: point.y };
      },
      [(column + 0.5) * CELL, (row + 0.5) * CELL],
    );
  }

  /** Presses on the first cell and jumps to each of the others, without letting go. */
  async hold(places: Place[], button: 'left' | 'right' = 'left') {
    for (const [index, place] of places.entries()) {
      const { x, y } = await this.pointOf(place);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down({ button });
    }
  }

  async drag(...places: Place[]) {
    await this.hold(places);
    await this.page.mouse.up();
  }

  async touch(places: Place[], ending: 'touchEnd' | 'touchCancel' = 'touchEnd') {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, place] of places.entries()) {
      const touchPoints = [await this.pointOf(place)];
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: ending, touchPoints: [] });
    await session.detach();
  }

  /** The shop as the diagram shows it: the label of whatever is drawn over the middle of each cell. */
  grid() {
    return this.board.evaluate((board: SVGSVGElement, cell) => {
      const [rows, columns] = board.getAttribute('aria-label')!.match(/\d+/g)!.map(Number);
      const outlines = [...board.querySelectorAll<SVGPathElement>('[data-outline]')];
      const labelAt = (row: number, column: number) => {
        const point = new DOMPoint((column + 0.5) * cell, (row + 0.5) * cell).matrixTransform(
          board.querySelector('g')!.getScreenCTM()!,
        );
        const over = outlines.find((path) =>
          path.isPointInFill(point.matrixTransform(path.getScreenCTM()!.inverse())),
        );
        return over?.closest<SVGElement>('[data-piece]')!.dataset.piece ?? '.';
      };
      const rowAt = (row: number) =>
        Array.from({ length: columns }, (_, column) => labelAt(row, column)).join('');
      return Array.from({ length: rows }, (_, row) => rowAt(row)).join('\n');
    }, CELL);
  }

  expectGrid(text: string) {
    return expect.poll(() => this.grid()).toBe(text);
  }

  /** With a notice on show. */
  async expectNothingCovered() {
    const covered = await this.page.locator('.notice').evaluate((notice) => {
      const box = notice.getBoundingClientRect();
      const points = [0.02, 0.25, 0.5, 0.75, 0.98].flatMap((across) =>
        [0.1, 0.5, 0.9].map((down) => [box.x + across * box.width, box.y + down * box.height]),
      );
      const under = points.flatMap(([x, y]) => document.elementsFromPoint(x, y));
      return under
        .filter(
          (other) =>
            !notice.contains(other) &&
            other.matches('h1, h2, h3, button, input, select, textarea, label, svg'),
        )
        .map((other) => other.outerHTML);
    });
    expect(covered).toEqual([]);
  }

  /** In the light and in the dark. */
  async expectAccessible() {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const axe = new AxeBuilder({ page: this.page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] });
      // The themes differ only in colour, so the other rules need to run only once.
      const { violations } = await (colorScheme === 'dark' ? axe.withRules(COLOUR_RULES) : axe).analyze();
      const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        grave.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes.map(({ html }) => html).join(' ')}`),
      ).toEqual([]);
    }
  }
}

/** `app` is the opened page; `unopened` lets a test prepare first. Any uncaught error or policy breach fails the test. */
export const test = base.extend<{ unopened: App; app: App }, { address: string }>({
  address: [
    async ({ browserName: _ }, use) => {
      const { url, close } = await servePage();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  unopened: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    await use(new App(page));
    expect(faults).toEqual([]);
  },
  app: async ({ unopened }, use) => {
    await unopened.open();
    await expect(unopened.answer).toContainText('13 pushes');
    await use(unopened);
  },
});
