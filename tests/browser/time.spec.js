import { expect, test } from './game.js';

for (const hertz of [30, 60, 120, 144]) {
  test(`5.5 s at ${hertz} Hz is five rows`, async ({ game, page }) => {
    await page.addInitScript((hertz) => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), Math.round(1000 / hertz));
    }, hertz);
    await game.start('#/play/marathon?seed=1');
    await page.clock.runFor(5500);
    await game.expect({ time: 5500, active: { row: 15 } });
    await expect(page.locator('[data-stat="time"]')).toHaveText('0:05');
  });
}

test('on the real clock a piece falls by itself, a row a second', async ({ page }) => {
  await page.goto('./#/play/marathon?seed=1');
  await page.getByRole('button', { name: 'Start' }).click();
  const fallen = await page.waitForFunction(() => {
    // A busy machine may stall the page, which pauses the game.
    if (document.querySelector('[data-state="paused"]')) document.querySelector('.pause').click();
    const time = Number(document.querySelector('[data-stat="time"]').dataset.value);
    const cell = [...document.querySelectorAll('[data-cell]')].findLastIndex(({ dataset }) => dataset.cell.endsWith('active'));
    return time > 1000 && { time, rows: Math.floor(cell / 10) - 3 };
  });
  const { time, rows } = await fallen.jsonValue();
  expect(rows).toBe(Math.floor(time / 1000));
});

test('nothing moves during a pause', async ({ game }) => {
  await game.start('#/play/marathon?seed=1');
  await game.wait(1200);
  const before = await game.look();
  await game.keys('p', 'Left', 'x', 'c');
  await game.wait(5000);
  await game.keys('p');
  expect(await game.look()).toEqual(before);
});

test('a tab hidden just after a clear is paused, and plays on', async ({ game, page }) => {
  await game.start('#/play/marathon?seed=1');
  await game.stackUntil(({ lines }) => lines > 0);
  const before = await game.look();
  await game.setHidden(true);
  await page.clock.fastForward(30_000);
  await game.setHidden(false);
  await game.expect({ ...before, state: 'paused' });

  await game.keys('p');
  await game.wait(1000);
  await game.expect({ state: 'playing', time: before.time + 1000, active: { row: before.active.row - 1 } });
});

test('a stalled page pauses, and the stall is not played', async ({ game, page }) => {
  await game.start('#/play/marathon?seed=1');
  const before = await game.look();
  await page.clock.fastForward(10_000);
  await game.expect({ ...before, state: 'paused' });
});
