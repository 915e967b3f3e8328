// A real browser with a real profile, killed with no warning. Chromium writes localStorage to disk up to a minute late.
import { once } from 'node:events';
import { chromium, expect, test } from '@playwright/test';
import { chromiumOptions } from '../../tools/browsers.mjs';
import { Game } from './game.js';

async function launch(baseURL) {
  const profile = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), baseURL, serviceWorkers: 'block' });
  const game = new Game(await context.newPage());
  await game.page.goto('./#/');
  await expect(game.board).toBeVisible();
  const kill = async () => {
    const closed = once(context, 'close');
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    // The browser's own process is the one that writes to the disk, and the others end with it.
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
  return { game, context, kill };
}

test('a killed browser keeps a game to within five seconds, a setting, and the end of a game', async ({ baseURL }) => {
  test.slow();
  const first = await launch(baseURL);
  await first.game.keys('r', 'Drop');
  await expect.poll(async () => (await first.game.look()).time, { timeout: 40_000 }).toBeGreaterThan(15_000);
  const before = await first.game.look();
  await first.kill();

  const second = await launch(baseURL);
  await second.game.expectState('paused');
  await expect.poll(async () => (await second.game.look()).time).toBeGreaterThan(before.time - 5000);
  await second.game.keys('p');
  await second.game.topOut();
  await second.game.expectFiled(1);
  await second.game.page.goto('./#/settings');
  await second.game.page.getByRole('spinbutton', { name: 'DAS: delay' }).fill('83');
  await second.game.page.waitForTimeout(1000);
  await second.kill();

  const { game, context } = await launch(baseURL);
  await game.page.goto('./#/settings');
  await expect(game.page.getByRole('spinbutton', { name: 'DAS: delay' })).toHaveValue('83');
  await game.page.goto('./#/');
  await game.expectState('ready');
  await game.expectFiled(1);
  await context.close();
});
