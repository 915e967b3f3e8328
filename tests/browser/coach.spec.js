import { expect, position, replayLink, test } from './game.js';
import { times } from './stacker.js';

const THINKING = { timeout: 30_000 };

/** Follows the hint on show, and checks that the piece ends up where it was drawn. */
async function followHint(game) {
  await expect(game.heading('Hint')).toBeVisible(THINKING);
  const cells = () => game.board.locator('[data-cell]').evaluateAll((all) => all.map((cell) => cell.dataset.cell));
  const [before, { lines, pieces }] = [await cells(), await game.look()];
  await game.followKeys();
  await game.expect({ pieces: pieces + 1, hint: null });
  const locked = (cells) => cells.map((cell) => (/^.( hint)?$/.test(cell) ? cell[0] : '.')).join('');
  if ((await game.look()).lines === lines) expect(locked(await cells())).toBe(locked(before));
}

test('a hint shows a placement and keys that reach it, in Practice and Zen', async ({ game }) => {
  await game.open(position('SIOSZO', ...times(4, 'XXXXXXXXX.')));
  await game.click('Hint');
  await expect(game.text('Hold first, then place the I.')).toBeVisible(THINKING);
  await followHint(game);
  await game.expect({ lines: 4 });

  await game.start('#/play/zen?seed=1');
  await game.keys('h');
  await expect(game.text('Then')).toBeVisible(THINKING);
  await followHint(game);
});

test('a game is reviewed, and a mistake practised', async ({ game, page }) => {
  const { pieces } = await game.lose('#/play/marathon?seed=1');
  await game.click('Review');
  await expect(page.locator('[data-grade]')).toHaveCount(pieces, THINKING);
  await expect(page.locator('.accuracy')).toHaveText(/Accuracy\d+\.\d%/);
  await page.locator('[data-grade="mistake"], [data-grade="blunder"]').first().click({ force: true });
  await expect(page.getByText(/^Piece \d+: (Mistake|Blunder)$/)).toBeVisible();
  await expect(page.getByRole('listitem').getByText('Better', { exact: true })).toBeVisible();
  await page.locator('[data-grade]').nth(3).click({ force: true });
  await game.expect({ pieces: 3 });

  await game.click('Practise my mistakes');
  await game.click('Next position');
  await expect(page.getByText(/^Mistake 2 of/)).toBeVisible();
  await game.keys('Drop');
  await expect(page.getByText('There is a better move.')).toBeVisible(THINKING);
  await game.click('Try again');
  await game.keys('h');
  await followHint(game);
  await expect(game.text('Yes, that is a good move.')).toBeVisible(THINKING);
  await game.click('Back to the analysis');
  await expect(page.locator('[data-grade]')).toHaveCount(pieces);
});

test('Next position goes on to the next mistake of a game that has several', async ({ game, page }) => {
  await game.open(await replayLink());
  await game.click('Review');
  await game.button('Practise my mistakes').click(THINKING);
  await game.click('Next position');
  await expect(page.getByText(/^Mistake 2 of/)).toBeVisible();
});

test('a perfect clear is found, stepped through and played', async ({ game, page }) => {
  await game.open(position('OOSZSZ', ...times(2, 'XXXX....XX')));
  await game.click('Find perfect clears');
  await expect(page.getByText(/^Solution 1 of \d+, piece 1 of 2$/)).toBeVisible(THINKING);
  await game.click('Next piece');
  await game.expect({ stack: times(2, expect.stringContaining('OO')) });
  await game.click('Previous piece');
  await game.keys('Right');
  for (let piece = 0; piece < 2; piece++) {
    const { hint, active } = await game.look();
    const columns = hint.columns[0] - active.columns[0];
    await game.keys(...times(Math.abs(columns), columns < 0 ? 'Left' : 'Right'), 'Drop');
  }
  await game.expect({ lines: 2, stack: [] });
});

test('a pattern has a chance of a perfect clear', async ({ game, page }) => {
  // Only an I fits, and with hold it may be either of the two pieces: 12 of 7 x 6 queues.
  await game.open(position('*p2', 'XXX....XXX'));
  await game.click('Chance');
  await expect(page.getByText('28.57%: 12 of 42 queues')).toBeVisible(THINKING);
});

test('a Versus match is played to its end, and its replay agrees', async ({ game, page }) => {
  await game.open('#/play/versus?seed=1');
  await page.getByRole('spinbutton', { name: 'Bot speed' }).fill('3');
  await game.click('Start');
  const botMoves = async () => {
    await game.wait(500);
    return (await game.look('opponent')).stack.length;
  };
  await expect.poll(botMoves, { intervals: [50], ...THINKING }).toBeGreaterThan(1);
  await game.keys(...times(16, 'Drop'));
  await game.wait(100);
  await expect(game.text('Round lost')).toBeVisible();
  await game.topOut(async () => {
    await game.wait(400);
    await game.keys('Drop', 'Drop', 'Drop');
  });
  await expect(page.locator('.headline')).toHaveText('0 – 2');
  const [ours, theirs] = [await game.look(), await game.look('opponent')];

  await game.click('Watch');
  await game.expectState('playing');
  await game.wait(30_000);
  await game.expect(ours);
  expect((await game.look('opponent')).rows).toEqual(theirs.rows);
});

test('the coach says when it does not cover the rules', async ({ game }) => {
  await game.lose('#/play/wide');
  await game.click('Review');
  await expect(game.alert).toContainText('The coach only covers boards 10 columns wide.');
  await game.expectState('over');
});

for (const file of ['wallkick-worker_loader.js', 'wallkick-worker.js', 'wallkick-worker_bg.wasm']) {
  test(`without ${file} the game goes on and says so, and the coach can be tried again`, async ({ game, context }) => {
    await context.route(`**/${file}*`, (route) => route.fulfill({ status: 404 }));
    await game.start('#/play/zen?seed=1');
    await game.keys('h');
    await expect(game.alert).toContainText('has failed');
    await expect(game.text('Thinking…')).toBeHidden();
    await game.keys('Drop');
    await game.expect({ state: 'playing', pieces: 1 });

    await context.unrouteAll();
    await game.keys('h');
    await followHint(game);
  });
}

test('a worker from another build is refused', async ({ game, context }) => {
  await context.route('**/wallkick-worker_bg.wasm', async (route) => {
    const response = await route.fetch();
    const module = (await response.body()).toString('latin1');
    const other = module.replace(/wallkick [0-9a-f]{16}/, `wallkick ${'0'.repeat(16)}`);
    await route.fulfill({ response, body: Buffer.from(other, 'latin1') });
  });
  await game.start('#/play/zen?seed=1');
  await game.keys('h');
  await expect(game.alert).toContainText('has failed');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a review works offline, though the coach was never used online', async ({ game, page, context }) => {
    await game.open('#/');
    await page.clock.resume();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await game.open(await replayLink());
    await game.reload();
    await game.click('Review');
    await expect(page.locator('[data-grade]')).toHaveCount(44, THINKING);
  });
});
