import { setTimeout as sleep } from 'node:timers/promises';
import { keysFor, round, visit } from './common.mjs';

const PIECES = 50;
const FRAME_MS = 1000 / 60;

/**
 * Frames missed in ten seconds at five pieces a second, with the CPU slowed four times.
 * @param {import('./common.mjs').Page} page
 */
export async function frames(page) {
  const tools = await page.context().newCDPSession(page);
  const run = async (/** @type {string} */ hash, /** @type {string[]} */ afterEachPiece) => {
    await visit(page, hash);
    await page.keyboard.press('KeyR');
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const play = async (/** @type {number} */ pieces) => {
      for (let piece = 0, began = Date.now(); piece < pieces; piece++) {
        for (const key of [...keysFor(piece), ...afterEachPiece]) await page.keyboard.press(key, { delay: 10 });
        await sleep(Math.max(0, began + 200 * (piece + 1) - Date.now()));
      }
    };
    // The first run of each function compiles it.
    await play(10);
    const gaps = page.evaluate(async (ms) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times[times.length - 1] < times[0] + ms) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    }, 200 * PIECES);
    await play(PIECES);
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const missed = (await gaps).reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0);
    return { frames: (await gaps).length, missed, longest_ms: round(Math.max(...(await gaps))) };
  };
  return {
    level_1: await run('#/play/zen?seed=1', []),
    level_20: await run('#/play/custom?seed=1&level=20&top-out=wipe', []),
    with_hints: await run('#/play/zen?seed=1', ['KeyH']),
  };
}
