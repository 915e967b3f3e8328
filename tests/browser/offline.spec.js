import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { DIST, serve } from './server.js';

const WORKER_SCRIPT = 'wallkick-worker.js';

const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve({ '/game/': DIST });
    await use(Object.assign(host, { url: `${host.origin}/game/` }));
    host.close();
  },
});

/** A copy of the site with another page and another worker, which both say so. */
function secondBuild(change = () => {}) {
  const folder = test.info().outputPath('second');
  cpSync(DIST, folder, { recursive: true });
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<html', '<html data-second'));
  appendFileSync(join(folder, WORKER_SCRIPT), '\npostMessage("second");\n');
  change(folder);
  execFileSync('sh', [fileURLToPath(new URL('../../scripts/stamp', import.meta.url)), folder]);
  return folder;
}

const board = (page) => page.locator('[data-board="player"]');
const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const offer = (page) => page.getByText('A new version is ready.');

/** Opens the site and waits until its own service worker has taken over. */
async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href);
}

async function update(page) {
  await expect(offer(page)).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
}

/** Which builds the page, and a web worker started now, come from. */
async function builds(page) {
  await expect(board(page)).toBeVisible();
  return page.evaluate(async () => {
    const worker = new Worker('wallkick-worker_loader.js');
    const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    worker.terminate();
    return {
      page: 'second' in document.documentElement.dataset ? 'second' : 'first',
      worker: data === 'second' ? 'second' : 'first',
    };
  });
}
const FIRST = { page: 'first', worker: 'first' };
const SECOND = { page: 'second', worker: 'second' };

async function dropPiece(page) {
  // `goto` can return before the page has heard of a new hash.
  await expect(board(page)).toBeVisible();
  await page.keyboard.press('r');
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-stat="pieces"]')).toHaveAttribute('data-value', '1');
}

test('after one visit the game, its worker and every other file are there offline', async ({ page, host }) => {
  host.headers['cache-control'] = 'no-store';
  await visit(page, host.url);
  host.close();
  expect(await builds(page)).toEqual(FIRST);

  await page.reload();
  expect(await builds(page)).toEqual(FIRST);
  await dropPiece(page);
  // Only other sites ask for the link preview, and only a site with a relay for the rooms' chunk.
  const unused = /^sw\.js|link-preview|split_rooms/;
  const files = readdirSync(DIST, { recursive: true }).filter((file) => file.includes('.') && !unused.test(file));
  for (const file of files) expect(await page.evaluate(async (file) => (await fetch(file)).status, file), file).toBe(200);

  await page.goto(`${host.url}index.html?from=a-friend#/`);
  await expect(board(page)).toBeVisible();
});

for (const caching of ['max-age=600', 'no-cache']) {
  test(`a first visit downloads no file twice, from a host that says ${caching}`, async ({ page, host }) => {
    host.headers['cache-control'] = caching;
    await visit(page, `${host.url}#/play/zen`);
    expect(host.requests.filter((path) => path.endsWith('.wasm')).length).toBeGreaterThan(3);
    expect(host.requests.filter((path, index) => host.requests.indexOf(path) < index && !path.endsWith('sw.js'))).toEqual([]);
  });
}

test('an update downloads only the files that have changed', async ({ page, host }) => {
  host.headers['cache-control'] = 'no-store';
  await visit(page, host.url);
  host.mounts['/game/'] = secondBuild();
  host.requests.length = 0;
  await comeBackTo(page);
  await expect(offer(page)).toBeVisible();
  expect([...new Set(host.requests)].sort()).toEqual(['index.html', 'sw.js', WORKER_SCRIPT].map((file) => `/game/${file}`));
});

test('a new build waits for the player, through a game and a reload', async ({ page, host }) => {
  await visit(page, host.url);
  await dropPiece(page);
  host.mounts['/game/'] = secondBuild();
  await comeBackTo(page);
  await expect(offer(page)).toBeAttached();
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
  expect(await builds(page)).toEqual(FIRST);

  await page.reload();
  expect(await builds(page)).toEqual(FIRST);
  host.close();
  await update(page);
  expect(await builds(page)).toEqual(SECOND);
});

