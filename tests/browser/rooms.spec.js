import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { startRelay } from '../../relay/embedded.mjs';
import { findBrowser } from '../../tools/browsers.mjs';
import { RELAYS, serveWithRelay } from '../../tools/relays.mjs';
import { phone } from './fingers.js';
import { finishAnimations, readBoard } from './game.js';
import { Member, expectOneReplay, start, storedReplays, test } from './room.js';
import { AXE, violations } from './violations.js';
import { sweep } from './windows.js';

test.describe.configure({ timeout: 150_000 });

/** Drops a piece, and waits until another member has the same stack for it. */
async function dropSeenBy(member, other) {
  const { pieces } = await member.look();
  // After a reload, a tab listens for a moment before it writes.
  await expect.poll(async () => (await member.holdKey('Drop', 50), (await member.look()).pieces)).toBeGreaterThan(pieces);
  await expect.poll(async () => String(await other.stackSeen('opponent')) === String(await member.stackSeen())).toBe(true);
}

for (const broker of Object.keys(RELAYS)) {
  test.describe(`through ${broker}`, () => {
    test.use({ broker });

    test('a match, a late spectator, one replay for all, a review and a rematch', async ({ host, guest, visit }) => {
      await expect(guest.members).toContainText([/Ann.*host.*\d+ ms/, /Bo.*You.*\d+ ms/]);
      const link = await host.invite();
      await host.setFirstTo(2);
      await start(host, guest);
      await dropSeenBy(host, guest);
      await guest.loseRound();

      const late = await visit(link);
      await late.enter('Cy');
      await expect(late.page.getByText('Ann · watching')).toBeVisible();
      await expect(guest.button('Next player')).toBeDisabled();
      await guest.loseRound();
      await expect(host.verdict).toHaveText('You won!');
      await expect(late.verdict).toHaveText('Ann wins');
      await expectOneReplay(host, guest, late);

      await guest.click('Review');
      await expect(guest.page.locator('[data-grade]').first()).toBeAttached({ timeout: 30_000 });
      await start(host, guest, late);
      await expect(guest.page.locator('[data-board="opponent"]')).toHaveCount(2);
    });

    test('a relay that restarts is named while it is down, and costs nobody the round', async ({ host, guest, relay }) => {
      await start(host, guest);
      await relay.stop();
      await guest.keys('Drop');
      await guest.expect({ pieces: 1 });
      await expect(guest.alert).toContainText('The relay cannot be reached');
      await relay.restart();
      await expect(guest.alert).toHaveCount(0);
      await dropSeenBy(guest, host);
      await host.loseRound();
      await expect(guest.verdict).toHaveText('You won!');
      await expectOneReplay(host, guest);
    });
  });
}

test('Chromium against Firefox', async ({ host }) => {
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox'), timeout: 90_000 });
  try {
    const page = await firefox.newPage();
    await page.goto(await host.invite());
    await (await page.waitForSelector('[autocomplete="nickname"]')).type('Fox');
    await page.keyboard.press('Enter');
    await expect(host.members).toHaveCount(2);
    await start(host);
    await page.waitForSelector('[data-board="player"][data-state="playing"]');
    await host.stackUntil(({ pieces }) => pieces >= 8);
    while (!(await page.$('.verdict'))) await page.keyboard.press(' ', { delay: 100 });
    await expect(host.verdict).toHaveText('You won!');
    await expectOneReplay(host, { replays: () => page.evaluate(storedReplays) });
  } finally {
    await firefox.close();
  }
});

test('a bot takes an empty seat, and a guest sees the host’s device play it', async ({ host, guest }) => {
  await host.page.locator('[name="bots"]').selectOption('1');
  await expect(guest.text('Bots: 1')).toBeVisible();
  await start(host, guest);
  const opponents = guest.page.locator('[data-board="opponent"]');
  await expect(opponents).toHaveCount(2);
  // Neither person presses a key, so the bot's is the only stack.
  const hasStack = async (board) => /[IJLOSTZ]/.test((await board.evaluate(readBoard)).stack.join(''));
  const stacks = async () => Promise.all((await opponents.all()).map(hasStack));
  await expect.poll(stacks).toEqual([false, true]);
});

test('a reload, ten seconds offline and a hidden tab all stay in the same round', async ({ host, guest }) => {
  await start(host, guest);
  await dropSeenBy(guest, host);
  for (const [member, other] of [[guest, host], [host, guest]]) {
    await member.reload();
    await member.expectState('playing');
    await dropSeenBy(member, other);
  }

  await guest.page.context().setOffline(true);
  await Promise.all([guest.wait(10_000), expect(host.text('away')).toBeVisible()]);
  await guest.page.context().setOffline(false);
  await dropSeenBy(guest, host);

  await guest.setHidden(true);
  await guest.loseFocus();
  await dropSeenBy(host, guest);
  await guest.setHidden(false);
  await guest.expectState('playing');
  await host.loseRound();
  await expect(guest.verdict).toHaveText('You won!');
  await expectOneReplay(host, guest);
});

