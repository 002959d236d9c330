import { expect, PHONE, test } from './support/app.js';
import { ROBOTS, rows } from './support/plans.js';
import { download } from './support/sharing.js';

test.describe('on a phone', () => {
  test.use(PHONE);

  // prettier-ignore
  test('a board with partitions is drawn by touch, and played to the goal with a hint', async ({ app, page }) => {
    await app.fromGallery('Robots board');
    await expect(app.answer).toContainText('There is no robot yet.');
    await app.touch([[0, 0]]);
    await app.touch([[3, 15]]);
    await app.click('Partition');
    await app.touch([[3, 5.4]]);
    await app.touch([[9.6, 1.6], [9.3, 3.4], [11.4, 3.7]]);
    await app.click('Goal');
    await app.touch([[0, 0], [0, 5]]);
    const marks = (await app.plan.inputValue()).split('partitions:\n')[1].split('\n');
    expect([3, 9, 10, 11].map((row) => marks[row].slice(0, 6))).toEqual(['.....R', '..BB..', '...R..', '...R..']);

    await app.playByHand();
    await expect(app.playStatus).toContainText('3 slides to go');
    await app.touch([[3.7, 15], [3.7, 14.4]]);
    await expect(app.playStatus).toContainText('2 slides to go. 1 made so far. That was a best move.');
    await app.click('Hint', 'Show the move');
    await expect(page.locator('.hint')).toContainText('Robot B up 3.');
    await app.click('Make the move');
    await expect(app.playStatus).toContainText('1 slide to go');
    await app.touch([[0, 0], [0.5, 12]]);
    await expect(app.playStatus).toContainText('Solved in 3 slides. Nobody can do better.');
    await expect.poll(async () => (await app.grid()).slice(0, 8)).toBe('.....AB.');
  });
});

// prettier-ignore
test('a piece that is held shows where it will stop, and stays if the pointer comes back', async ({ app, page }) => {
  const ghosts = app.board.locator('[data-ghost]');
  await app.solve(ROBOTS, '3 slides');
  await app.playByHand();
  await app.hold([[0, 0]]);
  await expect(ghosts).toHaveCount(2);
  const [right, back] = [await app.pointOf([0, 1]), await app.pointOf([0, 0.1])];
  await page.mouse.move(right.x, right.y);
  await expect(ghosts).toHaveAttribute('transform', 'translate(256 0)');
  await app.expectGrid(rows('A....', '....B'));
  await page.mouse.move(back.x, back.y);
  await page.mouse.up();
  await expect(app.playStatus).toContainText('Drag or flick');
  await app.expectAccessible();
});

test('partitions are drawn and robots are sent by keyboard', async ({ app, page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await app.solve(ROBOTS.split('\npartitions')[0], /slides|Impossible/);
  await app.board.focus();
  await press('i ArrowDown Enter ArrowRight ArrowRight Space ArrowRight Space');
  await expect(app.plan).toHaveValue(ROBOTS);
  await expect(app.announcer).toContainText('ice, partition on the left');

  await app.playByHand();
  await app.board.focus();
  await press('ArrowRight Space ArrowLeft ArrowLeft');
  await expect(app.announcer).toContainText('It cannot go that way. Row 2, column 4: Robot B');
  await press('ArrowUp Space ArrowLeft ArrowLeft ArrowLeft Space ArrowRight');
  await expect(app.announcer).toContainText('Row 1, column 3: Robot A, goal of A');
  await expect(app.playStatus).toContainText('Solved in 3 slides');
  await press('Control+z');
  await expect(app.playStatus).toContainText('1 slide to go');
});

test('the next round starts where the robots ended, and its goal takes one drag', async ({ app }) => {
  await app.solve(ROBOTS, '3 slides');
  await app.playByHand();
  await app.click('Last', 'Edit from here');
  await app.drag([0, 3], [1, 4]);
  await expect(app.plan).toHaveValue(/^puzzle: robots\n\.\.AB\.\n\.{5}\ngoal:\n\.{5}\n\.{4}B\npartitions:/);
  await expect(app.answer).toContainText('2 slides');
});

test('an exported diagram has the ice and the partitions', async ({ app }) => {
  await app.solve(ROBOTS, '3 slides');
  await app.click('Share');
  expect(String((await download(app, 'board as SVG')).bytes)).toMatch(/data-ice.*data-partitions/s);
});
