import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { DIST, serve } from './server.js';

test('the game plays under a deep sub-path, within its policy, and asks no other origin', async ({ page, context }) => {
  const path = '/~someone/games/2.0/wall%20kick/';
  const host = await serve({ [path]: DIST });
  const requests = [];
  const faults = [];
  context.on('request', (request) => requests.push(request.url()));
  context.on('response', (response) => response.ok() || faults.push(response.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  await page.exposeFunction('violated', (directive) => faults.push(directive));
  await page.addInitScript(() => addEventListener('securitypolicyviolation', (event) => window.violated(event.violatedDirective)));
  try {
    await page.goto(host.origin + path);
    await page.getByRole('button', { name: 'New Game' }).first().click();
    await expect(page.locator('[data-board="player"]')).toHaveAttribute('data-state', 'playing');
    await page.keyboard.press('Space');
    await expect(page.locator('[data-stat="pieces"]')).toHaveAttribute('data-value', '1');
  } finally {
    host.close();
  }
  expect(faults).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(host.origin + path))).toEqual([]);
});

test('the policy blocks another origin and inline scripts', async ({ page }) => {
  const other = await serve({ '/': DIST });
  other.headers['access-control-allow-origin'] = '*';
  await page.goto('./');
  const allowed = await page.evaluate(async (origin) => {
    const loads = (tag, file) =>
      new Promise((resolve) => {
        const handlers = { onload: () => resolve(true), onerror: () => resolve(false) };
        document.head.append(Object.assign(document.createElement(tag), handlers, { src: `${origin}/${file}` }));
      });
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return {
      inline: 'ran' in window,
      script: await loads('script', 'wallkick-worker.js'),
      image: await loads('img', 'icons/icon.svg'),
      fetch: await fetch(origin).then(Boolean, () => false),
    };
  }, other.origin);
  other.close();
  expect(allowed).toEqual({ inline: false, script: false, image: false, fetch: false });
});

test('two round trips bring the game, and nothing else but its icon loads before it', async ({ page }) => {
  // No answer comes until all four have been asked for, so none of them can depend on another.
  const waiting = [];
  await page.route(/\.(js|wasm)\b/, (route) => {
    if (waiting.push(route) === 4) waiting.forEach((held) => held.continue());
    if (waiting.length > 4) route.continue();
  });
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector('[data-board]')) window.boardAt ??= performance.now();
    };
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    // An observer hears of the board only after the script that made it has run on.
    const { fetch } = window;
    window.fetch = (...request) => {
      look();
      return fetch(...request);
    };
  });
  await page.goto('./');
  await expect(page.locator('link[rel="manifest"]')).toBeAttached();
  const early = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      // The browser asks for the tab's icon when it likes, and nothing waits for it.
      .filter((entry) => entry.startTime < window.boardAt && !entry.name.includes('/icons/'))
      .map((entry) => new URL(entry.name).pathname.replace(/.*\//, '')),
  );
  expect(early.sort()).toEqual(['boot.js', 'chunks.js', 'wallkick.js', 'wallkick_bg.wasm']);
});

test('the game loads from a host that does not know the type of WebAssembly', async ({ page }) => {
  await page.route('**/*.wasm', async (route) => route.fulfill({ response: await route.fetch(), contentType: 'application/octet-stream' }));
  await page.goto('./#/lessons');
  await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();
});

test('the icons are linked in the page as it is served, since Safari ignores any that a script adds', async ({ request }) => {
  const [head] = (await (await request.get('./')).text()).split('<template');
  for (const file of ['favicon.png', 'apple-touch-icon.png', 'manifest.webmanifest']) expect(head).toContain(file);
});

test('the page as it is served has Open Graph tags, whose picture is there', async ({ request }) => {
  const [head] = (await (await request.get('./')).text()).split('<template');
  for (const tag of ['og:title', 'og:description', 'og:image', 'link-preview.jpg']) expect(head).toContain(tag);
  expect((await request.get('./link-preview.jpg')).ok()).toBe(true);
});

test('the manifest is valid, and every icon loads at its stated size', async ({ page, context, baseURL }) => {
  await page.goto('./');
  await expect(page.locator('link[rel="manifest"]')).toBeAttached();
  const { url, errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).href).toBe(baseURL);
  expect(manifest.display).toBe('standalone');

  const linked = await page
    .locator('link[rel$="icon"]')
    .evaluateAll((links) => links.map((link) => ({ src: link.href, sizes: link.sizes.value, purpose: link.rel })));
  const icons = [...manifest.icons, ...linked];
  expect(icons.map(({ sizes, purpose = 'any' }) => `${purpose} ${sizes}`)).toEqual(
    expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512', 'apple-touch-icon 180x180', 'icon 48x48']),
  );
  for (const { src, sizes } of icons) {
    const drawn = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    if (src.endsWith('.png')) expect(drawn, src).toBe(sizes);
  }
});

test('a site on HTTPS is not built with a relay that the browser would block', () => {
  test.slow();
  const folder = test.info().outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const env = { ...process.env, WALLKICK_URL: 'https://example.org', WALLKICK_RELAYS: 'ws://relay.example.org' };
  const { status, stderr } = spawnSync('sh', [fileURLToPath(new URL('../../scripts/stamp', import.meta.url)), folder], { env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs a relay on wss://')]);
});
