import { fingersOn, phone } from './fingers.js';
import { PAD_BUTTONS, centre, expect, test } from './game.js';

const BUTTONS = [...PAD_BUTTONS, 'New Game', 'Pause'];

async function startByTouch(game) {
  await game.open('#/play/marathon?seed=1');
  await game.button('Start').tap();
  await game.expectState('playing');
  return fingersOn(game);
}

async function expectStill(page) {
  const view = await page.evaluate(() => ({
    zoom: visualViewport.scale,
    scrolled: [...document.querySelectorAll('*')].some((element) => element.scrollTop > 0),
    overflows: document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
    selected: String(getSelection()),
  }));
  expect(view).toEqual({ zoom: 1, scrolled: false, overflows: false, selected: '' });
}

async function expectInside(locator, { left = 0, top = 0, right, bottom }) {
  const { x, y, width, height } = await locator.boundingBox();
  expect(Math.min(x - left, y - top, right - x - width, bottom - y - height), String(locator)).toBeGreaterThanOrEqual(0);
}

for (const [width, height] of [[360, 640], [844, 390]]) {
  test.describe(`${width} x ${height}`, () => {
    test.use(phone(width, height));

    test('the thumb pad clears a line', async ({ game, page }) => {
      const fingers = await startByTouch(game);
      const places = {};
      for (const name of PAD_BUTTONS) places[name] = await fingers.button(name);
      const press = async (...names) => {
        for (const name of names) await fingers.tap(places[name]);
      };
      const { piece } = await game.look();
      await press('Hold');
      await game.stackUntil(({ lines }) => lines > 0, { press });
      await game.expect({ state: 'playing', hold: piece });
      await expectStill(page);
    });

    test.describe(() => {
      test.use({ profile: { 'setting.touch': 'gestures' } });

      test('gestures clear a line, which counts no faults', async ({ game, page }) => {
        const fingers = await startByTouch(game);
        const box = await game.board.boundingBox();
        const [middle, cell] = [centre(box), box.width / 10];
        const press = async (...names) => {
          const count = (name) => names.filter((other) => other === name).length;
          for (let turn = count('Rotate') + 2 * count('Rotate 180') + 3 * count('Rotate left'); turn > 0; turn--) await fingers.tap(middle);
          const columns = count('Right') - count('Left');
          if (columns !== 0) await fingers.drag(middle, (columns + 0.5 * Math.sign(columns)) * cell, 0);
          await fingers.drag(middle, 0.4 * cell, 4 * cell);
        };
        const { piece } = await game.look();
        await fingers.drag(middle, 0, -4 * cell);
        await game.stackUntil(({ lines, pieces }) => lines > 0 || pieces > 15, { press });
        await game.expect({ state: 'playing', hold: piece, lines: 1, faults: 0 });
        await expectStill(page);
      });
    });
  });
}

test.describe('upright', () => {
  test.use(phone(360, 640));

  test('a double tap is two columns, and with only buttons a drag over the board moves nothing', async ({ game, page }) => {
    await game.open('#/settings');
    await page.getByRole('combobox', { name: 'Play by' }).selectOption('Only buttons');
    await game.open('#/practice?queue=T');
    const fingers = await fingersOn(game);
    await fingers.tap(await fingers.button('Left'));
    await game.wait(100);
    await fingers.tap(await fingers.button('Left'));
    await page.evaluate(() => addEventListener('pointercancel', () => (window.browserTookOver = true)));
    for (const dy of [150, -150]) await fingers.drag(centre(await game.board.boundingBox()), 0, dy);
    await game.expect({ active: { columns: [2, 4], row: 20 } });
    expect(await page.evaluate(() => window.browserTookOver)).toBeUndefined();
    await expectStill(page);
  });

  test('one finger holds Left while another rotates, until the touch is cancelled', async ({ game, page }) => {
    await game.open('#/practice?queue=TL');
    const fingers = await fingersOn(game);
    await fingers.down(await fingers.button('Left'));
    await game.wait(700);
    await fingers.tap(await fingers.button('Rotate'), 1);
    await game.wait(800);
    await game.expect({ active: { columns: [1, 2], shape: '0,10,11,20' } });
    const opensMenu = (button) => button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    expect(await game.button('Left').evaluate(opensMenu)).toBe(false);

    await fingers.cancel();
    await fingers.tap(await fingers.button('Drop'));
    await game.wait(500);
    await game.expect({ piece: 'L', active: { columns: [4, 6] } });
    await expectStill(page);
  });

  test('a finger slides from one button to the next, but never onto Drop', async ({ game }) => {
    await game.open('#/practice?queue=T');
    const fingers = await fingersOn(game);
    await fingers.down(await fingers.button('Left'));
    await fingers.move(await fingers.button('Right'));
    await expect(game.button('Right')).toHaveClass('down');
    await game.wait(500);
    await fingers.move(await fingers.button('Drop'));
    await fingers.up();
    await game.expect({ pieces: 0, active: { columns: [8, 10] } });
  });

  test.describe(() => {
    test.use({ profile: { 'setting.left-handed': 'on', 'setting.pad-size': 70, 'setting.vibration': 'on' } });

    test('the pad can be mirrored, resized and made to vibrate', async ({ game, page }) => {
      await page.addInitScript(() => (navigator.vibrate = (ms) => (window.vibrated = ms)));
      const fingers = await startByTouch(game);
      const [left, rotate] = [await game.button('Left').boundingBox(), await game.button('Rotate').boundingBox()];
      expect(left.x).toBeGreaterThan(rotate.x);
      expect(left.height).toBe(70);
      await fingers.tap(centre(left));
      expect(await page.evaluate(() => window.vibrated)).toBeGreaterThan(0);
    });
  });
});

