import { expect, test } from './game.js';

async function expectLanguage(game, lang, settings) {
  await expect(game.page.locator('html')).toHaveAttribute('lang', lang);
  await expect(game.page).toHaveTitle(`${settings} · Wallkick`);
  await expect(game.heading(settings)).toBeVisible();
}

test('Japanese is chosen in the settings, and kept', async ({ game, page }) => {
  await game.open('#/settings');
  await expectLanguage(game, 'en', 'Settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('日本語');
  await expectLanguage(game, 'ja', '設定');
  await game.reload();
  await expectLanguage(game, 'ja', '設定');
});

test.describe(() => {
  test.use({ locale: 'ja-JP' });

  test('a Japanese browser gets Japanese, and can change to English', async ({ game, page }) => {
    await game.open('#/');
    await game.click('ニューゲーム');
    await game.click('ドロップ');
    await game.expect({ pieces: 1 });
    await game.open('#/nowhere');
    await expect(game.alert).toHaveText(/\p{Script=Hiragana}/u);
    await game.open('#/settings');
    await expectLanguage(game, 'ja', '設定');
    await page.getByRole('combobox').first().selectOption('English');
    await expectLanguage(game, 'en', 'Settings');
  });
});
