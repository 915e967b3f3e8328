import { expect, position, test } from './game.js';
import { plan, times } from './stacker.js';

/** Whether the focused element is on screen and looks different for it. */
function isFocusVisible() {
  const element = document.activeElement;
  const look = () => {
    const [own, frame] = [getComputedStyle(element), getComputedStyle(element.parentElement, '::before')];
    return [own.outlineStyle === 'none' ? '' : own.outline, frame.borderColor].join();
  };
  const { top, bottom, width } = element.getBoundingClientRect();
  const focused = look();
  element.blur();
  const differs = look() !== focused;
  element.focus();
  return differs && width > 0 && bottom > 0 && top < innerHeight;
}

test('by keys alone the focus is always visible, and a spare Space keeps the result', async ({ game, page }) => {
  const press = async (key) => {
    await game.keys(key);
    await game.frame();
    expect(await page.evaluate(isFocusVisible), `after ${key}`).toBe(true);
  };
  await game.open('#/');
  await press('Enter');
  await game.topOut();
  await game.frame();
  await press('Space');
  await press('Space');
  await game.expectState('over');
  await press('Tab');
  await expect(game.button('Play again')).toBeFocused();
  await press('Enter');
  await game.expect({ state: 'playing', pieces: 0 });
  await press('Escape');

  const settings = page.getByRole('link', { name: 'Settings' });
  for (let tabs = 0; tabs < 5 && !(await settings.evaluate((link) => link.matches(':focus'))); tabs++) await press('Shift+Tab');
  await game.keys('Enter');
  await expect(game.heading('Settings')).toBeVisible();
  await game.frame();
  await press('Tab');
  await expect(page.getByRole('combobox', { name: 'Language' })).toBeFocused();
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`a quad and a level-up move things only when motion is welcome: ${reducedMotion}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.start('#/play/custom?width=4&level-every=1&seed=1');
    await page.evaluate(() => {
      window.animations = 0;
      const count = () => (window.animations += document.getAnimations().length);
      new MutationObserver(count).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await game.stackUntil(({ level }) => level > 1);
    await expect(game.text('Level up')).toBeVisible();
    await game.open(position('I', ...times(4, 'XXXXX.XXXX')));
    await game.keys('Rotate', 'Drop');
    await expect(game.text('Quad')).toBeVisible();
    await expect(game.text('Perfect clear').first()).toBeVisible();
    await page.clock.runFor(100);
    const isPainted = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const painted = await Promise.all((await page.locator('canvas.effects').all()).map((canvas) => canvas.evaluate(isPainted)));
    expect([painted.includes(true), await page.evaluate(() => window.animations > 0)]).toEqual(times(2, reducedMotion !== 'reduce'));
  });
}

test('a line is cleared using only what the live region says', async ({ game, page }) => {
  await game.open('#/settings');
  await page.getByRole('checkbox', { name: 'Narrate the game' }).check();
  await page.getByRole('checkbox', { name: 'No gravity in new games' }).check();
  await game.open('#/play/marathon?seed=1');
  const after = async (...keys) => {
    await game.keys(...keys);
    return (await page.locator('[aria-live]').textContent()).trim();
  };
  let said = await after('Enter');
  expect(said).toMatch(/^[IOTLJSZ], north, columns \d to \d, lands on row 1, (no|leaves a) hole$/);
  let landing;
  for (let pieces = 0; pieces < 12 && !said.includes('Lines cleared'); pieces++) {
    const heights = (await after('2')).match(/\d+/g).map(Number);
    const rows = Array.from({ length: 20 }, (_, y) => heights.map((height) => (height >= 20 - y ? 'X' : '.')).join(''));
    landing = await after(...plan({ rows, piece: said[0] }), '1');
    said = await after('Drop');
  }
  expect(landing).toContain('clears 1');
  expect(said).toContain('Lines cleared: 1');
  const { lines, next, piece } = await game.look();
  expect(lines).toBe(1);
  expect(await after('4')).toContain(`Next: ${[...next].join(', ')}`);
  expect(await after('Hold', '3')).toContain(`Hold: ${piece}`);
});

test('the narration switch is a few presses of Tab away, and then a task and a summary are read out', async ({ game, page }) => {
  await game.open('#/settings');
  await page.getByRole('heading', { level: 1 }).focus();
  const narration = page.getByRole('checkbox', { name: 'Narrate the game' });
  for (let presses = 0; !(await narration.evaluate((box) => box === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(8);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Space');

  const spoken = page.locator('.spoken[aria-live]');
  await game.open('#/lessons/well');
  await game.wait(50);
  await expect(spoken).toHaveText(await page.getByRole('heading', { level: 1 }).textContent());
  await game.lose('#/play/marathon');
  await game.click('Review');
  await expect(page.getByRole('region', { name: /work on/i })).toBeVisible();
  await game.wait(50);
  await expect(spoken).toHaveText(/^Accuracy \d/);
});

test('with forced colours the graph, the meter and the pressed choice are seen', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const fill = (locator) => locator.first().evaluate((it) => getComputedStyle(it).backgroundColor + getComputedStyle(it).backgroundImage);
  await game.open('#/play/versus');
  const [league, standard] = ['League', 'Standard'].map((name) => page.getByRole('button', { name, exact: true }));
  expect(await fill(league)).not.toBe(await fill(standard));
  expect(await page.locator('.meter').first().evaluate((it) => getComputedStyle(it).backgroundImage)).toContain('gradient');

  await game.lose('#/play/marathon');
  await game.click('Review');
  expect(await fill(page.locator('[data-grade="blunder"]'))).not.toBe(await fill(page.locator('.graph')));
});

test('with patterns on, no two grades have the same mark', async ({ game, page }) => {
  await game.open('#/settings');
  await page.getByRole('checkbox', { name: /patterns/i }).check();
  await game.lose('#/play/marathon');
  await game.click('Review');
  const keys = page.locator('.legend', { hasText: 'Inaccuracy' }).locator('i');
  await expect(keys).toHaveCount(6);
  expect(new Set(await keys.evaluateAll((all) => all.map((key) => getComputedStyle(key).backgroundImage))).size).toBe(6);
});
