import { expect, fixture, replayLink, test } from './game.js';

const das = (game) => game.page.getByRole('spinbutton', { name: 'DAS: delay' });
const arr = (game) => game.page.getByRole('spinbutton', { name: 'ARR' });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a reload returns to the same game, paused, with the same bag', async ({ game }) => {
  const playOn = async () => {
    await game.keys('Drop', 'Drop', 'Drop');
    return game.look();
  };
  const opening = async () => {
    await game.start('#/play/marathon?seed=9');
    await game.keys('Hold', 'Left', 'Drop', 'Rotate');
    await game.wait(1300);
    return game.look();
  };
  await opening();
  const undisturbed = await playOn();

  const before = await opening();
  await game.reload();
  await game.expect({ ...before, state: 'paused' });
  await game.click('Continue');
  expect(await playOn()).toEqual(undisturbed);
});

test('following a link never loses a game, and each mode keeps its own', async ({ game }) => {
  await game.start('#/play/marathon');
  await game.keys('Drop');
  const marathon = await game.look();
  await game.start('#/play/dig');
  await game.keys('Drop', 'Drop');
  const dig = await game.look();

  const replay = await replayLink();
  for (const link of ['#/practice', replay, '#/nowhere', '#/play/marathon?seed=3&level=9']) await game.open(link);
  await game.expect({ ...marathon, state: 'paused' });
  await game.reload();
  await game.expect({ ...marathon, state: 'paused' });
  await game.open('#/play/dig');
  await game.expect({ ...dig, state: 'paused' });
});

test('a crash loses only the last few seconds', async ({ game }) => {
  await game.start('#/play/marathon');
  await game.keys('Drop', 'Drop');
  await game.wait(3000);
  // The first tab never hears that it is going away.
  const reopened = await game.newTab();
  await reopened.open('#/');
  await reopened.expect({ state: 'paused', pieces: 2, stack: (await game.look()).stack });
});

const BROKEN_STORAGE = {
  'reading storage throws': () => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: refuse });
  },
  'every write hits the quota': () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`when ${fault} the game plays, and says that nothing is saved`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.lose('#/play/marathon');
    await expect(game.alert).toHaveText(/Storage is blocked or full/);
    await game.open('#/records');
    await expect(game.records).toHaveCount(1);
    expect(JSON.parse(await game.download('Export')).games).toHaveLength(1);
    await game.click('Watch');
    await game.expectState('playing');
  });

  test(`when ${fault} each change by hand, and an import, says that it was not saved`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open('#/settings');
    for (const value of ['80', '90']) {
      await das(game).fill(value);
      await expect(game.alert).toHaveText(/Storage is blocked or full/);
      await game.click('Close');
    }
    await game.upload('Import', await fixture('v1/export.json'));
    await expect(game.alert.filter({ hasText: 'lasts only until this page closes' })).toBeVisible();
    await expect(page.getByText('Imported.')).toHaveCount(0);
  });
}

test('with a quota that is really full, a game is exported, and once deleted stays deleted', async ({ game, page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await game.lose('#/play/marathon');
  await expect(game.alert).toHaveText(/Storage is blocked or full/);
  await game.open('#/records');
  await game.reload();
  await expect(game.records).toHaveCount(1);
  expect(JSON.parse(await game.download('Export')).games).toHaveLength(1);

  await game.click('Delete');
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await game.reload();
  await game.lose('#/play/wide');
  await game.expectFiled(1);
  await game.open('#/records');
  await expect(game.records).toHaveText([/^Wide/]);
});

test('a reload at the word "Imported" finds every game', async ({ game, page }) => {
  const file = JSON.parse(await fixture('v1/export.json'));
  file.games = Array.from({ length: 1000 }, (_, index) => ({ ...file.games[0], date: file.games[0].date + index }));
  await game.open('#/records');
  await game.upload('Import', JSON.stringify(file));
  await expect(page.getByText('Imported. New games: 1,000.')).toBeVisible({ timeout: 30_000 });
  await game.reload();
  await game.expectFiled(1000);
});

test('a damaged item is kept and reported, and the rest loads', async ({ game, page }) => {
  await game.start('#/play/marathon');
  await game.keys('Drop');
  await game.open('#/settings');
  await das(game).fill('83');
  await arr(game).fill('12');
  const keys = Object.keys(await stored(page)).filter((key) => /\.das$|\.game\./.test(key));
  expect(keys).toHaveLength(2);
  await page.evaluate((keys) => keys.forEach((key) => (localStorage[key] = localStorage[key].slice(0, -2))), keys);
  const damaged = await stored(page);

  await game.reload();
  for (const key of keys) await expect(game.alert).toContainText(key);
  await expect(das(game)).toHaveValue('167');
  await expect(arr(game)).toHaveValue('12');
  expect(await stored(page)).toEqual(damaged);

  await game.click('Remove it');
  await game.reload();
  await expect(game.alert).toHaveCount(0);
});

test('removing a damaged item spares the value that has replaced it', async ({ game, page }) => {
  await game.open('#/settings');
  await page.evaluate(() => (localStorage['wallkick.profile.handling.das'] = '1[9'));
  await game.reload();
  await das(game).fill('83');
  await game.click('Remove it');
  await game.reload();
  await expect(das(game)).toHaveValue('83');
});

test('a Zen game left in one tab is filed once another tab has begun the next', async ({ game }) => {
  const other = await game.newTab();
  await other.open('#/records');
  await game.start('#/play/zen');
  await game.keys('Drop', 'p');
  await game.wait(1000);
  await game.page.close();
  await other.start('#/play/zen');
  await other.reload();
  await other.expectFiled(1);
});

test('a record is on disk before the other copy of its game is deleted', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'records') window.durability = this.transaction.durability;
      return put.apply(this, values);
    };
  });
  await game.lose('#/play/marathon');
  await expect.poll(() => page.evaluate(() => window.durability)).toBe('strict');
});

