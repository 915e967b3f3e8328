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

test('numbers and plurals come from Intl', async ({ game, page }) => {
  // French has a decimal comma, and a singular for 0.
  await page.addInitScript(() => {
    for (const name of ['NumberFormat', 'PluralRules']) {
      Intl[name] = new Proxy(Intl[name], { construct: (Original, [, options]) => new Original('fr', options) });
    }
  });
  await game.lose('#/play/marathon?seed=1');
  await game.text('Figures').click();
  await expect(page.getByRole('row', { name: /^Time/ })).toHaveText('Time0:00,500');
  await game.open('#/records');
  await expect(game.records).toContainText('· 0 line ·');
});

test.describe(() => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('a date is written in the language, and in the time zone of the device', async ({ game, page }) => {
    await game.lose('#/play/marathon');
    await game.open('#/records');
    await expect(game.records).toContainText('Mar 14, 2031, 21:00');
    await game.open('#/settings');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('日本語');
    await game.open('#/records');
    await expect(game.records).toContainText('2031/03/14 21:00');
  });
});
