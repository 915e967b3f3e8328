import { readFile } from 'node:fs/promises';
import { button, round, spread, visit } from './common.mjs';

/**
 * Milliseconds from a click until the board has changed, and until the old ranked moves have gone and new ones show.
 * @param {Element} target
 * @returns {Promise<number[]>}
 */
function timeStep(target) {
  return new Promise((done) => {
    const old = document.querySelector('[data-candidate]');
    const start = performance.now();
    let stepped = 0;
    const observer = new MutationObserver((changes) => {
      const board = document.querySelector('[data-board="player"]');
      if (changes.some((change) => board?.contains(change.target))) stepped ||= performance.now() - start;
      if ([null, old].includes(document.querySelector('[data-candidate]'))) return;
      observer.disconnect();
      done([stepped, performance.now() - start]);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    target.dispatchEvent(new MouseEvent('click'));
  });
}

/**
 * Steps through the TETR.IO match in `WALLKICK_MATCH`, at all stages of the last piece's search.
 * @param {import('./common.mjs').Page} page
 */
export async function ranking(page) {
  const buffer = await readFile(process.env.WALLKICK_MATCH ?? new URL('../../tests/data/match.ttrm', import.meta.url));
  await visit(page, '#/analyse');
  await page.locator('[type="file"]').first().setInputFiles({ name: 'match.ttrm', mimeType: 'text/plain', buffer });
  /** @type {number[][]} */
  const times = [];
  while (times.length < 100) {
    // To and fro over twenty pieces, so the first round must have more.
    const name = times.length > 0 && Math.floor((times.length - 1) / 20) % 2 ? 'Previous piece' : 'Next piece';
    times.push(await button(page, name).evaluate(timeStep));
    await page.waitForTimeout((times.length * 37) % 500);
  }
  return { first_ms: round(times[0][1]), step_ms: spread(times.map(([step]) => step)), ranked_ms: spread(times.map(([, ranked]) => ranked)) };
}
