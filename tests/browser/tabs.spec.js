import { expect, fixture, test } from './game.js';

async function race(game, msPerPiece) {
  await game.start('#/play/sprint?target=20&seed=1');
  await game.stackUntil(() => false, { msPerPiece });
  await game.expectState('won');
}

test('a personal best is judged against what another tab has just set', async ({ game }) => {
  const other = await game.newTab();
  await race(game, 300);
  await race(other, 100);
  const best = await other.page.locator('.headline').innerText();
  await other.expectFiled(2);
  await race(game, 200);
  await expect(game.page.getByText(`off your best, ${best}`)).toBeVisible();
});

test('a tab sees a game that another pauses, finishes and deletes', async ({ game }) => {
  const other = await game.newTab();
  await other.open('#/play/ramp');
  await game.start('#/play/ramp');
  await game.keys('Drop', 'Drop', 'p');
  await other.expectState('paused');
  await other.expect({ pieces: 2 });

  await game.keys('p');
  await game.topOut();
  await other.expectState('ready');
  await other.open('#/records');
  await expect(other.records).toHaveCount(1);
  await game.open('#/records');
  await game.click('Delete');
  await expect(other.records).toHaveCount(0);
  await game.click('Undo');
  await expect(other.records).toHaveCount(1);
});

test('what version 1 stored opens whole: a match’s record, and a paused Daily', async ({ game, page }) => {
  await game.open('#/lessons');
  await game.expectFiled(0);
  const stored = {
    record: [...(await fixture('v1/record-match.bin', null))],
    replay: [...Buffer.from((await fixture('v1/replay-match.txt')).trim(), 'base64url')],
    daily: (await fixture('v1/suspended-daily.tsv')).trim().split('\t'),
  };
  await page.evaluate(async ({ record, replay, daily }) => {
    localStorage.setItem(...daily);
    const database = await new Promise((resolve) => (indexedDB.open('wallkick').onsuccess = ({ target }) => resolve(target.result)));
    const transaction = database.transaction(['records', 'replays'], 'readwrite');
    transaction.objectStore('records').put(new Uint8Array(record), '001800000600000-2190590503');
    transaction.objectStore('replays').put(new Uint8Array(replay), '001800000600000-2190590503');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
  }, stored);

  await game.open('#/records');
  for (let loads = 0; loads < 2; loads++) {
    await game.reload();
    await expect(game.records).toHaveText([/^Versus · Standard · bot level 3 · 1.0 pieces\/s · first to 2\s*2:22.020/]);
  }
  await game.open('#/play/sprint');
  await game.expectState('ready');
  await game.open('#/daily');
  await game.expect({ state: 'paused', pieces: 3 });
  await expect(page.locator('.card')).toContainText(/Daily · Jan 15, 2027.*Continue.*Daily · Mar 14, 2031.*Start this instead/);
});
