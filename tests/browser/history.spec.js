import { expect, replayLink, test } from './game.js';

async function back(game) {
  await game.page.goBack();
  await game.frame();
}

test('Back returns to a result, and Forward to its review', async ({ game, page }) => {
  const result = await game.lose('#/play/marathon');
  await game.click('Review');
  await expect(game.button('Practise my mistakes')).toBeVisible({ timeout: 30_000 });
  await back(game);
  await expect(game.heading('Game Over')).toBeVisible();
  await game.expect(result);
  await page.goForward();
  await expect(game.button('Practise my mistakes')).toBeVisible();
});

test('Back returns to a review from its puzzles and from Take over', async ({ game }) => {
  await game.open(await replayLink());
  await game.click('Review');
  await expect(game.button('Practise my mistakes')).toBeVisible({ timeout: 30_000 });
  const review = await game.look();
  for (const way of ['Practise my mistakes', 'Take over']) {
    await game.click(way);
    await back(game);
    await expect(game.button('Next mistake')).toBeVisible();
    await game.expect(review);
  }
});

test('Back returns to a practice position, which a click on its own tab leaves alone', async ({ game, page }) => {
  await game.open('#/practice');
  await game.keys('Drop', 'Drop');
  // Practice's clock moves on with any message, such as the coach's answer.
  const position = { ...(await game.look()), time: expect.any(Number) };
  await page.getByRole('link', { name: 'Practice' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await back(game);
  await game.expect(position);
  await game.reload();
  await page.goForward();
  await expect(game.heading('Settings')).toBeVisible();
});
