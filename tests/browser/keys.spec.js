import { expect, test } from './game.js';

test('a tap against a held direction moves one column, and the held one takes over again', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  await page.keyboard.down('ArrowRight');
  await game.wait(500);
  await page.keyboard.down('ArrowLeft');
  await game.wait(50);
  await game.expect({ active: { columns: [7, 9] } });
  await page.keyboard.up('ArrowLeft');
  await game.wait(100);
  await game.expect({ active: { columns: [8, 10] } });
});

test('nothing is still held after the window loses focus', async ({ game, page }) => {
  await game.start('#/play/marathon?seed=1');
  await page.keyboard.down('ArrowLeft');
  const { active } = await game.look();
  await game.loseFocus();
  await game.expectState('paused');
  await game.keys('p');
  await game.wait(600);
  await game.expect({ state: 'playing', active });
});

test('key repeat gives one turn, one swap and one drop', async ({ game, page }) => {
  await game.open('#/practice?queue=TIOL');
  const repeat = async (key) => {
    for (let count = 0; count < 4; count++) {
      await page.keyboard.down(key);
      await game.wait(250);
    }
  };
  await repeat('x');
  await game.expect({ active: { columns: [5, 6] } });
  await repeat('c');
  await game.expect({ piece: 'I', hold: 'T' });
  await repeat('Space');
  await repeat('c');
  await game.expect({ piece: 'O', hold: 'T', pieces: 1 });
});

test('Space after a click on New Game drops a piece, and does not restart', async ({ game }) => {
  await game.open('#/');
  await game.click('New Game');
  await game.keys('Space');
  await game.expect({ state: 'playing', pieces: 1 });
  await game.frame();
  await game.click('New Game');
  await game.frame();
  await game.keys('Space', 'Space');
  await game.expect({ state: 'playing', pieces: 2 });
});

test('keys go by their place, whatever the layout prints on them', async ({ game, page, context }) => {
  await game.open('#/practice?queue=T');
  const session = await context.newCDPSession(page);
  for (const key of ['y', 'w', 'Z']) {
    await game.keys('r');
    for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code: 'KeyZ', key });
    await game.expect({ active: { columns: [4, 5] } });
  }
});

test('the browser keeps its own keys, and a text field its typing', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  const { active } = await game.look();
  await game.keys('F5', 'Control+l', 'Control+c', 'Control+x', 'Alt+a', 'Meta+c', 'Tab');
  await game.field('Open a fumen').pressSequentially('zx car');
  await game.keys('Left', 'Down');
  await expect(game.field('Open a fumen')).toHaveValue('zx car');
  await game.expect({ active, hold: '', pieces: 0 });

  await game.board.focus();
  await game.keys('Left');
  expect(await page.evaluate(() => window.taken)).toEqual(['ArrowLeft']);
});

test('arrows and Space do not scroll a short window', async ({ game, page }) => {
  await page.setViewportSize({ width: 1000, height: 400 });
  for (const hash of ['#/play/marathon', '#/settings']) {
    await game.start(hash);
    await game.board.focus();
    const before = await game.board.boundingBox();
    await page.evaluate(() => (window.leftToBrowser = false));
    await page.evaluate(() => addEventListener('keydown', (event) => (window.leftToBrowser ||= !event.defaultPrevented)));
    await game.keys('Down', 'Down', 'Drop', 'Right', 'ArrowUp', 'Drop');
    await game.expect({ pieces: 2 });
    expect(await page.evaluate(() => window.leftToBrowser)).toBe(false);
    expect(await game.board.boundingBox()).toEqual(before);
  }
});

test('a repeat that does not say so, as in Chrome before 137, is no new press', async ({ game, page, context }) => {
  await game.open('#/practice?queue=TIO');
  const session = await context.newCDPSession(page);
  for (const type of ['keyDown', 'keyDown', 'keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code: 'Space' });
  await game.expect({ pieces: 1 });
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Space' });
  await game.loseFocus();
  await game.keys('Drop');
  await game.expect({ pieces: 3 });
});

test('Shift+Tab only moves the focus, and Shift alone still holds', async ({ game }) => {
  await game.open('#/lessons/hold');
  await game.keys('Shift+Tab');
  await expect(game.board).not.toBeFocused();
  await game.expect({ piece: 'I', hold: '' });
  await game.board.focus();
  await game.keys('Shift');
  await game.expect({ piece: 'O', hold: 'I' });
});

test('a turn and a hold that are kept down through the countdown apply to the first piece', async ({ game, page }) => {
  await game.open('#/play/sprint?seed=3');
  await game.keys('r');
  const { next } = await game.look();
  expect(next[1], 'a piece that a turn changes').not.toBe('O');
  await page.keyboard.down('c');
  await game.holdKey('Rotate', 1100);
  await page.keyboard.up('c');
  const turned = await game.look();
  expect(turned).toMatchObject({ hold: next[0], piece: next[1] });
  await game.keys('r');
  await game.holdKey('Hold', 1100);
  expect((await game.look()).active.shape).not.toBe(turned.active.shape);
});

test('a pause that the player did not ask for says why', async ({ game, page }) => {
  await game.start('#/play/marathon');
  await game.loseFocus();
  await expect(game.text('The page was hidden or lost the focus.')).toBeVisible();
  await game.keys('p');
  await page.clock.fastForward(2000);
  await expect(game.text('The device stalled for a moment.')).toBeVisible();
});
