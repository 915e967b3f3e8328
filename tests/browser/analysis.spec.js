import { expect, position, test, tetrioFile } from './game.js';
import { times } from './stacker.js';

const THINKING = { timeout: 30_000 };
const candidates = (page) => page.locator('[data-candidate]');

async function reviewLoss({ game, page }) {
  await game.open('#/replay');
  const buffer = Buffer.from(await tetrioFile('match.ttrm'));
  await page.locator('[type="file"]').first().setInputFiles({ name: 'match.ttrm', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: '<b>ann</b>', exact: true }).click();
  await page.getByRole('button', { name: /^Round 2/ }).click();
  await game.click('Review');
  await expect(page.locator('[data-last-save]')).toBeVisible(THINKING);
  return Number(await page.locator('[data-last-save]').getAttribute('data-last-save'));
}

test('moves are ranked, deepened, stepped through and played by keyboard', async ({ game, page }) => {
  await game.open(position('IOSZOS', ...times(4, 'XXXXXXXXX.')));
  await expect(candidates(page)).toHaveCount(5, THINKING);
  await candidates(page).first().focus();
  await expect(page.getByText(/^Depth [3-5] of 5/)).toBeVisible(THINKING);
  const costs = await candidates(page).evaluateAll((all) => all.map((it) => Number(it.dataset.candidate)));
  expect(costs).toEqual([0, ...costs.slice(1).toSorted((a, b) => a - b)]);

  await page.keyboard.press('Enter');
  const { hint } = await game.look();
  await game.button('Next move of the line').press('Enter');
  await expect(page.getByText(/^Move 2 of \d+$/)).toBeVisible();
  expect((await game.look()).hint).not.toEqual(hint);
  await page.keyboard.press('Shift+Tab');
  await expect(game.button('Previous move of the line')).toBeFocused();
  await game.button('Play it').press('Enter');
  await game.expect({ pieces: 1, hint: null });
  await expect(game.text('Piece 1: Best')).toBeVisible(THINKING);

  await page.getByRole('checkbox', { name: 'Rank and grade moves' }).uncheck();
  await game.reload();
  await expect(game.board).toBeVisible();
  await expect(page.locator('.candidates')).toHaveCount(0);
});

test('Back and Forward go between an imported game and its variation, whose link opens elsewhere', async ({ game, page }) => {
  const lastSave = await reviewLoss({ game, page });
  await game.expect({ pieces: lastSave - 1, state: 'paused' });
  await page.locator('[data-grade]').nth(2).click({ force: true });
  await game.keys('Rotate', 'Left', 'Drop');
  await expect(page.getByText(/^Piece 3: /)).toBeVisible(THINKING);
  const { stack } = await game.look();

  await page.goBack();
  await game.expect({ pieces: 2, state: 'paused' });
  await expect(page.getByRole('button', { name: /^From piece 3/ })).toBeVisible();
  await page.goForward();
  await game.expect({ pieces: 3, stack });

  await game.click('Share');
  await game.click('Link to this variation');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toContain('rules=league');
  await game.open('#/records');
  await game.open(new URL(link).hash);
  await game.expect({ stack });
  await expect(game.button('Undo')).toBeEnabled();
});

test('a narrator hears the last save, each step of a line and each grade', async ({ game, page }) => {
  await game.open('#/settings');
  await page.locator('[name="narration"]').check();
  await reviewLoss({ game, page });
  await game.wait(50);
  await expect(page.locator('[aria-live]').filter({ hasText: /Last save: piece \d+.*topped out/ })).toHaveCount(1);
  await expect(candidates(page).first()).toHaveAccessibleName(/^[IOTLJSZ], .*column.*Best/, THINKING);
  await candidates(page).first().click();
  await game.wait(50);
  await expect(page.locator('[aria-live]').filter({ hasText: /^Move 1 of \d+, [IOTLJSZ], / })).toHaveCount(1);
  await game.click('Play it');
  await expect(page.getByRole('status').filter({ hasText: /^Piece \d+: / })).toHaveCount(1, THINKING);
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a ranked move is played, graded and left, and the last save is tried', async ({ game, page }) => {
    const lastSave = await reviewLoss({ game, page });
    await candidates(page).nth(1).tap(THINKING);
    await game.button('Play it').tap();
    await expect(page.getByText(new RegExp(`^Piece ${lastSave}: `))).toBeInViewport(THINKING);
    await game.button('Back to the game').tap();
    await game.button('Survive this').tap();
    await expect(game.heading(/^Survive for \d+ more pieces\.$/)).toBeVisible();
    await game.expect({ pieces: lastSave - 1 });
    while (await game.button('Drop').isVisible()) await game.button('Drop').tap();
    await expect(game.text('You topped out.')).toBeVisible();
  });
});
