import { expect, fixture, replayLink, test } from './game.js';

const code = (await fixture('browser-replay.txt')).trim();
const ending = JSON.parse(await fixture('browser-replay.json'));

const slider = (game) => game.page.getByRole('slider', { name: 'Position' });
const setSpeed = (game, speed) => game.page.getByRole('combobox', { name: 'Speed' }).selectOption(speed);

async function seek(game, fraction) {
  await slider(game).fill(String(Math.round(fraction * (await slider(game).getAttribute('max')))));
}

async function watchToEnd(game) {
  while ((await game.look()).state === 'playing') await game.wait(1400);
}

test('a game recorded in a browser still plays to the same end', async ({ game }) => {
  await game.open(`#/replay/${code}`);
  await game.expectState('playing');
  await watchToEnd(game);
  await game.expect(ending);
});

test('five minutes of play end the same way however they are watched', async ({ game, page }) => {
  await game.start('#/play/custom?goal=seconds&target=300&seed=4');
  await game.holdKey('Left', 190);
  await game.keys('Drop');
  await game.stackUntil(() => false, { msPerPiece: 14_000 });
  await expect(game.heading('Time’s up!')).toBeVisible();
  const { rows, score, time } = await game.look();
  expect(time).toBe(300_000);
  const link = await game.share();

  await game.open('#/settings');
  await page.getByRole('spinbutton', { name: 'DAS: delay' }).fill('20');
  await page.getByRole('spinbutton', { name: 'ARR' }).fill('0');
  await game.open(link);
  await setSpeed(game, '8×');
  await watchToEnd(game);
  await game.expect({ rows, score, time });
  await game.click('Resume');
  await game.expect({ pieces: 0 });
  await watchToEnd(game);
  await game.expect({ rows, score, time });

  await seek(game, 0);
  await game.expect({ time: 0, stack: [] });
  await seek(game, 1);
  await game.expect({ rows, score, time });
  await seek(game, 0.5);
  await game.expect({ time: 150_000 });
  await game.click('Resume');
  await watchToEnd(game);
  await game.expect({ rows, score, time });
});

test('a replay pauses, changes speed, and steps by piece both ways', async ({ game }) => {
  await game.open(`#/replay/${code}`);
  for (const [speed, played] of [['0.25×', 250], ['2×', 2000]]) {
    await seek(game, 0);
    await setSpeed(game, speed);
    await game.wait(1000);
    await game.expect({ time: played });
  }
  await game.click('Pause');
  await game.wait(1000);
  await game.expect({ state: 'paused', time: 2000 });

  await game.click('Next piece');
  const before = await game.look();
  await game.click('Next piece');
  await game.keys('Right');
  await game.expect({ pieces: before.pieces + 2 });
  await game.keys('Left');
  await game.click('Previous piece');
  await game.expect(before);
});

test('a link to a moment opens the replay stopped there', async ({ game }) => {
  await game.open(`#/replay/${code}`);
  await seek(game, 0.5);
  await game.click('Share');
  await game.click('Link to this moment');
  const { rows, time } = await game.look();
  expect(time).toBeGreaterThan(0);

  const friend = await game.newTab();
  await friend.open(await game.field('Link').inputValue());
  await friend.wait(1000);
  await friend.expect({ state: 'paused', rows, time });
});

test('the review of a race has a bar for each piece, and leads to the slowest', async ({ game, page }) => {
  await game.start('#/play/sprint?target=20');
  await game.stackUntil(({ pieces }) => pieces === 5, { msPerPiece: 100 });
  await game.wait(1000);
  await game.stackUntil(() => false, { msPerPiece: 100 });
  const { pieces } = await game.look();
  await game.click('Review');
  await expect(page.getByRole('img', { name: 'Time for each piece' }).locator('i')).toHaveCount(pieces);
  const slowest = page.getByRole('group', { name: 'Slowest pieces' }).getByRole('button');
  await slowest.filter({ hasText: /^Piece 6\b/ }).click();
  await game.expect({ pieces: 5 });
});

test('a replay is copied as a link, saved as a file, and opened from either', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { rows } = await game.lose('#/play/marathon');
  const link = await game.share();
  await expect(game.field('Link')).not.toBeEditable();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const file = await game.download('Save file');

  const ways = [() => game.upload('Choose files', `\ufeff${file.replace(/.{40}/g, '$&\r\n')}`), () => game.type('Or paste a link or a code', ` ${link} `)];
  for (const openIt of ways) {
    await game.open('#/replay');
    await openIt();
    await game.expectState('playing');
    await watchToEnd(game);
    await game.expect({ rows });
    expect(page.url()).toBe(link);
  }
});

test('a cut, altered, newer or oversized replay is refused, and changes nothing', async ({ game, page }) => {
  const withByte = (index, change) => {
    const bytes = Buffer.from(code, 'base64url');
    bytes[index] = change(bytes[index]);
    return bytes.toString('base64url');
  };
  const codes = [
    [code.slice(0, -20), 'cut short'],
    [withByte(60, (byte) => byte ^ 1), 'altered'],
    [withByte(2, () => 9), 'newer version of Wallkick (format 9)'],
  ];
  await game.start('#/play/marathon');
  await game.keys('Drop', 'p');
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [bad, cause] of codes) {
    await game.open(`#/replay/${bad}`);
    await expect(game.alert).toContainText(cause);
  }
  await game.open('#/replay');
  for (const [bad, cause] of [...codes, [code.padEnd(8_000_001, 'A'), 'too large']]) {
    await game.upload('Choose files', bad);
    await expect(game.alert.last()).toContainText(cause);
  }
  expect(await stored()).toEqual(before);
});

test('a replay says how its game ended, against which bot, with its marks, and names its keys', async ({ game, page }) => {
  const panel = page.locator('.panel');
  await game.lose('#/play/dig');
  await game.click('Watch');
  await expect(panel).toContainText('Game Over');
  await game.open(await replayLink('v1/replay-match.txt'));
  await expect(panel).toContainText(/Player wins · Player 2 · Bot 1.*bot level 3/);
  await game.open(await replayLink('v1/replay-solo.txt'));
  await expect(panel).toContainText(/Finished!.*paused · chosen seed.*Space plays or pauses, ← → step by piece/);
});
