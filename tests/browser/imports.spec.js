// League rules, and TETR.IO's files.
import { expect, test, tetrioFile } from './game.js';

const THINKING = { timeout: 30_000 };

async function openMatch(game, change = (text) => text) {
  await game.open('#/replay');
  await game.upload('Choose files', change(await tetrioFile('match.ttrm')));
}

test('Versus is League unless Standard is chosen, and shows both boards’ figures', async ({ game, page }) => {
  await game.open('#/play/versus');
  await expect(game.button('League')).toHaveAttribute('aria-pressed', 'true');
  await game.click('Standard');
  await expect(page).toHaveURL(/versus\?rules=standard$/);
  await game.reload();
  await expect(game.button('Standard')).toHaveAttribute('aria-pressed', 'true');
  await game.keys('r');
  await expect(page.locator('.duel-figures dd')).toHaveText(['0', '0.00', '0', '0', '0', '0.00', '0', '0']);
});

test('a match is watched from either side, and its names stay text', async ({ game, page }) => {
  await openMatch(game);
  await expect(game.heading('TETR.IO League · <b>ann</b> – bo')).toBeVisible();
  await expect(page.locator('main b')).toHaveCount(0);
  await game.wait(25_000);
  await game.click('Pause');
  await game.expect({ pieces: 24, lines: 8 });
  // Three lines of attack, by 24 pieces in 24 seconds.
  await expect(page.locator('.wing > .duel-figures dd')).toHaveText(['7', '0.13', '12', '0']);

  await game.click('Round 2: Lost');
  await expect(page.locator('[data-board="opponent"]')).toHaveAccessibleName('bo');
  await game.wait(25_000);
  await game.expect({ pieces: 24, lines: 4 });
  await game.click('bo');
  await expect(game.button('Round 2: Won')).toHaveAttribute('aria-pressed', 'true');
});

test('a kept match comes back after a reload, with its review', async ({ game, page }) => {
  await openMatch(game);
  await game.click('Round 2: Lost');
  await game.click('Review');
  await expect(page.locator('[data-grade]')).toHaveCount(24, THINKING);
  await expect(game.text('Kept in Records.')).toBeVisible();

  await game.open('#/records');
  await game.reload();
  await game.click('Imported');
  await expect(game.records).toContainText(['TETR.IO League · <b>ann</b> – bo1 – 1']);
  await game.click('Watch');
  await game.click('Round 2: Lost');
  await expect(page.locator('[data-grade]')).toHaveCount(24);
  await game.click('Take over');
  await expect(game.heading('Variation')).toBeVisible();
});

test('a round that differs is refused and the other opens, and a cut file is named', async ({ game, page }) => {
  await openMatch(game, (text) => text.slice(0, 9000));
  await expect(game.alert).toContainText('cut short');
  await openMatch(game, (text) => text.replace('"score":1116', '"score":1117'));
  await expect(page.getByText(/^Round 1 cannot be shown.*Score/)).toBeVisible();
  await expect(game.button('Round 1: Won')).toBeDisabled();
  await expect(game.button('Round 2: Lost')).toHaveAttribute('aria-pressed', 'true');
});

test('a settings file shows what it would change, and then changes it', async ({ game, page }) => {
  await game.open('#/settings');
  await game.upload('Open a TETR.IO settings file (.ttc)', await tetrioFile('settings.ttc'));
  await expect(page.getByRole('row', { name: /^Move left/ })).toHaveText('Move left←J');
  await game.click('Apply');
  await expect(game.button('Undo')).toBeVisible();
  await game.start('#/play/zen?seed=1');
  const before = (await game.look()).active;
  await game.keys('j');
  expect((await game.look()).active).not.toEqual(before);
});