test('a host whose page is frozen, in the lobby and in a round, is waited for', async ({ host, guest }) => {
  const session = await host.page.context().newCDPSession(host.page);
  await session.send('Debugger.enable');
  const freeze = async () => {
    await session.send('Debugger.pause');
    await expect(guest.alert).toContainText('The host is away', { timeout: 20_000 });
    await guest.wait(13_000);
    await session.send('Debugger.resume');
    await expect(guest.alert).toHaveCount(0);
  };
  await freeze();
  await start(host, guest);
  await freeze();
  await dropSeenBy(guest, host);
  await guest.loseRound();
  await expect(host.verdict).toHaveText('You won!');
  await expect(guest.verdict).not.toHaveText('You won!');
  await expectOneReplay(host, guest);

  await start(host, guest);
  await host.click('Room');
  await host.click('End the match');
  await host.click('Yes, go ahead');
  await expect(guest.members).toHaveCount(2);
  await start(host, guest);
});

test('a lobby keeps the screen awake, and asks again when the page comes back', async ({ visit }) => {
  const host = await visit('#/room');
  await host.page.evaluate(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => (window.asked++, { release() {} });
  });
  const asked = () => host.page.evaluate(() => window.asked);
  await host.enter('Ann');
  await expect.poll(asked).toBe(1);
  await host.setHidden(true);
  await host.setHidden(false);
  await expect.poll(asked).toBe(2);
});

test('a relay’s address carries a login, and a refusal is named and not tried again', async ({ visit }) => {
  const logins = [];
  const relay = await startRelay('127.0.0.1');
  relay.broker.authenticate = (_, user, password, done) => {
    logins.push(`${user} ${password}`);
    done(null, user === 'known');
  };
  for (const user of ['stranger', 'known']) {
    const site = await serveWithRelay(relay.port, `${user}:p%40ss@`);
    const member = await visit('#/room', { baseURL: site.origin });
    await member.enter('Ann');
    // The known user is refused the topic.
    await expect(member.alert).toContainText('The relay has refused');
    await member.wait(2500);
    site.close();
  }
  await relay.close();
  expect(logins).toEqual(['stranger p@ss', 'known p@ss']);
});

test('a duplicated tab takes the member’s place, and when the host leaves the room closes', async ({ host, guest }) => {
  await start(host, guest);
  const [page] = await Promise.all([guest.page.waitForEvent('popup'), guest.page.evaluate(() => void open(location.href))]);
  const copy = new Member(page);
  await expect(guest.alert).toContainText('another tab');
  await copy.expectState('playing');
  await dropSeenBy(copy, host);

  await host.click('Room');
  await host.click('Close the room');
  await expect(copy.alert).toHaveCount(0);
  await host.click('Yes, go ahead');
  await expect(copy.alert).toContainText('The host has left');
  await expect(copy.verdict).toHaveCount(0);
  await copy.click('Open a new room');
  await copy.click('Open a room');
  await expect(copy.members).toHaveText([/Bo/]);
});

test('a cut invite, a wrong one and a closed room are each named, and a name stays text', async ({ host, visit }) => {
  const link = await host.invite();
  const guest = await visit(link.slice(0, -5));
  await expect(guest.alert).toContainText('cut short');
  await guest.open(link.replace(/.(?=.{20}$)/, (letter) => (letter === 'A' ? 'B' : 'A')));
  await expect(guest.alert).toContainText('a wrong letter');

  await guest.open(`${link}?utm_source=chat`);
  await guest.enter('<img src=x><b>Bo');
  await expect(host.members.last()).toContainText('<img src=x><b>Bo');
  await expect(host.page.locator('main :is(img, b)')).toHaveCount(0);

  await guest.click('Leave the room');
  await host.page.close();
  await guest.click('Join');
  await expect(guest.alert).toContainText('The host does not answer');
});

test('a room opens without a reload, and offline', async ({ visit }) => {
  const member = await visit('#/friends', { serviceWorkers: 'allow' });
  await member.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await member.page.context().setOffline(true);
  await member.page.reload();
  await member.page.evaluate(() => (window.isSamePage = true));
  await member.page.getByRole('link', { name: 'Open a room' }).click();
  await member.enter('Ann');
  await expect(member.alert).toContainText('you are offline');
  expect(await member.page.evaluate(() => window.isSamePage)).toBe(true);
});

for (const [hasTouch, locale] of [[true, 'ja'], [true, 'en'], [false, 'ja'], [false, 'en']]) {
  test(`a room fits in every window, and axe-core finds nothing: ${hasTouch ? 'touch' : 'mouse'}, ${locale}`, async ({ host, visit }) => {
    test.setTimeout(300_000);
    const guest = await visit(await host.invite(), { ...(hasTouch && phone(360, 640)), locale, bypassCSP: true });
    await guest.page.evaluate(`${readFileSync(AXE, 'utf8')}; window.finishAnimations = ${finishAnimations}; 0`);
    const check = async (name) => {
      await sweep(guest.page, `${hasTouch ? 'touch' : 'mouse'}-${locale}-room, ${name}`);
      expect.soft(await guest.page.evaluate(violations), name).toEqual([]);
    };
    await check('door');
    await guest.enter('W'.repeat(20));
    await expect(guest.members).toHaveCount(2);
    await check('lobby');
    await start(host, guest);
    await check('two');
    await host.loseRound();
    await expect(guest.verdict).toBeVisible();
    await check('result');
    await host.page.locator('[name="bots"]').selectOption('6');
    await start(host, guest);
    await expect(guest.page.locator('[data-board]')).toHaveCount(8);
    await guest.wait(3000);
    await check('eight');
  });
}