test('Update keeps the records and the game in progress', async ({ page, host }) => {
  await visit(page, host.url);
  await dropPiece(page);
  while ((await board(page).getAttribute('data-state')) === 'playing') await page.keyboard.press('Space');
  await page.goto(`${host.url}#/records`);
  await expect(page.locator('[data-record]')).toHaveCount(1);
  const record = await page.locator('[data-record]').textContent();
  await expect(offer(page)).toHaveCount(0);

  await page.goto(`${host.url}#/play/zen`);
  await dropPiece(page);
  host.mounts['/game/'] = secondBuild();
  await comeBackTo(page);
  await update(page);
  expect(await builds(page)).toEqual(SECOND);
  await expect(board(page)).toHaveAttribute('data-state', 'paused');
  await expect(page.locator('[data-stat="pieces"]')).toHaveAttribute('data-value', '1');
  await page.goto(`${host.url}#/records`);
  await expect(page.locator('[data-record]')).toHaveText([record]);
  await expect(offer(page)).toHaveCount(0);
});

test('each tab keeps its own build until it updates, and then the old one is deleted', async ({ page, context, host }) => {
  const other = await context.newPage();
  await visit(page, host.url);
  await visit(other, host.url);
  host.mounts['/game/'] = secondBuild();
  await comeBackTo(page);
  await update(page);
  expect(await builds(page)).toEqual(SECOND);
  await page.reload();
  expect(await builds(other)).toEqual(FIRST);

  await update(other);
  expect(await builds(other)).toEqual(SECOND);
  await other.reload();
  await expect.poll(() => cacheNames(other)).toHaveLength(1);
});

test('a half-uploaded build is refused, and taken once it is whole', async ({ page, host }) => {
  await visit(page, host.url);
  const second = (host.mounts['/game/'] = secondBuild());
  const newWorker = readFileSync(join(second, WORKER_SCRIPT));
  cpSync(join(DIST, WORKER_SCRIPT), join(second, WORKER_SCRIPT));
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  expect(await cacheNames(page)).toHaveLength(1);
  expect(await builds(page)).toEqual(FIRST);

  writeFileSync(join(second, WORKER_SCRIPT), newWorker);
  await comeBackTo(page);
  await update(page);
  expect(await builds(page)).toEqual(SECOND);
});

test('two copies on one origin, one inside the other, keep their own builds', async ({ page, host }) => {
  host.headers['cache-control'] = 'no-store';
  host.mounts['/game/beta/'] = secondBuild();
  await visit(page, host.url);
  await visit(page, `${host.url}beta/`);
  host.close();
  for (const [path, expected] of [['', FIRST], ['beta/', SECOND], ['', FIRST]]) {
    await page.goto(host.url + path);
    expect(await builds(page)).toEqual(expected);
  }
});

test('an offline copy that something else deleted is made again', async ({ page, host }) => {
  await visit(page, host.url);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect(board(page)).toBeVisible();
  await expect.poll(() => cacheNames(page)).toEqual([name]);
});

test('a development server on the same port is shown at once', async ({ page, host }) => {
  await visit(page, host.url);
  const [, header, value] = readFileSync(new URL('../../Trunk.toml', import.meta.url), 'utf8').match(/headers = { "(.+?)" = "(.+?)"/);
  host.headers[header] = value;
  host.headers['cache-control'] = 'no-store';
  host.mounts['/game/'] = secondBuild();
  await page.reload();
  await expect(page.locator('html[data-second]')).toBeAttached();
});

test('a host that redirects the folder to index.html, and keeps _headers to itself, works on a second visit', async ({ page, host }) => {
  host.quirks.redirectsFolders = true;
  host.mounts['/game/'] = secondBuild((folder) => writeFileSync(join(folder, '_headers'), ''));
  await visit(page, host.url);
  host.close();
  await page.goto(host.url);
  await dropPiece(page);
});

test('an old tab still gets a file that the new build does not have', async ({ page, context, host }) => {
  await visit(page, host.url);
  host.mounts['/game/'] = secondBuild((folder) => rmSync(join(folder, 'icons/icon-192.png')));
  const other = await context.newPage();
  await other.goto(host.url);
  await update(other);
  host.close();
  expect(await page.evaluate(async () => (await fetch('icons/icon-192.png', { cache: 'no-store' })).status)).toBe(200);
});
