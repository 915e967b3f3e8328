/** @typedef {import('playwright-core').Page} Page */

/** @param {number} value */
export const round = (value) => Math.round(value * 10) / 10;

/** @param {number[]} values */
export function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => round(sorted[Math.ceil(sorted.length * share) - 1]);
  return { median: at(0.5), p95: at(0.95), most: at(1) };
}

/**
 * @param {Page} page
 * @param {string} hash
 */
export async function visit(page, hash) {
  await page.goto(`/${hash}`);
  await page.locator('main h1').first().waitFor({ state: 'attached' });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/**
 * Milliseconds from a click on a button until the page holds something that matches a selector, and
 * has text that matches a pattern.
 * @param {Page} page
 * @param {string} name
 * @param {string} selector
 * @param {string} [pattern]
 */
export function timeClick(page, name, selector, pattern = '') {
  return button(page, name).evaluate(
    (target, [selector, pattern]) =>
      new Promise((/** @type {(ms: number) => void} */ done) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (![...document.querySelectorAll(selector)].some((found) => found.textContent?.match(pattern))) return;
          observer.disconnect();
          done(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        target.dispatchEvent(new MouseEvent('click'));
      }),
    [selector, pattern],
  );
}

/**
 * The keys for a piece: about three moves and turns, and a hard drop.
 * @param {number} piece
 */
export function keysFor(piece) {
  const shifts = Array(1 + (piece % 4)).fill(piece % 2 ? 'ArrowLeft' : 'ArrowRight');
  return [...(piece % 3 ? ['KeyX'] : []), ...shifts, 'Space'];
}
