import { expect, test } from './game.js';

const scores = async (game) => (await game.records.locator('.result').allTextContents()).map((score) => Number(score.replace(/\D/g, '')));

test('games are listed, marked, ranked and plotted', async ({ game, page }) => {
  await game.open('#/records');
  await expect(game.text('Finished games appear here, each with its replay.')).toBeVisible();

  const first = await game.lose('#/play/marathon?seed=1');
  await game.keys('r');
  await game.stackUntil(({ lines }) => lines > 0, { msPerPiece: 100 });
  await game.keys('p', 'p');
  await game.topOut();
  await expect(game.text('New personal best')).toBeVisible();
  const best = await game.look();
  const last = await game.lose('#/play/marathon');
  await expect(game.text('New personal best')).toBeHidden();
  await game.lose('#/play/sprint');

  await game.open('#/records');
  await game.reload();
  await expect(game.records).toHaveText([/Sprint · 40 lines.*did not finish/, /Marathon/, /paused · chosen seed/, /\d · chosen seed/]);
  await expect(game.records.nth(1)).not.toContainText(/paused|seed/);

  await page.getByRole('button', { name: /^Marathon/ }).click();
  await expect(game.records).toHaveText([/^#1/, /^#2/, /^#3/]);
  expect(await scores(game)).toEqual([first, best, last].map(({ score }) => score).sort((a, b) => b - a));
  await expect(game.heading('Progress over 3 games')).toBeVisible();
  await expect(page.locator('.plot .played path')).toHaveAttribute('d', /^M( [\d.]+,[\d.]+){3}$/);
});

test('a game is watched from its record, and a double click deletes one, which Undo brings back', async ({ game, page }) => {
  await game.lose('#/play/marathon?seed=2');
  const { rows, score } = await game.lose('#/play/marathon?seed=1');
  await game.expectFiled(2);
  await game.open('#/records');
  await game.click('Watch', game.records.first());
  await game.expectState('playing');
  await game.wait(1000);
  await game.expect({ state: 'over', rows, score });

  await page.goBack();
  await game.button('Delete', game.records.first()).dblclick();
  await expect(game.text('Deleted 1 game.')).toBeVisible();
  await game.expectFiled(1);
  await game.click('Undo');
  await game.expectFiled(2);
  await expect(game.records).toHaveCount(2);
  await game.click('Delete', game.records.last());
  await game.expectFiled(1);
  await game.reload();
  await expect.poll(() => scores(game)).toEqual([score]);
});
