// Bringing many games at once, their reviews in the background, and Insights.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, fixture, test } from './game.js';
import { chooseFiles, lostMatches, matchAgainst } from './matches.js';

const THINKING = { timeout: 60_000 };
const data = (name) => fixture(`../data/${name}`, null);
const summary = (page) => page.locator('main [role="status"]', { hasText: 'Kept' });

test('games of every kind are kept once, and what is refused is listed with its cause', async ({ game, page }) => {
  const match = await matchAgainst('cy', 3);
  const files = {
    '<i>cut</i>.ttrm': match.slice(0, 9000),
    'match.ttrm': match,
    'again.ttrm.gz': gzipSync(match),
    'wide.ttrm': Buffer.from(`\ufeff${await matchAgainst('di', 4)}`, 'utf16le'),
    'sprint.txt': await data('jstris-sprint.txt'),
    'cheese.json': await data('jstris-cheese.json'),
    'capture.ngf': await data('capture.ngf'),
  };
  await game.open('#/replay');
  await chooseFiles(page, files);
  await expect(summary(page)).toHaveText('Kept 5 new games. 1 was here already. 1 was refused.');
  await expect(page.getByRole('listitem')).toHaveText([/^<i>cut<\/i>\.ttrm.*cut short/]);
  await expect(page.getByText('Your names: <b>ann</b>')).toBeVisible();

  await game.open('#/records');
  await game.reload();
  await expect(game.records).toHaveCount(5);
  await expect(game.records.filter({ hasText: '– cy' })).toContainText('Jun 3, 2025');
  await game.records.filter({ hasText: /^NES/ }).getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByText(/^The capture misses/)).toBeVisible();
});

test('a folder is read through, without its hidden files, whether it is chosen or dropped', async ({ game, page, context }, info) => {
  const folder = info.outputPath('games');
  await mkdir(join(folder, 'june'), { recursive: true });
  await writeFile(join(folder, '.DS_Store'), 'x');
  await writeFile(join(folder, 'notes.txt'), 'x');
  await writeFile(join(folder, 'june', 'match.ttrm'), await matchAgainst('cy', 3));
  await game.open('#/analyse');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.click('Choose a folder')]);
  await chooser.setFiles(folder);
  await expect(summary(page)).toHaveText('Kept 1 new game. 1 was refused.');

  await game.open('#/records');
  const session = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await expect(summary(page)).toHaveText('Kept 0 new games. 1 was here already. 1 was refused.');
  await expect(page.getByRole('listitem')).toHaveText([/^games\/notes\.txt/]);
});

test('with one match it asks whose it was, and a link to TETR.IO says how to get the file', async ({ game, page }) => {
  await game.open('#/analyse');
  await game.type('Or paste a link or a code', 'https://tetr.io/#R:6633f1a2b4c5d6e7f8091a2b');
  await expect(game.alert).toContainText('download the replay');
  await game.upload('Choose files', await matchAgainst('cy', 3));
  await expect(game.text('Kept in Records.')).toBeVisible();
  await game.open('#/insights');
  await game.click('cy');
  await game.reload();
  await expect(page.locator('[data-insight]')).toHaveText([/too few games/]);
  await expect(page.getByText('Your names: cy')).toBeVisible();
});

test('a sentence has its figures, its positions and its practice, and the figures export', async ({ game, page }) => {
  await game.open('#/analyse');
  await chooseFiles(page, await lostMatches());
  await expect(summary(page)).toHaveText('Kept 12 new games.');
  await page.getByRole('link', { name: 'Insights' }).click();
  await expect(page.locator('[data-insight]').first()).toHaveText(/ the players who beat you: [\d.]+.* against their [\d.]+%? in 12 lost rounds\.$/);
  await expect(page.getByRole('link', { name: /^Practise/ }).first()).toHaveAttribute('href', /^#\/(puzzles|lessons|openers)/);
  await expect(page.getByRole('row', { name: /^Accuracy \d.*% \d.*%$/ })).toBeVisible(THINKING);
  await expect(page.getByRole('progressbar')).toHaveCount(0, THINKING);

  await page.getByLabel('From').fill('2025-06-11');
  expect((await game.download('Export as CSV')).trim().split('\r\n')).toHaveLength(1 + 2 * 2);
  await page.locator('summary', { hasText: 'rival12' }).click();
  await expect(page.getByRole('row', { name: 'Totals' })).toContainText('rival12');
  await page.getByLabel('From').fill('');
  await page.getByText('Positions').first().click();
  await page.getByRole('link', { name: /round 1, piece/ }).first().click();
  await expect(page.locator('[data-grade]').first()).toBeVisible();
  await page.goBack();
  await expect(page.locator('[data-insight]').first()).toContainText('12 lost rounds');
});

test('reviews give way to a game in another tab, and go on after a reload', async ({ game, page }) => {
  await game.open('#/analyse');
  const other = await game.newTab();
  await other.start('#/play/marathon');
  await chooseFiles(page, await lostMatches());
  await expect(page.getByText('0 of 24 boards')).toBeVisible();
  await expect.poll(() => page.workers().length + other.page.workers().length).toBe(0);
  await other.page.close();

  await game.open('#/records');
  await expect(game.records).toHaveCount(12);
  await expect(game.records.filter({ hasText: 'Accuracy' })).toHaveCount(0);
  await game.reload();
  await expect(game.records.filter({ hasText: 'Accuracy' })).toHaveCount(12, THINKING);
  await expect.poll(() => page.workers().length, THINKING).toBe(0);
});
