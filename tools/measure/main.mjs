// Measures what tools/probe.mjs does not, on the built site, and prints one line of JSON for each.
//   node tools/measure/main.mjs [records] [hour] [frames] [coach] [ranking] [opening] [batch] [room]
import { chromium } from 'playwright-core';
import { DIST, serve } from '../../tests/browser/server.js';
import { chromiumOptions } from '../browsers.mjs';
import { batch } from './batch.mjs';
import { coach } from './coach.mjs';
import { frames } from './frames.mjs';
import { hour } from './hour.mjs';
import { opening } from './opening.mjs';
import { ranking } from './ranking.mjs';
import { records } from './records.mjs';
import { room } from './room.mjs';

const MEASURES = { records, hour, frames, coach, ranking, opening, batch, room };
const asked = process.argv.slice(2);
const host = await serve({ '/': DIST });
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const context = await browser.newContext({ baseURL: host.origin, serviceWorkers: 'block', locale: 'en' });
    console.log(name, JSON.stringify(await measure(await context.newPage())));
    await context.close();
  }
} finally {
  await browser.close();
  host.close();
}
