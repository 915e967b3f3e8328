import { expect, test } from './game.js';

const number = (page, name) => page.getByRole('spinbutton', { name });
const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });

test('handling applies at once to the board beside it', async ({ game, page }) => {
  await game.open('#/settings');
  await number(page, 'DAS: delay').fill('50');
  await number(page, 'ARR').fill('0');
  await expect(page.locator('.setting', { hasText: 'DAS: delay' })).toContainText(/3(\.0)? frames/);
  await game.board.click();
  await game.holdKey('Left', 49);
  expect((await game.look()).active.columns[0]).toBeGreaterThan(2);
  await game.holdKey('Right', 51);
  expect((await game.look()).active.columns[1]).toBe(10);
});

test('a number out of range is brought into it', async ({ game, page }) => {
  await game.open('#/settings');
  for (const [typed, kept] of [['99999', '1000'], ['', '1000'], ['-5', '0']]) {
    await number(page, 'DAS: delay').fill(typed);
    await game.keys('Enter');
    await expect(number(page, 'DAS: delay')).toHaveValue(kept);
  }
});

test('ghost, previews, countdown and live figures follow their settings', async ({ game, page }) => {
  await game.open('#/settings');
  await checkbox(page, 'Ghost piece').uncheck();
  await checkbox(page, 'Countdown').uncheck();
  await checkbox(page, 'Finesse faults').check();
  await number(page, 'Previews').fill('2');
  await game.expect({ ghost: null, next: expect.stringMatching(/^..$/) });

  await game.open('#/play/sprint');
  await game.keys('r');
  await game.expect({ state: 'playing', ghost: null, next: expect.stringMatching(/^..$/) });
  await expect(page.locator('[data-stat="faults"]')).toBeVisible();
  await expect(page.locator('[data-stat="attack"]')).toBeHidden();
});

test('the theme follows the system until one is chosen, and a piece takes its own colour', async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await game.open('#/settings');
  const root = page.locator('.wallkick');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('High contrast');
  await expect(root).toHaveAttribute('data-theme', 'contrast');

  await page.getByLabel(`Colour of the ${(await game.look()).piece}`).fill('#123456');
  const block = page.locator('[data-cell$="active"]').first();
  await expect(block).toHaveCSS('background-color', 'rgb(18, 52, 86)');
  await game.click('Use the theme’s colours');
  await expect(block).not.toHaveCSS('background-color', 'rgb(18, 52, 86)');
});

test('a key is rebound, a conflict is shown, and a reset undoes it all', async ({ game, page }) => {
  await game.open('#/settings');
  await game.click('Add a key for Move left');
  await game.keys('x');
  await expect(game.alert).toHaveText(['X is also bound to Rotate right.', 'X is also bound to Move left.']);
  await game.click('Remove X from Rotate right');
  await expect(game.alert).toHaveCount(0);
  await number(page, 'DAS: delay').fill('80');

  await game.open('#/practice?queue=T');
  await game.keys('x', 'ArrowLeft');
  await game.expect({ active: { columns: [2, 4] } });

  await game.open('#/settings');
  await game.click('Reset to defaults');
  await expect(number(page, 'DAS: delay')).toHaveValue('167');
  await game.open('#/practice?queue=T');
  await game.reload();
  await game.keys('x');
  await game.expect({ active: { columns: [5, 6] } });
});

test('Control can be bound, and other keys work while it is down', async ({ game }) => {
  await game.open('#/settings');
  await game.click('Add a key for Hold');
  await game.keys('ControlLeft');
  await game.open('#/practice?queue=TL');
  await game.keys('ControlLeft+ArrowLeft');
  await game.expect({ hold: 'T', piece: 'L', active: { columns: [3, 5] } });
});

test('a half-typed field is left behind with its screen', async ({ game, page }) => {
  await game.open('#/settings');
  await number(page, 'DAS: delay').fill('99999');
  await game.open('#/practice');
  await game.field('Queue').fill('T,[');
  await game.open('#/practice?queue=O');
  await game.expect({ piece: 'O' });
  await expect(game.alert).toHaveCount(0);
});

test('every stored setting has a field, in Settings or on the card of Versus or of two players', async ({ game, page }) => {
  const fields = () => page.locator('form [name]').evaluateAll((all) => all.map((field) => field.name));
  await game.open('#/settings');
  const stored = Object.keys(JSON.parse(await game.download('Export')).settings);
  const inSettings = await fields();
  await game.open('#/play/versus');
  const inVersus = await fields();
  await game.open('#/two-players');
  await page.locator('[name="pair-has-bot"]').check();
  await expect(page.locator('[name="friends-bot-speed"]').first()).toBeVisible();
  const withBot = await fields();
  await page.locator('[name="friends-game"]').selectOption({ label: 'Classic' });
  await expect(page.locator('[name="friends-level"]')).toBeVisible();
  const names = stored.flatMap((item) => item.match(/^(?:setting|handling)\.(.*)/)?.[1] ?? []);
  expect([...new Set([...inSettings, ...inVersus, ...withBot, ...(await fields())])].sort()).toEqual(names.sort());
});

test('a colour picker shows the colour that its piece is drawn in', async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await game.open('#/settings');
  const picker = page.getByLabel('Colour of the I');
  await expect(picker).toHaveValue('#14b8dc');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('High contrast');
  await expect(picker).toHaveValue('#00ffff');
  await picker.fill('#123456');
  await game.reload();
  await expect(picker).toHaveValue('#123456');
  await game.click('Use the theme’s colours');
  await expect(picker).toHaveValue('#00ffff');
});

test('Esc and a click elsewhere cancel the wait for a key, and Esc can still be bound', async ({ game, page }) => {
  await game.open('#/settings');
  const keysOfHold = page.getByRole('button', { name: /^Remove .* from Hold$/ });
  const count = await keysOfHold.count();
  await game.click('Add a key for Hold');
  await expect(game.text('Esc, or a click elsewhere, cancels.')).toBeVisible();
  await game.keys('Escape');
  await game.click('Add a key for Hold');
  await number(page, 'DAS: delay').click({ clickCount: 3 });
  await game.keys('8', '3');
  await expect(number(page, 'DAS: delay')).toHaveValue('83');
  await expect(keysOfHold).toHaveCount(count);

  await game.click('Add a key for Hold');
  await game.keys('Tab', 'Enter');
  await game.click('Remove Esc from Hold');
  await game.click('Undo');
  await expect(keysOfHold).toHaveCount(count + 1);
});

test('no field is small enough for iOS to zoom in on it', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const hash of ['#/settings', '#/play/custom', '#/practice']) {
    await game.open(hash);
    const sizes = await page.locator('select, [type="text"]').evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize));
    expect(new Set(sizes), hash).toEqual(new Set(['16px']));
  }
});

test('Instant is a choice of soft drop', async ({ game, page }) => {
  await game.open('#/settings');
  await page.getByRole('checkbox', { name: 'Instant soft drop' }).check();
  await game.start('#/play/marathon');
  await game.keys('Down');
  expect((await game.look()).active.row).toBe(1);
});