test.describe('320 x 568', () => {
  test.use(phone(320, 568));

  test('nothing scrolls, and every target is 44 px', async ({ game, page }) => {
    for (const hash of ['#/play/marathon', '#/play/versus', '#/play/wide', '#/practice', '#/lessons/flat']) {
      await game.start(hash);
      await expectStill(page);
      for (const board of await page.locator('[data-board]').all()) {
        // The three empty rows above the well may be off the screen.
        const sky = (3 * (await board.boundingBox()).width) / Number(await board.getAttribute('data-width'));
        await expectInside(board, { top: -sky, right: 320, bottom: 568 });
      }
      const boxes = await page.locator('.controls button').evaluateAll((all) => all.map((button) => [button.innerText, button.getBoundingClientRect().toJSON()]));
      expect(boxes.length).toBeGreaterThanOrEqual(BUTTONS.length);
      expect(boxes.filter(([, box]) => Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > 320 || box.bottom > 568), hash).toEqual([]);
    }
  });
});

test.describe('with a notch', () => {
  test.use(phone(844, 390));

  test('the board and every button lie in the safe area', async ({ game }) => {
    const { session } = await startByTouch(game);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
    for (const part of [game.board, ...BUTTONS.map((name) => game.button(name))]) {
      await expectInside(part, { left: 47, right: 844 - 47, bottom: 390 - 21 });
    }
  });
});

test.describe('in the practice room on an upright phone', () => {
  test.use({ ...phone(360, 640), profile: { 'setting.touch': 'gestures' } });

  test('tapping Tools does not turn the piece', async ({ game }) => {
    await game.open('#/practice?queue=T');
    const { active } = await game.look();
    await game.button('Tools').tap();
    await expect(game.button('Edit')).toBeVisible();
    expect((await game.look()).active.shape).toBe(active.shape);
  });

  test('a hint shows its keys without the tools', async ({ game }) => {
    await game.open('#/practice?queue=T');
    await game.button('Hint').tap();
    await expect(game.text('Hard drop')).toBeVisible();
    await expect(game.button('Edit')).toBeHidden();
  });
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a swipe that starts on a slider only scrolls, and a drag along it sets it', async ({ game, page, context }) => {
    await game.open('#/settings');
    const session = await context.newCDPSession(page);
    const swipe = async (dx, dy) => {
      const { x, y, width, height } = await page.getByRole('slider', { name: 'ARR' }).boundingBox();
      const at = (step) => [{ x: x + 0.8 * width + (dx * step) / 10, y: y + height / 2 + (dy * step) / 10 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (let step = 1; step <= 10; step++) await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const arr = page.getByRole('spinbutton', { name: 'ARR' });
    await swipe(0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(arr).toHaveValue('33');
    await game.reload();
    await expect(arr).toHaveValue('33');
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(-300, 0);
    await expect(arr).toHaveValue('0');
  });
});

for (const [width, height] of [[360, 640], [640, 360]]) {
  test.describe(`slips at ${width} x ${height}`, () => {
    test.use(phone(width, height));

    test('New Game is far from the pad, and Pause works while Left is held', async ({ game }) => {
      const fingers = await startByTouch(game);
      const newGame = await game.button('New Game').boundingBox();
      for (const name of PAD_BUTTONS) expect((await game.button(name).boundingBox()).y - newGame.y - newGame.height).toBeGreaterThan(100);
      await fingers.down(await fingers.button('Left'));
      await fingers.tap(await fingers.button('Pause'), 1);
      await fingers.up();
      await game.expectState('paused');
    });

    test.describe(() => {
      test.use({ profile: { 'setting.touch': 'gestures' } });

      test('a gesture counts at the edges, and a brisk drag down is a soft drop', async ({ game }) => {
        const fingers = await startByTouch(game);
        const cell = (await game.board.boundingBox()).width / 10;
        const { columns, row } = (await game.look()).active;
        for (const x of [20, width - 60]) await fingers.drag({ x, y: 0.8 * height }, 1.5 * cell, 0);
        await game.expect({ active: { columns: columns.map((column) => column + 2) } });

        const top = { x: width / 2, y: 0.3 * height };
        await fingers.down(top);
        for (let step = 1; step <= 20; step++) {
          await game.wait(30);
          await fingers.move({ ...top, y: top.y + 0.505 * step * cell });
        }
        await fingers.up();
        await game.expect({ pieces: 0, active: { row: row - 10 } });
      });

      test('a result takes no tap for a moment', async ({ game, page }) => {
        const fingers = await startByTouch(game);
        await fingers.session.send('Animation.setPlaybackRate', { playbackRate: 0 });
        await game.topOut();
        await fingers.tap(await fingers.button('Play again'));
        await game.expectState('over');
        await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
        await fingers.tap(await fingers.button('Play again'));
        await game.expectState('playing');
      });
    });
  });
}
