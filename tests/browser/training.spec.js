// Puzzles, openers, kept reviews and Insights.
import { encoder } from 'tetris-fumen';
import { expect, finishAnimations, test } from './game.js';

const DAY_MS = 86_400_000;

/** Follows hints until the page says that the task is done. */
async function followHints(game, done) {
  while (!(await game.page.getByText(done).isVisible())) {
    await game.keys('h');
    await expect(game.page.locator('.hint .chip').first()).toBeAttached();
    await game.followKeys();
  }
}

async function openPuzzle(game, hash) {
  await game.open(hash);
  await expect(game.page.locator('[data-puzzle]')).toBeVisible();
}

test('a puzzle that needed hints lowers the rating, which a second tab sees, and Enter brings the next', async ({ game, page }) => {
  await openPuzzle(game, '#/puzzles/perfect-clear');
  const other = await game.newTab();
  await openPuzzle(other, '#/puzzles');
  await followHints(game, 'Well done!');
  await game.expect({ stack: [] });
  const rating = await page.locator('[data-rating]').getAttribute('data-rating');
  expect(Number(rating)).toBeLessThan(800);
  await expect(other.page.locator('[data-rating]')).toHaveAttribute('data-rating', rating);
  await game.keys('Enter');
  await expect.poll(async () => (await game.look()).stack.length).toBeGreaterThan(0);
});

test('the daily puzzle is the same after a reload, and solving it starts a streak', async ({ game }) => {
  await openPuzzle(game, '#/puzzles/daily');
  const { rows, next } = await game.look();
  await followHints(game, 'Well done!');
  await game.reload();
  await expect(game.page.locator('[data-puzzle]')).toBeVisible();
  await game.expect({ rows, next });
  await expect(game.text('Streak: 1 day')).toBeVisible();
});

test('the book leads to a drill, whose build is remembered', async ({ game, page }) => {
  await game.open('#/openers');
  const link = page.getByRole('link', { name: /^DT Cannon/ });
  await expect(link).toContainText('Fits 93.3% of first bags');
  await link.click();
  await expect(page.locator('[data-cell$="hint"]').first()).toBeAttached();
  await followHints(game, 'Built!');
  await game.expect({ pieces: 7 });
  await page.goBack();
  await expect(link).toContainText('Learning');
});

test('an opener that fits a bag can be built from that very bag', async ({ game, page }) => {
  await game.open('#/openers/which');
  const build = page.getByRole('link', { name: 'Build it' }).first();
  while (!(await build.isVisible())) {
    await game.click('Next bag');
    await game.click('None of these');
    await expect(page.getByText('In a row')).toBeVisible();
  }
  await expect(game.text('Not this time.')).toBeVisible();
  const bag = await page.locator('.bag [role="img"]').evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel).join(''));
  await build.click();
  await expect(page.locator('[data-cell$="hint"]').first()).toBeAttached();
  await game.expect({ piece: bag[0], next: bag.slice(1, 6) });
});

test('a review outlasts a reload, leads to a drill and to Insights, and its mistakes come back the next day', async ({ game, page }) => {
  await game.start('#/play/marathon?seed=2');
  await game.stackUntil(({ pieces }) => pieces >= 10, { msPerPiece: 300 });
  await game.topOut();
  await game.expectFiled(1);
  await page.evaluate(finishAnimations);
  await game.click('Review');
  const summary = page.getByRole('region', { name: 'What to work on' });
  await expect(summary).toContainText(/\d+ of \d+ pieces were mistakes/);
  const other = await game.newTab();
  await other.open('#/progress');
  await expect(other.page.getByText(/^\d+ times$/).first()).toBeVisible();

  await game.reload();
  await summary.getByRole('link').first().click();
  await game.expectState('playing');
  await game.open('#/puzzles/mistakes');
  await expect(game.text('None is waiting today.')).toBeVisible();
  await page.clock.fastForward(DAY_MS);
  await game.reload();
  await game.click('Practise');
  await expect(page.getByText(/ · In the game: /)).toBeVisible();
});

test("a fumen pasted into the coach's field is reviewed, and so is its link", async ({ game, page }) => {
  const pages = [{ type: 'I', x: 4, y: 0 }, { type: 'O', x: 4, y: 1 }].map((piece) => ({ operation: { rotation: 'spawn', ...piece } }));
  await game.open('#/replay');
  await game.type('Or paste a link or a code', encoder.encode(pages));
  await expect(page.locator('[data-grade]')).toHaveCount(2);
  await game.reload();
  await expect(page.locator('[data-grade]:not([data-grade="book"])')).toHaveCount(2);
});
