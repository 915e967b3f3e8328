import { expect, test } from '@playwright/test';
import { launchFirefox } from './firefox.js';
import { DIST, serve } from './server.js';

test('Firefox plays a game to Game Over, and then loads offline', async () => {
  test.slow();
  const host = await serve({ '/game/': DIST });
  host.headers['cache-control'] = 'no-store';
  const firefox = await launchFirefox();
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const read = (selector, name) => page.$eval(selector, (element, name) => element.getAttribute(name), name);
    const state = () => read('[data-board="player"]', 'data-state');

    await page.goto(`${host.origin}/game/#/play/marathon?seed=1`);
    await page.waitForSelector('[data-board="player"]');
    const beforeTheOfflineCopy = host.requests.join().split('sw.js')[0];
    expect(beforeTheOfflineCopy.match(/_bg\.wasm/g), 'the preload is used').toHaveLength(1);
    await page.keyboard.press('r');
    await expect.poll(state).toBe('playing');
    for (const key of ['ArrowLeft', 'ArrowUp', 'c', 'ArrowRight', 'z']) await page.keyboard.press(key);
    await expect.poll(() => read('[data-hold]', 'data-hold')).toMatch(/^[IOTLJSZ]$/);
    for (let drops = 0; drops < 40 && (await state()) === 'playing'; drops++) await page.keyboard.press(' ', { delay: 50 });

    await expect.poll(state).toBe('over');
    await expect.poll(() => page.evaluate(() => document.body.innerText)).toMatch(/Game Over/i);
    expect(Number(await read('[data-stat="pieces"]', 'data-value'))).toBeGreaterThan(5);
    expect(errors).toEqual([]);

    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    host.close();
    await page.reload();
    await page.waitForSelector('[data-board="player"]');
  } finally {
    host.close();
    await firefox.close();
  }
});
