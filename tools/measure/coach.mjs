import { button, round, spread, timeClick, visit } from './common.mjs';

const KEYS = { 'Move left': 'ArrowLeft', 'Move right': 'ArrowRight', 'Rotate right': 'KeyX', 'Rotate left': 'KeyZ', 'Rotate 180': 'KeyA', Hold: 'KeyC' };
const HELD_KEYS = { 'Left to the wall': 'ArrowLeft', 'Right to the wall': 'ArrowRight', 'Soft drop to the bottom': 'ArrowDown' };

/**
 * Plays the hint on show, roughly: a held key is tapped, so some moves go astray as a player's would.
 * @param {import('./common.mjs').Page} page
 */
async function followHint(page) {
  const [taps, holds] = [new Map(Object.entries(KEYS)), new Map(Object.entries(HELD_KEYS))];
  for (const name of await page.locator('.hint .chip').allTextContents()) {
    const key = taps.get(name) ?? holds.get(name);
    for (let tap = 0; key && tap < (holds.has(name) ? (key === 'ArrowDown' ? 20 : 6) : 1); tap++) await page.keyboard.press(key);
  }
  await page.keyboard.press('Space');
}

/**
 * Eleven pieces from shuffled bags.
 * @param {() => number} random
 */
function queue(random) {
  const bag = () => [...'IOTLJSZ'].map((piece) => ({ piece, order: random() })).sort((a, b) => a.order - b.order);
  return [...bag(), ...bag()].slice(0, 11).map(({ piece }) => piece).join('');
}

/**
 * Times from a click to the answer in the page, through the real worker, and the worker's memory.
 * @param {import('./common.mjs').Page} page
 */
export async function coach(page) {
  await Promise.all([page.waitForEvent('worker'), visit(page, '#/play/zen?seed=1')]);
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  const hints = [];
  while (hints.length < 100) {
    hints.push(await timeClick(page, 'Hint', '.hint .chip'));
    await followHint(page);
  }
  await button(page, 'New Game').click();
  await visit(page, '#/records');
  await button(page, 'Watch').click();
  const review = await timeClick(page, 'Review', '[data-grade]');
  const graded = await page.locator('[data-grade]').count();

  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  const clears = [];
  while (clears.length < 100) {
    const pieces = queue(random);
    await visit(page, `#/practice?queue=${pieces}`);
    await page.waitForFunction((pieces) => [...document.querySelectorAll('input')].some((field) => field.value === pieces), pieces);
    clears.push(await timeClick(page, 'Find perfect clears', '[role=status]', 'Solution|no perfect clear|None was'));
  }
  // Skipping at once is the worst case, since the next puzzle has not been made ahead. Ratings run from 600 to 1,950.
  const puzzles = [];
  while (puzzles.length < 100) {
    if (puzzles.length % 10 === 0) {
      await visit(page, '#/puzzles');
      await page.evaluate((rating) => localStorage.setItem('wallkick.profile.progress.rating', `1[1,1:1:${rating}]`), 600 + 15 * puzzles.length);
      await page.reload();
    }
    await page.locator('[data-puzzle]').waitFor();
    puzzles.push(await timeClick(page, 'Next puzzle', '[data-puzzle]'));
  }
  const memory = await page.workers()[0].evaluate('wasm_bindgen().then((made) => made.memory.buffer.byteLength)');
  return {
    first_hint_ms: round(hints[0]),
    hint_ms: spread(hints),
    review: { pieces: graded, ms: round(review) },
    perfect_clear_ms: spread(clears),
    next_puzzle_ms: spread(puzzles),
    worker_mb: round(Number(memory) / 1e6),
  };
}
