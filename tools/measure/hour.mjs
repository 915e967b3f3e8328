import { button, keysFor, round, spread, visit } from './common.mjs';

const PIECES_A_MINUTE = 300;

/**
 * Runs in the page: lets its clock be moved on, and keeps hold of the game's memory.
 */
function instrument() {
  const scope = /** @type {any} */ (window);
  const [realNow, instantiate] = [performance.now.bind(performance), WebAssembly.instantiateStreaming];
  Object.assign(scope, { skipped: 0, realNow });
  performance.now = () => realNow() + scope.skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    scope.memory ??= made.instance.exports.memory;
    return made;
  };
}

/**
 * Runs in the page: plays pieces 200 ms of game time apart, and returns the real time of each key.
 * @param {string[][]} pieces
 */
async function play(pieces) {
  const scope = /** @type {any} */ (window);
  const [start, costs] = [performance.now(), /** @type {number[]} */ ([])];
  for (const [index, keys] of pieces.entries()) {
    scope.skipped += Math.max(0, start + 200 * index - performance.now());
    for (const code of keys) {
      const before = scope.realNow();
      for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      // The page is updated in a microtask.
      await Promise.resolve();
      costs.push(scope.realNow() - before);
    }
    if (index % 50 === 0) await new Promise(requestAnimationFrame);
  }
  return costs.reduce((sum, cost) => sum + cost) / costs.length;
}

/**
 * An hour of Zen at five pieces a second, on a clock that skips the waits: how much memory grows,
 * what a key and its share of the saves cost early and late, and how long a seek in its replay takes.
 * @param {import('./common.mjs').Page} page
 */
export async function hour(page) {
  await page.addInitScript(instrument);
  await visit(page, '#/play/zen?seed=1');
  await page.keyboard.press('Enter');
  const tools = await page.context().newCDPSession(page);
  const megabytes = async () => {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await tools.send('Runtime.getHeapUsage');
    return (usedSize + embedderHeapUsedSize + (await page.evaluate('memory.buffer.byteLength'))) / 1e6;
  };
  const minute = Array.from({ length: PIECES_A_MINUTE }, (_, piece) => keysFor(piece));
  const resume = () => page.evaluate(() => document.querySelector('[data-state="paused"]') && dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP' })));
  const [before, costs] = [await megabytes(), /** @type {number[]} */ ([])];
  for (let played = 0; played < 60; played++) {
    await resume();
    costs.push(await page.evaluate(play, minute));
  }
  const grown = (await megabytes()) - before;
  const pieces = Number(await page.locator('[data-stat="pieces"]').getAttribute('data-value'));

  await button(page, 'New Game').click();
  await visit(page, '#/records');
  await button(page, 'Watch').click();
  await button(page, 'Pause').click();
  const seeks = await page.getByRole('slider', { name: 'Position' }).evaluate(async (slider) => {
    const [input, times] = [/** @type {HTMLInputElement} */ (slider), /** @type {number[]} */ ([])];
    for (let seek = 0; seek < 100; seek++) {
      const before = performance.now();
      input.value = String(Math.floor((((seek * 37) % 100) / 100) * Number(input.max)));
      input.dispatchEvent(new Event('input'));
      await new Promise((done) => /** @type {any} */ (window).scheduler.postTask(done));
      document.body.getBoundingClientRect();
      times.push(performance.now() - before);
    }
    return times;
  });
  const [early, late] = [costs[5], costs[59]].map((ms) => round(1000 * ms));
  return { pieces, memory_grown_mb: round(grown), key_us: { minute_6: early, minute_60: late }, seek_ms: spread(seeks) };
}
