// What someone meets who only wants to play.
import { fingersOn, phone } from './fingers.js';
import { PAD_BUTTONS, centre, expect, finishAnimations, test } from './game.js';

const MODES = ['Marathon', 'Sprint', 'Ultra', 'Dig', 'Zen', 'Versus', 'Custom', 'Wide', 'Ramp', 'Arcade', 'Endless', 'Survival', 'Classic', 'Daily'];
const link = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });

for (const screen of [{ viewport: { width: 1280, height: 720 } }, { viewport: { width: 800, height: 600 } }, phone(360, 640), phone(750, 342), phone(820, 1106)]) {
  test.describe(() => {
    test.use(screen);

    test(`the first screen at ${screen.viewport.width} has Start, six ways to play, More and the review in view`, async ({ game, page }) => {
      await game.open('#/');
      const links = page.getByRole('navigation', { name: 'Modes' }).getByRole('link');
      await expect(links).toContainText(['Marathon', 'Sprint', 'Daily', 'Classic', 'Versus', 'Friends', 'More', /Analyse.*TETR\.IO/]);
      await expect(links).toHaveCount(8);
      for (const part of [game.button('Start'), ...(await links.all())]) await expect(part).toBeInViewport({ ratio: 0.95 });
      for (const name of ['New Game', 'Pause', 'Sound']) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      for (const name of ['Left', 'Down', 'Right', 'Rotate']) await expect(game.button(name)).toBeVisible({ visible: !screen.hasTouch });
    });
  });
}

test('More has every mode with a line on it, and says which are paused', async ({ game, page }) => {
  await game.start('#/play/endless');
  await game.keys('Drop', 'p');
  await link(page, 'More').click();
  await expect(link(page, 'Endless')).toHaveText(/^Endless paused \w/);
  for (const mode of MODES) await expect(link(page, mode).locator('.muted')).toHaveText(/\w+ \w+/);
  await link(page, 'Ramp').click();
  await expect(game.heading('Ramp')).toBeVisible();
  await expect(link(page, 'More')).toHaveText(/^More paused/);
});

test('a result leads with the score and how it compares, and the next game shows the best', async ({ game, page }) => {
  const { score: best } = await game.lose('#/play/marathon?seed=1');
  await expect(page.locator('.headline')).toHaveText(String(best));
  await expect(game.text('Your first result here, and the one to beat.')).toBeVisible();
  const table = page.getByRole('rowheader', { name: 'Pieces/s' });
  await expect(table).toBeHidden();
  await game.text('Figures').click();
  await expect(table).toBeVisible();

  await game.keys('r');
  await expect(page.locator('.to-beat')).toHaveText(`Best${best}`);
  await game.topOut(() => game.keys('Rotate', 'Drop'));
  const { score } = await game.look();
  expect(score).toBeLessThan(best);
  await expect(game.text(`${best - score} off your best, ${best}`)).toBeVisible();
});

test('Share opens the share sheet with a line, and the friend sees what to beat and a large Race', async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = (data) => ((window.shared = data), Promise.reject(new DOMException('Closed', 'AbortError')))));
  const { score } = await game.lose('#/play/marathon');
  const url = await game.share();
  expect(await page.evaluate(() => window.shared)).toEqual({ url, text: `Wallkick Marathon: ${score}. Can you beat it?` });

  const friend = await game.newTab();
  await friend.open(url);
  await expect(friend.page.locator('.challenge p')).toHaveText(`To beat${score}`);
  await expect(friend.page.getByText(/finesse|fumen/).locator('visible=true')).toHaveCount(0);
  const area = async (name) => (({ width, height }) => width * height)(await friend.button(name).boundingBox());
  for (const other of ['Take over', 'Share', 'Export']) expect(await area('Race')).toBeGreaterThan(2 * (await area(other)));
  await friend.click('Race');
  await expect(friend.text(`To beat: ${score}`)).toBeVisible();
});

test('Sound is a button by the board, and the setting follows it', async ({ game, page }) => {
  await game.start('#/play/marathon');
  await game.click('Sound');
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await game.keys('Drop');
  await game.expect({ pieces: 1 });
  await game.open('#/settings');
  await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
});

