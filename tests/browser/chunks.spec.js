import AxeBuilder from '@axe-core/playwright';
import { CHUNK } from './chunks.js';
import { expect, test } from './game.js';
import { DIST, serve } from './server.js';

const NOT_LOADED = 'could not be loaded';
/** What stands for a string that the first download lacks. */
const MISSING = '\ufffd';

/** Holds back the files that match until the result is called. */
async function holdBack(page, files = CHUNK) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** `game.open` would wait for the chunks. */
async function openBare(game, hash) {
  await game.page.goto('about:blank');
  await game.page.goto(`./${hash}`);
  await expect(game.page.locator('main')).toBeVisible();
  await game.frame();
}

const complete = (page) => page.evaluate(() => window.complete);

test('with every chunk held back a game is played, saved, resumed and finished, and it is filed when they come', async ({ game, page }) => {
  const release = await holdBack(page);
  await openBare(game, '#/play/marathon?seed=1');
  await game.click('Start');
  await game.keys('Left', 'Drop', 'Hold', 'Rotate', 'Drop');
  await game.wait(2100);
  const { stack, hold, score } = await game.look();
  expect(stack).not.toEqual([]);

  await openBare(game, '#/');
  await game.expectState('paused');
  await game.click('Continue');
  await game.expect({ state: 'playing', stack, hold, score, pieces: 2 });
  await game.topOut();
  await expect(game.heading('Game Over')).toBeVisible();
  await expect(game.button('Play again')).toBeVisible();
  await expect(page.locator('.card')).toContainText((await game.look()).score.toLocaleString('en'));
  await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toBeVisible();

  release();
  await expect(game.button('Review')).toBeVisible();
  await game.expectFiled(1);
});

test('a game that ended while the chunks failed is filed at the next visit', async ({ game, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await openBare(game, '#/play/marathon?seed=1');
  await game.click('Start');
  await game.topOut();
  await expect(game.alert).toContainText(NOT_LOADED);
  await page.unroute(CHUNK);
  await game.reload();
  await game.expectFiled(1);
});

test('chunks that come do not move Start, in any mode or window', async ({ game, page }) => {
  const windows = [[320, 454], [390, 664], [820, 1106], [1080, 1920], [750, 342], [800, 600], [1440, 900], [2560, 1440]];
  const places = async () => {
    const found = [];
    for (const [width, height] of windows) {
      await page.setViewportSize({ width, height });
      await game.frame();
      found.push(await game.button('Start').boundingBox());
    }
    return found;
  };
  for (const mode of ['marathon', 'sprint', 'classic', 'custom']) {
    const release = await holdBack(page);
    await openBare(game, `#/play/${mode}`);
    const before = await places();
    release();
    await complete(page);
    expect(await places(), mode).toEqual(before);
    await page.unroute(CHUNK);
  }
});

test('chunks that come in the middle of a game do not stop it', async ({ game, page }) => {
  const release = await holdBack(page);
  await openBare(game, '#/play/zen?seed=1');
  await game.click('Start');
  await game.keys('Drop', 'h');
  release();
  await complete(page);
  await expect(page.locator('.chip').first()).toBeVisible();
  await game.keys('Drop');
  await game.expect({ state: 'playing', pieces: 2 });
});

test.describe(() => {
  test.use({ profile: { 'setting.narration': 'on', 'setting.show-kpp': 'on', 'setting.show-apm': 'on', 'setting.show-faults': 'on' } });

  test('the first download has the words for every solo game, in each of its states', async ({ game, page }) => {
    test.slow();
    await holdBack(page);
    const modes = ['marathon', 'sprint', 'ultra', 'dig', 'survival', 'zen', 'classic', 'custom', 'wide', 'ramp', 'arcade', 'endless'];
    await openBare(game, '#/');
    for (const hash of ['#/daily', ...modes.map((mode) => `#/play/${mode}?seed=1`)]) {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await game.expectState('ready');
      const lose = async () => {
        for (let drops = 0; drops < 25; drops++) await game.keys('Drop');
      };
      for (const step of [() => {}, () => game.keys('r'), () => game.wait(3500), () => game.keys('1', '2', '3', '4'), () => game.keys('p'), () => game.keys('p'), lose]) {
        await step();
        expect(await page.content(), hash).not.toContain(MISSING);
      }
    }
  });
});

test('a screen whose chunk is slow says that it is loading, and Back leads to the game', async ({ game, page }) => {
  const release = await holdBack(page);
  await openBare(game, '#/');
  await page.getByRole('link', { name: 'Records' }).click();
  await expect(page.getByRole('status')).toHaveText('Loading…');
  await page.goBack();
  await game.expectState('ready');
  await page.goForward();
  release();
  await expect(game.heading('Records')).toBeVisible();
  await game.frame();
  await expect(game.heading('Records')).toBeFocused();
});

for (const [fault, answer] of [
  ['the connection drops', (route) => route.abort()],
  ['the host has lost it', (route) => route.fulfill({ status: 404, body: 'Not found' })],
  ['the host sends a page', (route) => route.fulfill({ contentType: 'text/html', body: '<p>' })],
]) {
  test(`when ${fault}, a chunk says that it failed, and can be tried again`, async ({ game, page }) => {
    await page.route(CHUNK, answer);
    await openBare(game, '#/lessons');
    await expect(game.alert).toContainText(NOT_LOADED);
    await game.click('Try again');
    await expect(game.alert).toContainText(NOT_LOADED);
    await page.unroute(CHUNK);
    await game.click('Try again');
    await expect(game.heading('Lessons')).toBeVisible();
    await complete(page);
  });
}

test('axe-core finds nothing in a screen that has failed to load', async ({ page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await page.goto('./#/records');
  await expect(page.getByRole('alert')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test.describe(() => {
  test.use({ locale: 'ja-JP' });

  test('a game goes on in Japanese when that comes', async ({ game, page }) => {
    const release = await holdBack(page, /split_japanese/);
    await openBare(game, '#/play/marathon?seed=1');
    await game.click('Start');
    await game.keys('Drop');
    release();
    await expect(game.button('ニューゲーム')).toBeVisible();
    await game.keys('Drop');
    await game.expect({ state: 'playing', pieces: 2 });
  });
});

test('a failure is told before a game, and a screen that waits leads to a game that need not', async ({ game, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await openBare(game, '#/play/versus');
  await page.getByRole('link', { name: 'Marathon' }).click();
  await expect(game.button('Start')).toBeVisible();
  await expect(game.alert).toContainText(NOT_LOADED);
});

test('Try again goes past the copy of a chunk that the browser has cached', async ({ game, page }) => {
  const host = await serve({ '/': DIST });
  host.quirks.spoils = /split_screens/;
  await page.goto(`${host.origin}/#/lessons`);
  await expect(game.alert).toContainText(NOT_LOADED);
  host.quirks.spoils = null;
  await game.click('Try again');
  await expect(game.heading('Lessons')).toBeVisible();
  host.close();
});
