import { readFile } from 'node:fs/promises';
import { button, spread, visit } from './common.mjs';

const GAMES = 10_000;

/**
 * How long the records screen takes to be laid out with 10,000 games: by a link within the page, and
 * on a fresh load, counted from when the page mounts.
 * @param {import('./common.mjs').Page} page
 */
export async function records(page) {
  await visit(page, '#/play/marathon');
  await page.keyboard.press('Enter');
  while (await page.locator('[data-state="playing"]').count()) await page.keyboard.press('Space');
  await visit(page, '#/records');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const file = JSON.parse(await readFile(await download.path(), 'utf8'));
  const [game] = file.games;
  file.games = Array.from({ length: GAMES }, (_, index) => ({ ...game, date: game.date - 60_000 * index }));
  await page.setInputFiles('input[type=file]', { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await page.getByText(`New games: ${(GAMES - 1).toLocaleString('en')}`).waitFor();
  // A read waits for the import's write.
  await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('main') && !performance.getEntriesByName('mounted').length) performance.mark('mounted');
      if (document.querySelector('[data-record]')?.getBoundingClientRect()) performance.mark('listed');
    }).observe(document, { subtree: true, childList: true });
  });
  const fresh = [];
  const linked = [];
  const since = (/** @type {string} */ mark) =>
    page.evaluate((mark) => performance.measure('open', { start: mark, end: performance.getEntriesByName('listed')[0].startTime }).duration, mark);
  for (let run = 0; run < 7; run++) {
    await page.reload();
    await page.locator('[data-record]').first().waitFor();
    fresh.push(await since('mounted'));
    await visit(page, '#/lessons');
    await page.locator('.tiles').waitFor();
    await page.evaluate(() => {
      performance.clearMarks('listed');
      performance.mark('followed');
      location.hash = '#/records';
    });
    await page.locator('[data-record]').first().waitFor();
    linked.push(await since('followed'));
  }
  return { fresh_load_ms: spread(fresh), by_link_ms: spread(linked) };
}
