import { readFile } from 'node:fs/promises';
import { spread, visit } from './common.mjs';

/**
 * Times from dropping the TETR.IO match in `WALLKICK_MATCH` until it shows, each on a fresh page with no worker yet.
 * @param {import('./common.mjs').Page} page
 */
export async function opening(page) {
  const text = await readFile(process.env.WALLKICK_MATCH ?? new URL('../../tests/data/match.ttrm', import.meta.url), 'utf8');
  const times = [];
  while (times.length < 20) {
    await page.goto('about:blank');
    await visit(page, '#/records');
    const time = await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'match.ttrm'));
      const start = performance.now();
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      return new Promise((/** @type {(ms: number) => void} */ done) => {
        const look = () => (document.querySelector('.sides') ? done(performance.now() - start) : requestAnimationFrame(look));
        look();
      });
    }, text);
    times.push(time);
  }
  return spread(times);
}
