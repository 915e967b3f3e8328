import { expect, test } from './game.js';

const MODES = ['Sprint', 'Ultra', 'Dig', 'Zen', 'Versus', 'Daily', 'Custom', 'Wide', 'Ramp', 'Arcade', 'Endless', 'Marathon'];
const COUNT_DOWN = ['Sprint', 'Ultra', 'Dig', 'Versus', 'Daily'];

const modeLink = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });
const deal = ({ piece, next }) => piece + next;

test('every mode is one click from More, and starts', async ({ game, page }) => {
  await game.open('#/');
  for (const name of MODES) {
    await test.step(name, async () => {
      await modeLink(page, 'More').click();
      await modeLink(page, name).click();
      await expect(page.locator('.menu [aria-current="true"]')).toHaveText(new RegExp(`^(${name}|More)`));
      await game.keys('r');
      await game.expectState(COUNT_DOWN.includes(name) ? 'countdown' : 'playing');
      await game.wait(1000);
      await game.keys('Drop', 'p');
      const { pieces, rows, stack } = await game.look();
      expect(pieces).toBe(1);
      expect(rows[0]).toHaveLength(name === 'Wide' ? 14 : 10);
      expect(stack.filter((row) => row.includes('X'))).toHaveLength(name === 'Dig' ? 9 : 0);
    });
  }
});

test('a seed fixes the pieces, and without one a restart deals afresh', async ({ game }) => {
  const deals = async (hash) => {
    await game.open(hash);
    const seen = new Set();
    for (let count = 0; count < 4; count++) {
      await game.keys('r');
      seen.add(deal(await game.look()));
    }
    return seen.size;
  };
  expect(await deals('#/play/marathon?seed=5&level=7')).toBe(1);
  await game.expect({ level: 7 });
  expect(await deals('#/play/marathon')).toBeGreaterThan(1);
});

test('Custom is edited, shared as a link, and remembered', async ({ game, page }) => {
  await game.open('#/play/custom');
  await page.getByRole('spinbutton', { name: 'Width' }).fill('6');
  await page.getByRole('spinbutton', { name: 'Height' }).fill('12');
  await page.getByRole('spinbutton', { name: 'Entry delay' }).fill('300');
  await page.getByRole('checkbox', { name: 'Hold' }).uncheck();
  await page.getByRole('combobox', { name: 'Gravity' }).selectOption('Off');
  const link = await game.share();
  expect(link).toBe(page.url());

  const friend = await game.newTab();
  await friend.start(link);
  await friend.wait(2000);
  await friend.keys('Hold');
  await friend.expect({ hold: '', active: { row: 12 } });
  await friend.keys('Drop');
  await friend.expect({ pieces: 1, active: null });
  await friend.wait(300);
  await friend.expect({ active: { row: 12 } });
  await expect(friend.board).toHaveAttribute('data-width', '6');

  await game.open('#/modes');
  await game.reload();
  await expect(modeLink(page, 'Custom')).toHaveAttribute('href', new URL(link).hash);
});

test('the daily Sprint follows the UTC date', async ({ game, page }) => {
  const dealtAt = async (time) => {
    await game.open('#/');
    await page.clock.setSystemTime(new Date(time));
    await game.start('#/daily');
    return deal(await game.look());
  };
  const morning = await dealtAt('2031-03-15T00:00:10Z');
  expect(await dealtAt('2031-03-15T23:59:00Z')).toBe(morning);
  expect(await dealtAt('2031-03-16T00:00:10Z')).not.toBe(morning);
});

test('a Sprint is timed to the millisecond, and split against the personal best', async ({ game, page }) => {
  await game.start('#/play/sprint?target=20&seed=1');
  await game.stackUntil(() => false, { msPerPiece: 101 });
  const { state, pieces, time } = await game.look();
  expect([state, time]).toEqual(['won', 101 * (pieces - 1)]);
  await expect(page.locator('.headline')).toContainText((time / 1000).toFixed(3));

  await game.start('#/play/sprint?target=20&seed=1');
  await game.stackUntil(({ lines }) => lines >= 10);
  await expect(page.locator('.figure', { hasText: 'Split' })).toContainText(/[-−]\d\.\d+/);
});

test('the link to Custom follows its rules', async ({ game, page }) => {
  await game.open('#/play/custom');
  await page.getByRole('spinbutton', { name: 'Width' }).fill('12');
  await modeLink(page, 'More').click();
  await expect(page.getByRole('link', { name: 'Custom' })).toHaveAttribute('href', '#/play/custom?width=12');
});

test('a paused Zen game can be watched, and is still there afterwards', async ({ game }) => {
  await game.start('#/play/zen');
  await game.keys('Drop', 'Drop', 'p');
  await game.click('Watch');
  await expect(game.button('Take over')).toBeVisible();
  await game.open('#/play/zen');
  await game.expect({ state: 'paused', pieces: 2 });
});
