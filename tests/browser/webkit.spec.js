import { expect, test } from '@playwright/test';
import { readBoard } from './game.js';
import { misfits } from './misfits.js';
import { DIST, serve } from './server.js';
import { plan } from './stacker.js';
import { launchWebKit } from './webkit.js';

/** WebDriver's codes for the arrows are private-use characters. */
const KEYS = { Left: '\uE012', Right: '\uE014', Rotate: 'x', 'Rotate left': 'z', 'Rotate 180': 'a', Drop: ' ' };

test('WebKit plays a game, reviews it, and finds it in Records', async () => {
  test.skip(process.platform !== 'linux', 'WebKitGTK’s driver is for Linux');
  test.slow();
  const host = await serve({ '/game/': DIST });
  const webkit = await launchWebKit();
  try {
    const count = (selector) => webkit.evaluate((selector) => document.querySelectorAll(selector).length, selector);
    const look = () => webkit.evaluate(`() => (${readBoard})(document.querySelector('[data-board="player"]'))`);
    const click = (name) => expect(() => webkit.click(name)).toPass({ timeout: 15_000 });

    await webkit.goto(`${host.origin}/game/#/play/marathon?seed=1`);
    await click('Start');
    await expect.poll(async () => (await look()).state).toBe('playing');
    expect(await webkit.evaluate(misfits)).toEqual([]);
    for (let seen = await look(); seen.state === 'playing'; seen = await look()) {
      for (const move of [...(seen.lines < 2 ? plan(seen) : []), 'Drop']) await webkit.press(KEYS[move]);
    }
    const { state, lines, pieces, score } = await look();
    expect([state, lines >= 2]).toEqual(['over', true]);

    await expect.poll(() => webkit.evaluate(() => document.getAnimations().filter((it) => it.playState === 'running').length)).toBe(0);
    expect(await webkit.evaluate(misfits)).toEqual([]);
    await click('Review');
    await expect.poll(() => count('[data-grade]'), { timeout: 60_000 }).toBeGreaterThanOrEqual(pieces - 1);
    expect(await webkit.evaluate(misfits)).toEqual([]);

    await click('Records');
    await webkit.reload();
    await expect.poll(() => count('[data-record]')).toBe(1);
    expect(await webkit.evaluate(() => document.querySelector('[data-record]').textContent)).toContain(score.toLocaleString('en'));
  } finally {
    host.close();
    await webkit.close();
  }
});
