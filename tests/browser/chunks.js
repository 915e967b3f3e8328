// The chunks that the page loads after the game.
import { expect } from '@playwright/test';

export const CHUNK = /\/(split|chunk)_\w+\.wasm$/;

/** What shows that each of them works: an address, and a text that only it can put there. */
const OPENS = [
  ['#/lessons', 'Stack flat'],
  ['#/room', 'Only those who have the room’s link will see it.'],
];

/**
 * Opens a screen of each chunk, and then Japanese, in a browser that can `goto` and `evaluate`, on a site with a relay.
 */
export async function openEveryChunk(page, url) {
  const shows = (text) => expect.poll(() => page.evaluate(() => document.body.innerText), { timeout: 30_000 }).toContain(text);
  for (const [hash, text] of OPENS) {
    await page.goto(url + hash);
    await shows(text);
  }
  await page.goto(`${url}#/settings`);
  await shows('Language');
  await page.evaluate(() => {
    const list = document.querySelector('select[name="language"]');
    list.value = '日本語';
    list.dispatchEvent(new Event('change'));
  });
  await shows('設定');
}
