import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { round, visit } from './common.mjs';

/**
 * Seconds from choosing every file in the folder `WALLKICK_MATCHES` until their games are kept, until Insights has a
 * sentence, and until every board has its review.
 * @param {import('./common.mjs').Page} page
 */
export async function batch(page) {
  const folder = process.env.WALLKICK_MATCHES;
  if (!folder) return 'needs a folder of games in WALLKICK_MATCHES';
  const files = (await readdir(folder)).map((name) => join(folder, name));
  await visit(page, '#/analyse');
  const start = performance.now();
  const seconds = () => round((performance.now() - start) / 1000);
  await page.locator('[type="file"]').first().setInputFiles(files);
  const summary = await page.locator('main [role="status"]', { hasText: 'Kept' }).textContent({ timeout: 0 });
  const kept = seconds();
  await page.getByRole('link', { name: 'Insights' }).click();
  const sentence = page.locator('.insights [data-insight]').first();
  // When every match is between the same two people, Insights first asks which is the player.
  const name = page.getByRole('group', { name: 'Your names' }).getByRole('button').first();
  await sentence.or(name).first().waitFor();
  if (await name.isVisible()) await name.click();
  await sentence.waitFor();
  const insights = seconds();
  const boards = await page.locator('progress').getAttribute('max');
  await page.waitForFunction(() => !document.querySelector('progress'), null, { timeout: 0, polling: 200 });
  return { summary, boards: Number(boards), kept_s: kept, insights_s: insights, reviewed_s: seconds() };
}
