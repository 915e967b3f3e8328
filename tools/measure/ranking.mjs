import { readFile } from 'node:fs/promises';
import { button, spread, timeClick, visit } from './common.mjs';

/**
 * Steps through the TETR.IO match in `WALLKICK_MATCH`, each time while the last piece's ranking is still deepening.
 * Times from the click until the board has moved, and until the first ranked moves show.
 * @param {import('./common.mjs').Page} page
 */
export async function ranking(page) {
  const buffer = await readFile(process.env.WALLKICK_MATCH ?? new URL('../../tests/data/match.ttrm', import.meta.url));
  await visit(page, '#/replay');
  await page.locator('[type="file"]').first().setInputFiles({ name: 'match.ttrm', mimeType: 'text/plain', buffer });
  await button(page, 'Next piece').waitFor();
  const [steps, ranks] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  const first = await timeClick(page, 'Next piece', '[data-candidate]');
  while (ranks.length < 100) {
    // To and fro over twenty pieces, which any round has.
    const name = Math.floor(ranks.length / 10) % 2 ? 'Previous piece' : 'Next piece';
    await page.waitForTimeout((ranks.length * 37) % 500);
    steps.push(await timeClick(page, name, '[data-board]'));
    await page.waitForTimeout((ranks.length * 53) % 500);
    ranks.push(await timeClick(page, name, '[data-candidate]'));
  }
  return { first_ms: Math.round(first), step_ms: spread(steps), ranked_ms: spread(ranks) };
}
