// The second module, which holds all that the first screen can do without.
import { expect, test } from './game.js';

const EXTRAS = '**/*_extras.wasm';

/** Holds the module back until the returned function is called. */
async function holdBack(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(EXTRAS, (route) => released.then(() => route.continue()));
  return release;
}

test('a whole game is played without it, and filed when it comes', async ({ game, page }) => {
  const release = await holdBack(page);
  await page.goto('./#/play/marathon?seed=1');
  await game.click('Start');
  await game.keys('Left', 'Rotate', 'Hold');
  while ((await game.look()).state === 'playing') await game.keys('Drop');
  await expect(game.heading('Game Over')).toBeVisible();

  await page.getByRole('link', { name: 'Records' }).click();
  await expect(game.text('Loading…')).toBeVisible();
  release();
  await expect(game.records).toHaveCount(1);
});

test('when it fails the page says so, plays on, and recovers by itself', async ({ game, page }) => {
  await page.route(EXTRAS, (route) => route.abort());
  await page.goto('./#/play/zen');
  await expect(game.alert).toContainText('has not downloaded');
  await game.click('Start');
  await game.keys('Drop');
  await game.expect({ pieces: 1 });

  await game.keys('p');
  await page.unroute(EXTRAS);
  await game.wait(3000);
  await expect(game.alert).toHaveCount(0);
  await game.open('#/lessons');
  await expect(game.heading('Lessons')).toBeVisible();
});

test('both modules load from a host that does not know their type', async ({ game, page }) => {
  const asked = [];
  await page.route('**/*.wasm', async (route) => {
    asked.push(route.request().url());
    await route.fulfill({ response: await route.fetch(), contentType: 'application/octet-stream' });
  });
  await game.open('#/lessons');
  await expect(game.heading('Lessons')).toBeVisible();
  expect(asked).toHaveLength(2);
});