test('a task is the headline, and has no score, New Game or Pause', async ({ game, page }) => {
  const tasks = { '#/lessons/tuck': /^Move the L/, '#/puzzles/dig': /^Dig out/, '#/openers/dt-cannon': /^Build.*DT Cannon/, '#/finesse': /^Put the piece/ };
  for (const [hash, task] of Object.entries(tasks)) {
    await game.open(hash);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(task);
    await expect(game.button('Restart')).toBeVisible();
    await expect(page.locator('[data-stat="score"]')).toBeAttached();
    for (const part of [page.locator('[data-stat]'), game.button('New Game'), game.button('Pause')]) await expect(part.locator('visible=true')).toHaveCount(0);
  }
});

test('a game with no hold has no Hold button', async ({ game }) => {
  for (const mode of ['wide', 'arcade', 'endless']) {
    await game.start(`#/play/${mode}`);
    for (const name of PAD_BUTTONS) await expect(game.button(name)).toBeVisible({ visible: name !== 'Hold' });
  }
});

test.describe('on a phone', () => {
  test.use(phone(360, 640));

  test('gestures work beside the pad, and the first pieces teach them', async ({ game }) => {
    await game.open('#/play/marathon?seed=1');
    await game.button('Start').tap();
    const [fingers, box] = [await fingersOn(game), await game.board.boundingBox()];
    const [middle, cell] = [centre(box), box.width / 10];
    const gestures = {
      'Drag to move': () => fingers.drag(middle, -1.5 * cell, 0),
      'Tap to rotate': () => fingers.tap(middle),
      'Flick down to drop': () => fingers.drag(middle, 0, 4 * cell),
      'Flick up to hold': () => fingers.drag(middle, 0, -4 * cell),
    };
    for (const [tip, make] of Object.entries(gestures)) {
      await expect(game.text(tip)).toBeVisible();
      await make();
      await expect(game.text(tip)).toBeHidden();
    }
    await game.button('Drop').tap();
    await game.expect({ pieces: 2, hold: expect.stringMatching(/\w/) });

    const areas = {};
    for (const name of PAD_BUTTONS) areas[name] = await game.button(name).evaluate((button) => button.offsetWidth * button.offsetHeight);
    const { Rotate, Drop, ...others } = areas;
    expect(Math.min(Rotate, Drop)).toBeGreaterThan(1.4 * Math.max(...Object.values(others)));
    await game.button('Pause').tap();
    await expect(game.button('Drop')).toBeHidden();
  });

  test('the notice after New Game leaves Pause where it was, and Undo within reach', async ({ game }) => {
    await game.start('#/play/marathon?seed=1');
    await game.stackUntil(({ pieces }) => pieces >= 22);
    const fingers = await fingersOn(game);
    const pause = await fingers.button('Pause');
    await game.button('New Game').tap();
    await fingers.tap(pause);
    await game.expectState('paused');
    await game.button('Undo').tap();
    await game.expect({ pieces: 22 });
  });

  test('nothing takes the taps that go on after the end, however long they do', async ({ game, page }) => {
    await game.start('#/play/marathon?seed=1');
    const fingers = await fingersOn(game);
    const drop = await fingers.button('Drop');
    await fingers.session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await game.topOut(() => fingers.tap(drop));
    const places = [drop, await fingers.button('Play again'), await fingers.button('New Game'), centre(await link(page, 'Records').boundingBox())];
    for (const place of [...places, ...places]) {
      await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.currentTime += 600)));
      await fingers.tap(place);
    }
    await game.expectState('over');
    expect(page.url()).toContain('marathon');
    await page.evaluate(finishAnimations);
    await fingers.tap(places[1]);
    await game.expectState('playing');
  });

  test('once Tools is closed, a swipe steers and does not paint', async ({ game }) => {
    await game.open('#/practice?queue=T');
    for (const name of ['Tools', 'Edit', 'Tools']) await game.button(name).tap();
    const box = await game.board.boundingBox();
    await (await fingersOn(game)).drag(centre(box), -0.25 * box.width, 0);
    await game.expect({ stack: [], active: { columns: [2, 4] } });
  });
});

for (const touch of ['pad', 'gestures']) {
  test.describe(() => {
    test.use({ ...phone(750, 342), profile: { 'setting.touch': touch } });

    test(`on its side, gestures work in a task as in a game: ${touch}`, async ({ game }) => {
      await game.open('#/lessons/perfect-clear');
      const [fingers, box] = [await fingersOn(game), await game.board.boundingBox()];
      const { columns } = (await game.look()).active;
      const thumbs = touch === 'gestures' ? [40, 690] : [box.x - 40, box.x + box.width + 40];
      for (const x of thumbs) await fingers.drag({ x, y: 300 }, 0.15 * box.width, 0);
      await game.expect({ active: { columns: columns.map((column) => column + 2) } });
    });
  });
}
