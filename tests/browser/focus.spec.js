// Keys go where the player thinks they go. Each press lasts as long as a person's.
import { expect, replayLink, test } from './game.js';

const PRESS_MS = 80;

test('Enter after a click on New Game wipes nothing', async ({ game }) => {
  await game.start('#/play/marathon');
  await game.frame();
  await game.click('New Game');
  for (const key of ['Drop', 'Enter']) await game.holdKey(key, PRESS_MS);
  await game.expect({ state: 'playing', pieces: 1 });
});

test('New Game by Tab and Enter gives the keys to the new game', async ({ game }) => {
  await game.start('#/play/marathon');
  await game.frame();
  await game.keys('Drop', 'Tab');
  await expect(game.button('New Game')).toBeFocused();
  for (const key of ['Enter', 'Drop', 'Drop']) await game.holdKey(key, PRESS_MS);
  await game.expect({ state: 'playing', pieces: 2 });
});

test('after an option is picked or typed, the keys start the game', async ({ game, page }) => {
  await game.open('#/play/sprint');
  const goal = page.getByRole('combobox', { name: 'Goal size' });
  await goal.focus();
  await goal.dispatchEvent('pointerdown');
  await goal.selectOption('20');
  await game.holdKey('Enter', PRESS_MS);
  await game.expectState('countdown');

  await game.open('#/play/marathon');
  await page.getByRole('spinbutton', { name: 'Starting level' }).fill('5');
  for (const key of ['Enter', 'r']) await game.holdKey(key, PRESS_MS);
  await game.expect({ state: 'playing', level: 5 });
});

test('a list that is reached by Tab keeps the focus while its arrows are used', async ({ game, page }) => {
  await game.open('#/play/sprint');
  await game.keys('Tab', 'Tab', 'ArrowDown');
  await expect(page.getByRole('combobox', { name: 'Goal size' })).toBeFocused();
  expect(page.url()).toContain('target=100');
});

test('a replay keeps its keys after a click on the slider or a button', async ({ game, page }) => {
  await game.open(await replayLink());
  for (const control of [page.getByRole('slider', { name: 'Position' }), game.button('Next piece')]) {
    await control.click();
    const { pieces } = await game.look();
    await game.holdKey('Right', PRESS_MS);
    await game.expect({ state: 'paused', pieces: pieces + 1 });
    await game.holdKey('Space', PRESS_MS);
    await game.expectState('playing');
  }
});

test('Space presses a button that has the focus in Practice, and the arrows scroll Settings', async ({ game, page }) => {
  await game.open('#/practice');
  await game.button('Gravity').focus();
  await game.holdKey('Space', PRESS_MS);
  await expect(game.button('Gravity')).toHaveAttribute('aria-pressed', 'true');
  await game.expect({ pieces: 0 });

  await game.open('#/settings');
  for (const key of ['Down', 'Space']) await game.holdKey(key, PRESS_MS);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await game.expect({ pieces: 0 });
});

test('steering takes the keys back from a button that was reached by Tab', async ({ game, page }) => {
  await game.open('#/puzzles/dig');
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await game.button('Next puzzle').focus();
  await game.holdKey('Enter', PRESS_MS);
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  for (const key of ['Left', 'Space']) await game.holdKey(key, PRESS_MS);
  await game.expect({ pieces: 1 });
});

test('a slider or a list that is clicked and left as it was keeps no keys', async ({ game, page }) => {
  await game.open(`${await replayLink()}?t=0`);
  const slider = page.getByRole('slider', { name: 'Position' });
  const speed = page.getByRole('combobox', { name: 'Speed' });
  for (const click of [() => slider.click({ position: { x: 8, y: 12 } }), () => speed.focus().then(() => speed.dispatchEvent('pointerdown'))]) {
    await click();
    await expect(game.board).not.toBeFocused();
    const { pieces } = await game.look();
    await game.holdKey('Right', PRESS_MS);
    await game.expect({ pieces: pieces + 1 });
    await expect(speed).toHaveValue('1×');
  }
});

test('Enter starts the game from any of its options', async ({ game, page }) => {
  for (const [mode, role, name] of [['sprint', 'combobox', 'Goal size'], ['marathon', 'slider', 'Starting level'], ['wide', 'spinbutton', 'Starting level']]) {
    await game.open(`#/play/${mode}`);
    await page.getByRole(role, { name }).focus();
    await game.keys(role === 'combobox' ? 'ArrowDown' : 'ArrowUp');
    await game.holdKey('Enter', PRESS_MS);
    await game.expect({ state: expect.stringMatching(/countdown|playing/) });
    expect(page.url()).toMatch(/target=100|level=2/);
  }
});

test('Enter goes on from a solved lesson, and Back returns to it', async ({ game, page }) => {
  await game.open('#/lessons/t-spin-single');
  await game.keys('Rotate');
  await game.sink();
  await game.keys('Rotate', 'Drop', 'Enter');
  await expect(page).toHaveURL(/t-spin-double$/);
  await expect(game.text('T-spin double')).toBeVisible();
  await page.goBack();
  await expect(game.text('T-spin single')).toBeVisible();
});

test('no control moves as a replay is stepped through, before or after its review', async ({ game, page }) => {
  await game.open(`${await replayLink()}?t=0`);
  // The ranked moves come and go in room that is kept for them.
  const places = () => page.locator('.panel :is(button, input, select, a, .graph):not([data-candidate])').evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  for (const isReviewed of [false, true]) {
    const before = await places();
    for (let piece = 0; piece < 12; piece++) {
      await game.click('Next piece');
      expect(await places()).toEqual(before);
    }
    if (!isReviewed) await game.click('Review');
    await expect(game.button('Next mistake')).toBeVisible({ timeout: 30_000 });
  }
});
