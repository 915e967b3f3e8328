import { phone } from './fingers.js';
import { expect, fixture, test } from './game.js';

const FRAME_MS = 1000 / 60.0988;
const frames = (count) => Math.ceil(count * FRAME_MS);

test('Classic is in the menu, and its buttons and help have only what it has', async ({ game, page }) => {
  await game.open('#/');
  await page.getByRole('link', { name: /^Classic/ }).click();
  await page.getByRole('combobox', { name: 'Starting level' }).selectOption('18');
  await expect(page).toHaveURL(/#\/play\/classic\?level=18$/);
  await expect(page.locator('[data-control] span')).toHaveText(['Left', 'Down', 'Right', 'Rotate left', 'Rotate']);
  await expect(page.getByText('Move with ← →, rotate with Z ↑, fall faster with ↓.')).toBeVisible();
  await game.click('Start');
  await game.keys('Drop', 'Hold');
  await game.wait(100);
  await game.expect({ level: 18, pieces: 0, hold: '', ghost: null, next: expect.stringMatching(/^.$/) });
});

test('DAS charges on screen, and a click of a button is never lost between frames', async ({ game, page }) => {
  await game.start('#/play/classic?seed=1');
  const { active } = await game.look();
  await game.click('Right');
  await game.wait(frames(2));
  await game.click('Down');
  await game.wait(frames(6));
  await game.expect({ active: { columns: active.columns.map((column) => column + 1), row: active.row - 1 }, das: 0 });
  await page.keyboard.down('ArrowLeft');
  await game.wait(frames(60));
  await game.expect({ active: { columns: [1, expect.anything()] }, das: 16 });
});

test('a game ends with the figures that its players watch, and resumes after a reload', async ({ game, page }) => {
  await game.start('#/play/classic?level=19&seed=1');
  await game.wait(4000);
  await game.keys('p');
  const { stack, drought } = await game.look();
  await game.reload();
  await game.click('Continue');
  await game.expect({ stack, drought, state: 'playing' });
  await game.wait(15_000);
  await game.expectState('over');
  await game.text('Figures').click();
  for (const name of ['Lines in quads', 'Lines burnt', 'Longest drought']) await expect(page.getByRole('rowheader', { name })).toBeVisible();
  await game.open('#/records');
  await expect(game.records).toContainText(['Classic']);
});

test('its colours change with the level', async ({ game, page }) => {
  const painted = new Set();
  for (const level of [0, 1, 8, 18]) {
    await game.start(`#/play/classic?level=${level}&seed=1`);
    await game.frame();
    painted.add(await page.locator('.well canvas.cells').evaluate((canvas) => canvas.toDataURL()));
  }
  expect(painted.size).toBe(3);
});

test('a replay shows its figures and is reviewed, and a hint comes in play', async ({ game, page }) => {
  await game.open(`#/replay/${(await fixture('v2/replay-classic.txt')).trim()}`);
  await game.click('Review');
  await expect(page.locator('[data-grade]')).toHaveCount(45, { timeout: 30_000 });
  await expect(page.locator('[data-stat="quad-share"]')).toBeVisible();
  await expect(page.getByText('finesse faults')).toHaveCount(0);
  const legend = await page.locator('.legend').locator('.book, .best, .inaccuracy, .mistake, .blunder').evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
  expect(new Set(legend).size).toBe(5);
  for (const mode of ['classic?level=18', 'arcade', 'endless']) {
    await game.start(`#/play/${mode}`);
    await game.click('Hint');
    await expect(page.locator('[data-cell$="hint"]')).toHaveCount(4);
  }
});

test.describe('on a phone', () => {
  test.use(phone(360, 640));

  test('the board keeps 70% of the width, over five buttons that fill the pad', async ({ game, page }) => {
    await game.start('#/play/classic?level=5');
    expect((await game.board.boundingBox()).width).toBeGreaterThanOrEqual(0.7 * 360);
    const boxes = await Promise.all((await page.locator('[data-control]').all()).map((button) => button.boundingBox()));
    expect(new Set(boxes.map(({ y }) => y)).size, 'they stand in one row').toBe(1);
    expect(boxes.reduce((width, box) => width + box.width, 0)).toBeGreaterThan(0.9 * 360);
    await expect(page.locator('[data-stat="das"]')).toBeInViewport();
  });
});
