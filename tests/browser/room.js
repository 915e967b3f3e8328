// Members of a room, each in a browser profile of their own. They share a real relay, so the clock is real too.
import { test as base, expect } from '@playwright/test';
import { RELAYS, serveWithRelay } from '../../tools/relays.mjs';
import { Game } from './game.js';

export class Member extends Game {
  members = this.page.locator('[data-member]');
  verdict = this.page.locator('.verdict');

  wait = (ms) => this.page.waitForTimeout(ms);

  /** Through the door that is on show, in either language. */
  async enter(name) {
    await this.page.locator('[autocomplete="nickname"]').fill(name);
    await this.keys('Enter');
  }

  async invite() {
    await this.click('Invite');
    return this.field('Link').inputValue();
  }

  async setFirstTo(wins) {
    await this.page.locator('[name="friends-first-to"]').fill(String(wins));
    await this.keys('Tab');
  }

  /** Drops pieces where they appear, until the round is lost. */
  async loseRound() {
    await this.expectState('playing');
    // It is disabled for as long as there is a piece to steer.
    while (await this.button('Next player').and(this.page.locator(':disabled')).count()) await this.holdKey('Drop', 60);
  }

  stackSeen = async (seat) => (await this.look(seat)).stack;
  replays = () => this.page.evaluate(storedReplays);
}

/** Runs in the page. */
export async function storedReplays() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('wallkick'));
  const replays = await result(database.transaction('replays').objectStore('replays').getAll());
  database.close();
  return replays.map((bytes) => [...bytes].join());
}

export const test = base.extend({
  broker: ['Mosquitto', { option: true }],

  relay: async ({ broker }, use) => {
    let running = await RELAYS[broker]();
    const { port } = running;
    await use({ port, stop: () => running.close(), restart: async () => (running = await RELAYS[broker](port)) });
    await running.close();
  },

  site: async ({ relay }, use) => {
    const site = await serveWithRelay(relay.port);
    await use(site);
    site.close();
  },

  /** Opens a link as someone new. Any uncaught error fails the test. */
  visit: async ({ browser, site }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (link, options) => {
      const context = await browser.newContext({ baseURL: site.origin, ...options });
      contexts.push(context.on('weberror', (error) => errors.push(error.error().stack)));
      const member = new Member(await context.newPage());
      await member.open(link);
      return member;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Ann's room, in which one round wins. */
  host: async ({ visit }, use) => {
    const host = await visit('#/room');
    await host.enter('Ann');
    await host.setFirstTo(1);
    await use(host);
  },

  guest: async ({ host, visit }, use) => {
    const guest = await visit(await host.invite());
    await guest.enter('Bo');
    await expect(host.members).toHaveCount(2);
    await use(guest);
  },
});

export async function start(host, ...others) {
  await host.page.getByRole('button', { name: /^(Start|Rematch)$/ }).click();
  for (const member of [host, ...others]) await member.expectState('playing');
}

export async function expectOneReplay(...members) {
  for (const member of members) await expect.poll(member.replays).toHaveLength(1);
  expect(new Set((await Promise.all(members.map((member) => member.replays()))).flat()).size).toBe(1);
}
