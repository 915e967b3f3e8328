import { expect, test } from './game.js';

const [A, B, X, SELECT, START, UP, LEFT] = [0, 1, 2, 8, 9, 12, 14];

/** Plugs a pad into slot 1, behind a device that does nothing and whose axes rest at one end. */
async function plugIn(game) {
  await game.page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.slots = [
      { index: 0, connected: true, mapping: '', buttons: buttons(), axes: [-1, -1] },
      { index: 1, connected: true, mapping: 'standard', buttons: buttons(), axes: [0, 0] },
    ];
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, window.slots);
    dispatchEvent(new Event('gamepadconnected'));
  });
  const run = (ms) => game.page.clock.runFor(ms);
  const pad = {
    async hold(buttons, ms) {
      await game.page.evaluate((down) => window.slots[1].buttons.forEach((button, index) => (button.pressed = down.includes(index))), buttons);
      await run(ms);
    },
    async tap(button) {
      await pad.hold([button], 30);
      await pad.hold([], 30);
    },
    async tilt(x, ms) {
      await game.page.evaluate((x) => (window.slots[1].axes[0] = x), x);
      await run(ms);
    },
    unplug: (slot) =>
      game.page.evaluate((slot) => {
        window.slots[slot] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, slot),
  };
  return pad;
}

test('a pad alone starts, plays, pauses and restarts a game', async ({ game, page }) => {
  await game.open('#/play/marathon?seed=1');
  const pad = await plugIn(game);
  await expect(page.getByText('rotate with Pad B, drop with Pad ↑. Pad Start starts.')).toBeVisible();
  await pad.tap(START);
  const { active } = await game.look();
  await pad.tap(B);
  expect((await game.look()).active).not.toEqual(active);
  await pad.tap(A);
  await pad.tilt(0.3, 50);
  await game.expect({ active });
  await pad.tilt(1, 400);
  await pad.tilt(0, 20);
  expect((await game.look()).active.columns[1]).toBe(10);

  await pad.tap(START);
  await game.expectState('paused');
  await pad.tap(START);
  await pad.tap(UP);
  await game.expect({ state: 'playing', pieces: 1 });
  await pad.tap(SELECT);
  await game.expect({ state: 'playing', pieces: 0 });
});

test('brushing Up while Left is held does not drop', async ({ game }) => {
  await game.open('#/practice?queue=T');
  const pad = await plugIn(game);
  await pad.hold([LEFT], 300);
  await pad.hold([LEFT, UP], 30);
  await pad.hold([LEFT], 30);
  await game.expect({ pieces: 0, active: { columns: [1, 3] } });
});

test('unplugging releases Left and pauses, and polling stops with the last device', async ({ game, page }) => {
  await game.start('#/play/marathon?seed=1');
  const pad = await plugIn(game);
  const { columns } = (await game.look()).active;
  await pad.hold([LEFT], 30);
  await pad.unplug(1);
  await expect(game.text('A gamepad was unplugged.')).toBeVisible();
  await game.expectState('paused');
  await game.keys('p');
  await game.wait(500);
  await game.expect({ state: 'playing', active: { columns: columns.map((column) => column - 1) } });

  await pad.unplug(0);
  const polls = await page.evaluate(() => window.polls);
  await game.wait(1000);
  expect(await page.evaluate(() => window.polls)).toBe(polls);
});

test('a pad button is rebound', async ({ game }) => {
  await game.open('#/settings');
  const pad = await plugIn(game);
  await game.click('Add a key for Hard drop');
  await pad.tap(X);
  await game.expect({ pieces: 0 });
  await pad.tap(X);
  await game.expect({ pieces: 1 });
});

test('a pad does nothing while another window has the focus', async ({ game, page }) => {
  await game.start('#/play/marathon');
  const pad = await plugIn(game);
  await page.evaluate(() => (document.hasFocus = () => false));
  await game.loseFocus();
  await pad.tap(START);
  await pad.tap(UP);
  await game.expect({ state: 'paused', pieces: 0 });
});

test('a pad outside the standard mapping steers by its axes', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  const pad = await plugIn(game);
  await page.evaluate(() => (window.slots[1].mapping = ''));
  await pad.tilt(0, 20);
  await pad.tilt(1, 400);
  await game.expect({ active: { columns: [8, 10] } });
});

test('a d-pad on axes 6 and 7 or on a hat steers, and any other axis can be bound', async ({ game, page }) => {
  await game.open('#/settings');
  await plugIn(game);
  const [HAT_AT_REST, HAT_LEFT] = [9 / 7, 5 / 7];
  const flick = async (axis, value) => {
    for (const tilted of [{}, { [axis]: value }, {}]) {
      const axes = Object.assign([0, 0, -1, 0, 0, 0, 0, 0, 0, HAT_AT_REST], tilted);
      await page.evaluate((axes) => Object.assign(window.slots[1], { mapping: '', axes }), axes);
      await page.clock.runFor(30);
    }
  };
  const column = async () => (await game.look()).active.columns[0];
  const start = await column();
  await flick(6, 1);
  expect(await column()).toBe(start + 1);
  await flick(9, HAT_LEFT);
  expect(await column()).toBe(start);

  await game.click('Add a key for Hard drop');
  await flick(4, -1);
  await expect(game.button('Remove Pad axis 4− from Hard drop')).toBeVisible();
  await flick(4, -1);
  await game.expect({ pieces: 1 });
});
