// Whatever is pasted, dropped, typed or chosen as a file.
import { expect, fixture, position, test } from './game.js';

/** Drops files on the page, and returns whether the page kept the browser from opening them. */
function drop(page, ...contents) {
  return page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const content of contents) dataTransfer.items.add(new File([content], 'dropped.txt'));
    const send = (type) => document.querySelector('main').dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return !send('dragover') && !send('drop');
  }, contents);
}

test('a replay and an export open from either button, and by being dropped', async ({ game, page }) => {
  const [replay, exported] = [await fixture('v1/replay-solo.txt'), await fixture('v1/export.json')];
  await game.open('#/records');
  await game.upload('Import', replay);
  await expect(page.getByRole('heading', { name: /^Replay/ })).toBeVisible();
  await game.open('#/replay');
  await game.upload('Choose files', exported);
  await expect(page.getByText('Imported.')).toBeVisible();

  expect(await drop(page, 'a shopping list')).toBe(true);
  await expect(game.alert).toContainText('cannot open that file');
  await drop(page, '2\r\nXXXXXX____\r\nXXXXXX____\r\n');
  await expect(game.heading('Practice')).toBeVisible();
  await game.expect({ stack: ['XXXXXX....', 'XXXXXX....'] });
  await drop(page, replay);
  await expect(page.getByRole('heading', { name: /^Replay/ })).toBeVisible();
});

test('lines pasted as the queue stay apart', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open(position('T', 'XXX....XXX'));
  await page.evaluate(() => navigator.clipboard.writeText('T, I\nS, Z\nL, O'));
  await game.field('Queue').focus();
  await game.keys('ControlOrMeta+v');
  await expect(game.field('Queue')).toHaveValue('TI;SZ;LO');
  await game.click('Chance');
  await expect(page.getByText('33.33%: 1 of 3 queues')).toBeVisible({ timeout: 30_000 });
});

test('a number is typed key by key in the unit shown, with either decimal sign', async ({ game, page }) => {
  const type = async (name, text, kept) => {
    const field = page.getByRole('spinbutton', { name });
    await field.clear();
    await field.pressSequentially(text);
    // On a game's card, Enter would also start it.
    await game.keys(page.url().includes('settings') ? 'Enter' : 'Tab');
    await expect(field).toHaveValue(kept);
    await game.reload();
    await expect(field).toHaveValue(kept);
    return field;
  };
  await game.open('#/settings');
  await type('ARR', '0.95', '1');
  const das = await type('DAS: delay', '8,3', '8');
  await das.press('ArrowUp');
  await expect(das).toHaveValue('9');
  await game.open('#/play/versus');
  await type('Bot speed', '2', '2.0');
  await type('Bot speed', '1,5', '1.5');
});

test('an export and a replay that are dropped together are both taken', async ({ game, page }) => {
  await game.open('#/records');
  await drop(page, await fixture('v2/replay.txt'), await fixture('v1/export.json'));
  await expect(page.getByText('Kept 1 new game.', { exact: true })).toBeVisible();
  await game.open('#/records');
  await expect(game.records).toHaveCount(1 + JSON.parse(await fixture('v1/export.json')).games.length);
});
