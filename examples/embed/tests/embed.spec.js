import { expect, test } from '@playwright/test';

/** `all` does not wait, and the games mount some time after the page has loaded. */
async function games(page) {
  const mounted = page.locator('.wallkick.embedded');
  await expect(mounted).toHaveCount(2);
  return mounted.all();
}
const board = (game) => game.locator('[data-board="player"]');
const expectState = (game, state) => expect(board(game)).toHaveAttribute('data-state', state);
const expectPieces = (game, count) => expect(game.locator('[data-stat="pieces"]')).toHaveAttribute('data-value', `${count}`);

async function start(game) {
  await game.getByRole('button', { name: 'New Game' }).first().click();
  await expectState(game, 'playing');
}

let errors;

test.beforeEach(async ({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto('#chapter-two');
  await expect(page.locator('[data-board="player"]')).toHaveCount(2);
});

test.afterEach(() => expect(errors).toEqual([]));

test('each game is 14 by 20 and brings its own styles', async ({ page }) => {
  for (const game of await games(page)) {
    await start(game);
    const cells = board(game).locator('[data-cell]');
    await expect(cells).toHaveCount(14 * (20 + 3));
    const [first, endOfRow, nextRow] = await Promise.all([0, 13, 14].map((index) => cells.nth(index).boundingBox()));
    expect(first.width).toBeGreaterThan(8);
    expect(endOfRow.y).toBe(first.y);
    expect(nextRow.x).toBe(first.x);
    expect(nextRow.y).toBeGreaterThan(first.y);
    const paint = (selector) =>
      board(game).evaluate((board, selector) => getComputedStyle(board.querySelector(selector)).background, selector);
    expect(await paint('[data-cell$="active"]')).not.toBe(await paint('[data-cell=""]'));
  }
});

test('the games are independent, and keys go to the one with focus', async ({ page }) => {
  const [left, right] = await games(page);
  await start(left);
  await page.keyboard.press('Space');
  await expectPieces(left, 1);
  await expectState(right, 'ready');

  await start(right);
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await expectPieces(right, 2);
  await expectPieces(left, 1);
  await expectState(left, 'paused');
});

test('the keys still play after a click on Start, which goes with its card', async ({ page }) => {
  const [left] = await games(page);
  await left.getByRole('button', { name: 'Start' }).click();
  await expect(board(left)).toBeFocused();
  await page.keyboard.press('Space');
  await expectPieces(left, 1);
  await expectState(left, 'playing');
});

test('keys stay with the host while it has the focus', async ({ page }) => {
  const [left, right] = await games(page);
  await page.keyboard.press('Enter');
  await start(left);
  const field = page.getByLabel('Who is next?');
  await field.pressSequentially('rex cap');
  await expect(field).toHaveValue('rex cap');
  await expectState(left, 'paused');
  await expectPieces(left, 0);
  await expectState(right, 'ready');
});

test("the host's address, title, storage and styles are left alone", async ({ page, baseURL }) => {
  await start((await games(page))[0]);
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(`${baseURL}#chapter-two`);
  await expect(page).toHaveTitle('The break room');
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);

  const { withGames, without } = await page.evaluate(() => {
    const own = [document.documentElement, document.body, ...document.querySelectorAll('body > :is(h1, p, label), body > label > input')];
    const looks = () =>
      own.flatMap((element) =>
        [...element.computedStyleMap()]
          // A registered property exists on the whole page, so it must carry the game's name.
          .filter(([property]) => !property.startsWith('--wallkick-'))
          .map(([property, value]) => `${element.tagName} ${property}: ${value}`),
      );
    const withGames = looks();
    for (const sheet of document.styleSheets) sheet.disabled = sheet.ownerNode.textContent.includes('.wallkick');
    return { withGames, without: looks() };
  });
  expect(withGames).toEqual(without);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(253, 246, 227)');
});

test('a gamepad, which an embedded game does not read, is not in its instructions', async ({ page }) => {
  await page.addInitScript(() => (navigator.getGamepads = () => [{ connected: true, mapping: 'standard', buttons: [], axes: [] }]));
  await page.reload();
  const [game] = await games(page);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await expect(game).toContainText('drop with Space. Enter starts.');
});
