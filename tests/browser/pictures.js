// Takes the README's pictures and the link preview from the built site: node tests/browser/pictures.js
import { chromium } from 'playwright-core';
import { Game, START_TIME, finishAnimations } from './game.js';
import { DIST, serve } from './server.js';
import { chromiumOptions } from '../../tools/browsers.mjs';

const ZEN = '#/play/zen?seed=11';

const host = await serve({ '/': DIST });
const browser = await chromium.launch(chromiumOptions());

/** @param {import('playwright-core').BrowserContextOptions} options */
async function open(options) {
  const context = await browser.newContext({ baseURL: host.origin, colorScheme: 'dark', locale: 'en', ...options });
  await context.clock.pauseAt(START_TIME);
  return new Game(await context.newPage());
}

/** @param {Game} game */
async function followHint(game) {
  await game.keys('h');
  await game.page.locator('.hint .chip').first().waitFor({ state: 'attached' });
  await game.followKeys();
}

/**
 * Plays until a T-spin double on a stack worth looking at, and stops while its sparks fly.
 * @param {Game} game
 */
async function playToSpin(game) {
  await game.start(ZEN);
  for (let isDone = false; !isDone; ) {
    const before = await game.look();
    await followHint(game);
    const after = await game.look();
    isDone = after.pieces > 24 && after.lines === before.lines + 2 && after.stack.filter((row) => /\w{4}/.test(row)).length >= 7;
  }
  await game.wait(150);
  await game.page.evaluate(finishAnimations);
}

/** The words of a clear are hidden by the end of their animation. */
const style = '.names { visibility: visible !important }';

try {
  const desktop = await open({ viewport: { width: 1200, height: 760 }, deviceScaleFactor: 1.25 });
  await playToSpin(desktop);
  await desktop.page.screenshot({ path: 'docs/pictures/play.png', style });

  const card = await open({ viewport: { width: 1200, height: 630 } });
  await playToSpin(card);
  await card.page.screenshot({ path: 'site/link-preview.jpg', quality: 88, style });

  const review = await open({ viewport: { width: 1120, height: 800 }, colorScheme: 'light' });
  await review.start('#/play/sprint?target=20&seed=3');
  await review.stackUntil(({ pieces }) => pieces >= 16, { msPerPiece: 600 });
  await review.keys('Left', 'Drop');
  await review.stackUntil(() => false, { msPerPiece: 600 });
  await review.page.evaluate(finishAnimations);
  await review.click('Review');
  await review.button('Next mistake').waitFor();
  await review.frame();
  await review.page.screenshot({ path: 'docs/pictures/review.png' });

  const phone = await open({ viewport: { width: 390, height: 800 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });
  await phone.start(ZEN);
  for (let piece = 0; piece < 20; piece++) await followHint(phone);
  await phone.wait(4000);
  await phone.page.screenshot({ path: 'docs/pictures/phone.png', animations: 'disabled' });
} finally {
  await browser.close();
  host.close();
}