test('the browser is asked to keep the records once there is one', async ({ game, page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await game.open('#/');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await game.lose('#/play/marathon');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test('two tabs lose nothing of each other’s', async ({ game }) => {
  const other = await game.newTab();
  await game.open('#/settings');
  await other.open('#/settings');
  await das(game).fill('90');
  await arr(other).fill('10');
  await expect(das(other)).toHaveValue('90');
  await expect(arr(game)).toHaveValue('10');

  await game.lose('#/play/marathon');
  await other.lose('#/play/marathon');
  await game.start('#/play/zen');
  await game.keys('Drop', 'p');
  await other.start('#/play/ramp');
  await other.keys('Drop', 'Drop', 'p');
  await other.expectFiled(2);
  await other.page.close();

  await game.reload();
  await game.expect({ state: 'paused', pieces: 1 });
  await game.open('#/play/ramp');
  await game.expect({ state: 'paused', pieces: 2 });
  await game.open('#/records');
  await expect(game.records).toHaveCount(2);
});

test('settings and games survive a closed tab, and export, wipe and import', async ({ game, context, baseURL }) => {
  const { rows } = await game.lose('#/play/marathon');
  await game.open('#/settings');
  await das(game).fill('83');
  await arr(game).fill('0');
  await game.click('Add a key for Move left');
  await game.keys('j');
  await game.page.close();

  const tab = await game.newTab();
  const expectSettings = async () => {
    await expect(das(tab)).toHaveValue('83');
    await expect(arr(tab)).toHaveValue('0');
    await expect(tab.button('Remove J from Move left')).toBeVisible();
  };
  await tab.open('#/settings');
  await expectSettings();
  await tab.expectFiled(1);
  const exported = await tab.download('Export');
  expect(JSON.parse(exported).games).toHaveLength(1);

  const session = await context.newCDPSession(tab.page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(baseURL).origin, storageTypes: 'all' });
  await tab.reload();
  await expect(das(tab)).toHaveValue('167');

  await tab.upload('Import', exported);
  await expect(tab.text('Imported. New games: 1.')).toBeVisible();
  await expectSettings();
  const resaved = `\ufeff${JSON.stringify(JSON.parse(exported), null, '\t').replaceAll('\n', '\r\n')}`;
  await tab.upload('Import', resaved);
  await expect(tab.text('Imported. New games: 0.')).toBeVisible();
  await tab.expectFiled(1);

  await tab.reload();
  await expectSettings();
  expect(await tab.download('Export')).toBe(exported);
  await tab.open('#/records');
  await tab.click('Watch');
  await tab.expectState('playing');
  await tab.wait(1000);
  await tab.expect({ rows });
});

test('a bad file is refused with its cause, and changes nothing', async ({ game, page }) => {
  const good = await fixture('v1/export.json');
  const changed = (change) => JSON.stringify({ ...JSON.parse(good), ...change });
  const { games } = JSON.parse(good);
  const files = [
    [good.slice(0, 2000), 'cut short'],
    [good.replace('"settings": {', '"settings": {{'), 'damaged at line 4'],
    [changed({ version: 99 }), 'newer version of Wallkick (format 99)'],
    ['{"name": "something else"}', 'not a Wallkick export'],
    [changed({ settings: { 'handling.arr': '5', 'handling.das': 'soon' } }), 'setting “handling.das” is not valid'],
    [changed({ games: [games[0], { ...games[1], replay: games[1].replay.slice(0, 99) }] }), 'Game 2 of the file: The replay is cut short'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not a Wallkick export'],
  ];
  await game.lose('#/play/marathon');
  await game.expectFiled(1);
  await game.open('#/records');
  const before = await stored(page);
  for (const [file, cause] of files) {
    await game.upload('Import', file);
    await expect(game.alert).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
  await game.expectFiled(1);
  await expect(game.records).toHaveCount(1);
});

test('what full storage held back is stored once there is room, and the notice goes', async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const [prototype, name] of [[Storage.prototype, 'setItem'], [IDBObjectStore.prototype, 'put']]) {
      const write = prototype[name];
      prototype[name] = function (...values) {
        if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  });
  await game.open('#/settings');
  await page.evaluate(() => (window.isFull = true));
  await das(game).fill('83');
  await game.lose('#/play/marathon');
  await expect(game.alert).toHaveText(/Storage is blocked or full/);
  await page.evaluate(() => (window.isFull = false));
  await game.lose('#/play/wide');
  await game.expectFiled(2);
  await expect(game.alert).toHaveCount(0);
  await game.open('#/settings');
  await game.reload();
  await expect(das(game)).toHaveValue('83');
});

test('an imported game of a mode that has one is offered beside it', async ({ game, page }) => {
  await game.start('#/play/zen');
  await game.keys('Drop', 'Drop', 'Drop');
  await game.open('#/records');
  const file = await game.download('Export');
  await game.start('#/play/zen?seed=4');
  await game.keys('Drop');
  

  // The first game has become a record here, so the file does not bring it back unfinished.
  await game.open('#/records');
  await game.upload('Import', file);
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await game.open('#/play/zen');
  await game.expect({ state: 'paused', pieces: 1 });
  await expect(page.getByRole('group', { name: /^Also unfinished/ })).toHaveCount(0);

  await game.open('#/records');
  await game.click('Delete');
  await game.upload('Import', file);
  await game.open('#/play/zen');
  await game.click('Switch to it');
  await game.reload();
  await game.expect({ state: 'paused', pieces: 3 });
  await game.click('Discard');
  await expect(page.getByRole('group', { name: /^Also unfinished/ })).toHaveCount(0);
});

for (const isGranted of [false, true]) {
  test(`the browser is asked to keep the first game, and ${isGranted ? 'agrees' : 'Records offers a backup if it refuses'}`, async ({ game, page }) => {
    await page.addInitScript((isGranted) => {
      window.asked = 0;
      StorageManager.prototype.persisted = async () => false;
      StorageManager.prototype.persist = async () => ++window.asked && isGranted;
    }, isGranted);
    await game.open('#/records');
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await game.lose('#/play/marathon');
    await game.open('#/records');
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
    await expect(page.getByText('You have not saved a backup on this device.')).toHaveCount(isGranted ? 0 : 1);
    if (!isGranted) {
      expect(JSON.parse(await game.download('Save a backup')).games).toHaveLength(1);
      await game.reload();
      await expect(page.getByText(/Your last backup was on .*2031/)).toBeVisible();
    }
  });
}

test('a longer copy that storage refuses costs no game, and is stored once there is room', async ({ game, page }) => {
  await game.start('#/play/zen?seed=4');
  await game.keys('Drop', 'Drop', 'Drop');
  await game.open('#/records');
  const shorter = await stored(page);
  await game.open('#/play/zen?seed=4');
  await game.click('Continue');
  await game.keys('Drop', 'Drop');
  await game.open('#/records');
  const file = await game.download('Export');
  await page.evaluate((items) => Object.keys(localStorage).filter((key) => key.includes('.game.') && !(key in items)).forEach((key) => delete localStorage[key]), shorter);
  await page.evaluate((items) => Object.keys(items).filter((key) => key.includes('.game.')).forEach((key) => (localStorage[key] = items[key])), shorter);
  await game.reload();

  await page.evaluate(() => {
    window.write = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await game.upload('Import', file);
  await expect(game.alert).toHaveText(/Storage is blocked or full/);
  await page.evaluate(() => void (Storage.prototype.setItem = window.write));
  await game.open('#/play/zen?seed=4');
  await game.expect({ state: 'paused', pieces: 3 });
  await game.click('Switch to it');
  await game.expect({ state: 'paused', pieces: 5 });
});
