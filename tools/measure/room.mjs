import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { RELAYS, listen, serveWithRelay } from '../relays.mjs';
import { button, round, spread } from './common.mjs';

const [ROUND_TRIP_MS, JITTER_MS] = [200, 50];
const KEYS = 200;

/**
 * Holds each way back by half the round trip, give or take half the jitter. TCP keeps its order.
 * @param {number} port
 */
function slowLine(port) {
  /** @type {(from: import('node:net').Socket, to: import('node:net').Socket) => void} */
  const pass = (from, to) => {
    let queue = Promise.resolve();
    from.setNoDelay().on('error', () => {}).on('close', () => to.destroy());
    from.on('data', (bytes) => {
      const due = sleep(ROUND_TRIP_MS / 2 + (Math.random() - 0.5) * JITTER_MS);
      queue = queue.then(() => due).then(() => void to.write(bytes));
    });
  };
  return createServer((near) => {
    const far = connect(port, '127.0.0.1');
    pass(near, far);
    pass(far, near);
  });
}

/** Runs in the page. Notes, for each key that moves the piece, the time and the frames until the board has changed. */
function watchKeys() {
  /** @type {{ ms: number, frames: number }[]} */
  const keys = [];
  const columns = () =>
    String([...document.querySelectorAll('[data-board="player"] [data-cell]')].flatMap((cell, index) =>
      cell.getAttribute('data-cell')?.endsWith('active') ? [index % 10] : []));
  const follow = async (/** @type {KeyboardEvent} */ { timeStamp }) => {
    let frames = 0;
    for (const before = columns(); columns() === before && frames < 10; frames++) await new Promise(requestAnimationFrame);
    keys.push({ ms: performance.now() - timeStamp, frames });
  };
  addEventListener('keydown', follow, { capture: true });
  return keys;
}

/**
 * A guest's keys, with eight boards on screen and a slow line to Mosquitto; and what they send.
 * @param {import('./common.mjs').Page} guest
 */
export async function room(guest) {
  const relay = await RELAYS.Mosquitto();
  const line = slowLine(relay.port);
  const site = await serveWithRelay(await listen(line));
  // In its own window, or the guest's tab would be behind it and get few frames.
  const browser = /** @type {import('playwright-core').Browser} */ (guest.context().browser());
  const host = await browser.newPage({ viewport: { width: 400, height: 400 }, serviceWorkers: 'block', locale: 'en' });
  const sent = { packets: 0, bytes: 0 };
  guest.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent.packets++, (sent.bytes += payload.length))));
  try {
    for (const page of [host, guest]) {
      await page.goto(page === host ? `${site.origin}/#/room` : host.url());
      await page.getByRole('textbox').fill('Player');
      await page.keyboard.press('Enter');
      await page.locator('[data-member]').first().waitFor();
    }
    // A race, so that no attack ends the guest's round.
    await host.locator('[name="friends-game"]').selectOption({ label: 'Ultra' });
    await host.locator('[name="bots"]').selectOption('6');
    await button(host, 'Start').click();
    await guest.locator('[data-board="player"][data-state="playing"]').waitFor();

    const watched = await guest.evaluateHandle(watchKeys);
    const [began, before] = [Date.now(), { ...sent }];
    for (let key = 0; key < KEYS; key++) await guest.keyboard.press(key % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 70 });
    const keys = await watched.jsonValue();
    const aMinute = (/** @type {number} */ count) => Math.round((60_000 * count) / (Date.now() - began));
    return {
      boards: await guest.locator('[data-board]').count(),
      lag: await guest.locator('.lag').first().textContent(),
      keys_a_second: round(aMinute(KEYS) / 60),
      frames: spread(keys.map(({ frames }) => frames)),
      ms_to_that_frame: spread(keys.map(({ ms }) => ms)),
      packets_a_minute: aMinute(sent.packets - before.packets),
      bytes_a_minute: aMinute(sent.bytes - before.bytes),
    };
  } finally {
    await host.close();
    await relay.close();
    line.close();
    site.close();
  }
}
