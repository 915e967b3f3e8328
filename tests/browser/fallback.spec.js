import { expect, test } from '@playwright/test';

const board = (page) => page.locator('[data-board="player"]');

async function expectMessage(page, words) {
  // Playwright's text matchers skip <noscript>, so the element is read directly.
  const alert = page.getByRole('alert');
  await expect(alert).toBeVisible();
  expect(await alert.innerText()).toContain(words);
  await expect(alert.locator('[lang="ja"]')).toBeVisible();
  await expect(board(page)).toHaveCount(0);
}

async function expectWayBack(page) {
  await page.getByRole('link', { name: 'reload' }).click();
  await expect(board(page)).toBeVisible();
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says that it is needed', async ({ page }) => {
    await page.goto('./');
    await expectMessage(page, 'needs JavaScript');
  });
});

test('without WebAssembly the page says that it is needed', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expectMessage(page, 'needs WebAssembly');
});

for (const [lack, remove] of Object.entries({
  'color-mix()': () => (CSS.supports = (name) => name !== 'color'),
  'container queries': () => (CSS.supports = (name) => name !== 'container-type'),
  SIMD: () => (WebAssembly.validate = () => false),
})) {
  test(`a browser without ${lack} is told which ones work`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto('./');
    await expectMessage(page, 'Chrome or Edge 111, Firefox 113, Safari 16.4');
  });
}

test('without round() or @property the boards are as large, to a pixel a cell', async ({ page }) => {
  const cellSizes = async () => {
    await page.goto('about:blank');
    await page.goto('#/play/versus');
    await expect(board(page)).toBeVisible();
    return page.locator('[data-board]').evaluateAll((boards) => boards.map((board) => board.clientWidth / 10));
  };
  const rounded = await cellSizes();
  await page.route(/wallkick\/$/, async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll('round(', 'unknown(').replaceAll('@property', '@unknown');
    return route.fulfill({ contentType: 'text/html', body });
  });
  const [ours, theirs] = await cellSizes();
  expect(await page.content()).toContain('@unknown');
  expect(theirs).toBeLessThan(ours);
  expect(Math.max(Math.abs(ours - rounded[0]), Math.abs(theirs - rounded[1]))).toBeLessThanOrEqual(1);
});

for (const [fault, files, answer] of [
  ['the connection drops during the wasm', '**/*.wasm', (route) => route.abort()],
  ['the wasm is cut short', '**/*.wasm', async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 9999) })],
  ['the host has lost the wasm', '**/*.wasm', (route) => route.fulfill({ status: 404, body: 'Not found' })],
  ['the host sends a page for the wasm', '**/*.wasm', (route) => route.fulfill({ contentType: 'text/html', body: '<p>' })],
  ['the connection drops during the script', '**/wallkick.js', (route) => route.abort()],
]) {
  test(`when ${fault}, the page says so and a reload recovers`, async ({ page }) => {
    await page.route(files, answer);
    await page.goto('#/play/dig');
    await expectMessage(page, 'could not be loaded');
    await page.unroute(files);
    await expectWayBack(page);
    await expect(page.getByRole('heading', { name: 'Dig' })).toBeVisible();
  });
}

/** Makes the DOM refuse to create elements, which Leptos takes to be impossible. */
function breakTheDom() {
  document.createElement = () => {
    throw new Error('no more elements');
  };
}

test('a panic in a running page says so, and a reload recovers', async ({ page }) => {
  await page.goto('#/');
  await expect(board(page)).toBeVisible();
  await page.evaluate(breakTheDom);
  const logged = page.waitForEvent('console', (message) => message.text().includes('panicked at'));
  await page.evaluate(() => (location.hash = '#/practice'));
  await logged;
  await expectMessage(page, 'hit a bug');
  await expectWayBack(page);
});

test('a panic while starting is not blamed on the connection', async ({ page }) => {
  await page.addInitScript(breakTheDom);
  await page.goto('./');
  await expectMessage(page, 'hit a bug');
});
