// The ways to play a friend that need no relay.
import { expect, test } from './game.js';

const lead = async (page) => Number(await page.locator('[data-lead]').getAttribute('data-lead'));

test('a replay is raced on the same pieces, and the result’s link holds both games', async ({ game, page }) => {
  await game.start('#/play/sprint?target=20');
  const { next } = await game.look();
  await game.stackUntil(() => false, { msPerPiece: 400 });
  const link = await game.share();

  const friend = await game.newTab();
  await friend.open(link);
  await friend.click('Race');
  expect(friend.page.url()).toContain('#/race/');
  await friend.reload();
  await friend.click('Start');
  await friend.wait(1000);
  await friend.expect({ state: 'playing', next });
  await expect(friend.page.locator('[data-board="opponent"]')).toHaveAccessibleName('Rival');
  await friend.stackUntil(({ lines }) => lines >= 12, { msPerPiece: 150 });
  expect(await lead(friend.page)).toBeGreaterThan(3);
  expect((await friend.look('opponent')).stack).not.toEqual([]);
  await friend.stackUntil(() => false, { msPerPiece: 150 });
  await friend.expectState('won');

  await game.open(await friend.share());
  await expect(page.locator('[data-board]')).toHaveCount(2);
  await expect(game.button('Race')).toBeVisible();
});

test('your own best is raced from Friends', async ({ game, page }) => {
  await game.start('#/play/sprint?target=20');
  const { next } = await game.look();
  await game.stackUntil(() => false, { msPerPiece: 100 });
  await game.expectFiled(1);

  await game.open('#/friends');
  await game.click('Race', page.getByRole('list', { name: 'Race your best' }));
  await game.click('Start');
  await game.wait(1000);
  await game.expect({ state: 'playing', next });
  await game.wait(3000);
  expect(await lead(page)).toBeLessThan(0);
});

test('two players share a keyboard, each with their own keys and handling', async ({ game, page }) => {
  await game.open('#/two-players');
  await page.getByRole('link', { name: 'P2’s keys and handling' }).click();
  await page.getByRole('spinbutton', { name: /^DAS/ }).first().fill('400');
  await game.keys('Enter');
  await page.goBack();
  await game.click('Start');
  await game.wait(3000);
  const [first] = (await game.look()).active.columns;
  await page.keyboard.down('a');
  await game.holdKey('ArrowLeft', 380);
  await page.keyboard.up('a');
  expect([(await game.look()).active.columns[0], (await game.look('opponent')).active.columns[0]]).toEqual([1, first - 1]);

  while ((await game.look()).state !== 'won') await game.holdKey('ArrowUp', 700);
  await expect(game.heading('P1 wins')).toBeVisible();
  await game.expectFiled(1);
});

test('their Sprint has figures, says who has finished, and comes back paused after a reload', async ({ game, page }) => {
  await game.open('#/two-players');
  await page.locator('[name="friends-game"]').selectOption({ label: 'Sprint' });
  await game.click('Start');
  await game.wait(3100);
  await game.keys('w', 'w', ...Array(20).fill('ArrowUp'));
  await expect(page.getByRole('status').filter({ hasText: 'Game Over' })).toBeVisible();
  await game.expect({ state: 'playing', pieces: 2 });
  await game.reload();
  await game.expect({ state: 'paused', pieces: 2 });
});

test('or have a pad each', async ({ game, page }) => {
  const UP = 12;
  await game.open('#/two-players');
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = [0, 1].map((index) => ({ index, connected: true, mapping: 'standard', buttons: buttons(), axes: [0, 0] }));
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event('gamepadconnected'));
  });
  await game.click('Start');
  await game.wait(3100);
  const hasDropped = async () => [(await game.look()).stack.length > 0, (await game.look('opponent')).stack.length > 0];
  for (const [pad, expected] of [[1, [false, true]], [0, [true, true]]]) {
    await page.evaluate(([pad, button]) => (window.pads[pad].buttons[button].pressed = true), [pad, UP]);
    await page.clock.runFor(50);
    expect(await hasDropped()).toEqual(expected);
  }

  const press = async (pressed) => {
    await page.evaluate(([button, pressed]) => (window.pads[1].buttons[button].pressed = pressed), [UP, pressed]);
    await page.clock.runFor(50);
  };
  await page.evaluate(() => ((window.pads[0] = null), dispatchEvent(new Event('gamepaddisconnected'))));
  await press(false);
  await game.keys('p');
  await press(true);
  const blocks = async (seat) => (await game.look(seat)).stack.join('').replaceAll('.', '').length;
  expect([await blocks('player'), await blocks('opponent')], 'the pad that is left keeps its player').toEqual([4, 8]);
});

test('a site with no relay offers the other two ways, tells only its owner how to turn rooms on, and asks for nothing more', async ({ game, page, baseURL }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  for (const hash of ['#/room/an-invite', '#/friends']) {
    await game.open(hash);
    await expect(game.text('This site does not offer rooms.')).toBeVisible();
    await expect(page.locator('main')).not.toContainText(/relay/i);
    for (const way of ['Two players', 'Race a link']) await expect(game.heading(way)).toBeVisible();
  }
  await page.getByRole('link', { name: 'For the site’s owner' }).click();
  await expect(page.locator('main')).toContainText(/Rooms are off.*WALLKICK_RELAYS/);
  expect(asked.filter((url) => !url.startsWith(baseURL) || url.includes('split_rooms'))).toEqual([]);
});
