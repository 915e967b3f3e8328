import { PAD_BUTTONS, centre, expect, test } from './game.js';

test('a whole game by buttons alone', async ({ game, page }) => {
  await game.open('#/play/marathon?seed=1');
  await game.click('New Game');
  const places = {};
  for (const name of PAD_BUTTONS) places[name] = centre(await game.button(name).boundingBox());
  const press = async (...names) => {
    for (const name of names) await page.mouse.click(places[name].x, places[name].y);
  };

  const { piece } = await game.look();
  await press('Hold');
  await game.expect({ hold: piece });
  await game.stackUntil(({ lines }) => lines >= 2, { press });
  await game.click('Pause');
  await game.expectState('paused');
  await game.click('Resume');
  await game.expectState('playing');
  await game.topOut(() => press('Drop'));
  await expect(game.heading('Game Over')).toBeVisible();

  await game.click('Play again');
  await game.expect({ state: 'playing', pieces: 0, score: 0, stack: [], piece });
});

test('a whole game by keys alone clears lines and reaches level 2', async ({ game }) => {
  await game.open('#/play/marathon?seed=2');
  await game.keys('Enter');
  await game.stackUntil(({ lines }) => lines >= 10, { msPerPiece: 200 });
  await game.expect({ state: 'playing', level: 2 });
  await expect(game.text('Level up')).toBeVisible();
  const { pieces, lines, stack } = await game.look();
  expect(stack.join('').replaceAll('.', '')).toHaveLength(4 * pieces - 10 * lines);

  await game.topOut();
  await game.frame();
  await game.keys('Enter');
  await game.expect({ state: 'playing', level: 1, lines: 0 });
});

test('the first screen is Marathon, ready, with its keys shown', async ({ game, page }) => {
  await game.open('#/');
  await expect(page).toHaveTitle('Marathon · Wallkick');
  await expect(game.heading('Marathon')).toBeVisible();
  await game.expect({ state: 'ready', stack: [], active: null, hold: '', next: '', score: 0, level: 1 });
  await expect(game.button('Drop')).toContainText('Space');
  await expect(game.button('Pause')).toBeDisabled();

  await game.click('Start');
  const { rows, piece, next, active, ghost } = await game.look();
  expect(rows).toHaveLength(23);
  expect(new Set(piece + next).size).toBe(6);
  expect(active.row).toBe(20);
  expect(ghost).toEqual({ ...active, row: 1 });
});

test('each button does what its keys do', async ({ game }) => {
  const keys = [['Left'], ['Right'], ['Down'], ['Rotate', 'ArrowUp'], ['Rotate left'], ['Rotate 180'], ['Hold', 'Shift'], ['Drop']];
  await game.open('#/practice?queue=TIOLJSZTIO');
  const outcome = async (act) => {
    await game.keys('r');
    await act();
    const { active, hold, stack } = await game.look();
    return JSON.stringify({ active, hold, stack });
  };
  const outcomes = new Set([await outcome(() => {})]);
  for (const [name, ...others] of keys) {
    const clicked = await outcome(() => game.click(name));
    for (const key of [name, ...others]) expect(await outcome(() => game.keys(key)), key).toBe(clicked);
    outcomes.add(clicked);
  }
  expect(outcomes.size).toBe(keys.length + 1);
});

test('held buttons repeat, and a click of Down is one row', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  const hold = async (name, ms) => {
    await game.button(name).hover();
    await page.mouse.down();
    await game.wait(ms);
    await page.mouse.up();
  };
  await hold('Left', 100);
  await game.expect({ active: { columns: [3, 5] } });
  await hold('Right', 500);
  await game.expect({ active: { columns: [8, 10] } });
  await hold('Down', 120);
  await game.wait(500);
  await game.expect({ active: { row: 19 } });
  await hold('Down', 1400);
  await game.expect({ active: { row: 1 }, pieces: 0 });
});

test('a focused button is pressed by Enter', async ({ game }) => {
  await game.open('#/practice?queue=T');
  await game.button('Left').focus();
  await game.keys('Enter', 'Enter');
  await game.expect({ active: { columns: [2, 4] } });
});

for (const [skin, blocks] of [['glaze', '.cells'], ['flat', '[data-cell]:not([data-cell=""])']]) {
  test.describe(() => {
    test.use({ profile: { 'setting.skin': skin } });

    test(`a pause hides the board in the ${skin} skin`, async ({ game, page }) => {
      await game.start('#/play/marathon?seed=1');
      await game.keys('Drop');
      const block = page.locator(blocks).last();
      for (const key of ['Escape', 'p']) {
        await game.keys(key);
        await expect(game.heading('Paused')).toBeVisible();
        await expect(block).toBeHidden();
        await game.keys(key);
        await game.expectState('playing');
        await expect(block).toBeVisible();
      }
    });
  });
}

test('Game Over says why, and offers Share and Review', async ({ game }) => {
  await game.lose('#/play/marathon?seed=1');
  await expect(game.text('A piece locked above the top of the board.')).toBeVisible();
  for (const name of ['Share', 'Review']) await expect(game.button(name)).toBeVisible();

  await game.keys('r');
  await game.topOut(() => game.keys('Rotate', 'Drop'));
  await expect(game.text('There was no room for the next piece.')).toBeVisible();
});

test('reaching the goal wins', async ({ game }) => {
  await game.start('#/play/custom?goal=lines&target=2&seed=1');
  await game.stackUntil(() => false, { msPerPiece: 100 });
  await game.expectState('won');
  await expect(game.heading('Finished!')).toBeVisible();
});

test('a bad link says what is wrong, and leads back', async ({ game, page }) => {
  const links = {
    '#/nowhere': 'no page called “nowhere”',
    '#/play/chess': 'no page called “play/chess”',
    '#/lessons/juggling': 'no page called “lessons/juggling”',
    '#/%E0%A4%A': 'no page called',
    '#/<b>bold</b>': 'no page called “<b>bold</b>”',
    '#/play/marathon?level=99': 'level cannot be “99”. It may be 1 to 15',
    '#/play/marathon?seed=-1': 'seed cannot be “-1”',
    '#/play/sprint?target=41': 'target cannot be “41”',
    '#/play/custom?width=3': 'width cannot be “3”. It may be 4 to 32',
    '#/play/marathon?colour=red': 'no parameter called “colour”',
    '#/practice?hold=Q': 'hold cannot be “Q”',
    '#/practice?queue=TIQ': 'unexpected “Q” at character 3',
    '#/practice?fumen=hello': 'not a fumen',
    '#/replay/hello': 'not a Wallkick replay',
  };
  for (const [link, cause] of Object.entries(links)) {
    await game.open(link);
    await expect(game.alert, link).toContainText(cause);
  }
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await game.expectState('ready');
  await expect(game.alert).toHaveCount(0);
});

test('a button is let go while another mouse button is still down', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  await game.button('Left').hover();
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await page.mouse.up();
  await game.wait(600);
  await game.expect({ active: { columns: [3, 5] } });
});
