// The page as a player meets it. Its clock stands still until a test moves it, so load cannot change a result.
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { Field, encoder } from 'tetris-fumen';
import { plan } from './stacker.js';

export { expect };

export const START_TIME = new Date('2031-03-14T12:00:00Z');

/** The default key of each button. */
const KEYS = {
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Down: 'ArrowDown',
  Rotate: 'x',
  'Rotate left': 'z',
  'Rotate 180': 'a',
  Hold: 'c',
  Drop: 'Space',
};
export const PAD_BUTTONS = Object.keys(KEYS);

/** The button for each step of advice, and how long to hold it. */
const ADVICE = {
  'Move left': ['Left'],
  'Move right': ['Right'],
  'Left to the wall': ['Left', 500],
  'Right to the wall': ['Right', 500],
  'Soft drop': ['Down'],
  'Soft drop to the bottom': ['Down'],
  'Rotate right': ['Rotate'],
  'Rotate left': ['Rotate left'],
  'Rotate 180': ['Rotate 180'],
  Hold: ['Hold'],
  'Hard drop': ['Drop'],
};

/** How long a person keeps a key down for a tap. */
export const TAP_MS = 80;

/** Less than the gap that the game takes for a stall. */
const LONGEST_STEP = 1400;

/** Runs in the page. */
export function readBoard(board) {
  const width = Number(board.dataset.width);
  const cells = [...board.querySelectorAll('[data-cell]')].map((cell) => cell.dataset.cell);
  const height = cells.length / width;
  const locked = cells.map((cell) => (cell.length === 1 ? cell : '.')).join('');
  const rows = Array.from({ length: height }, (_, y) => locked.slice(y * width, (y + 1) * width));
  const place = (role) => {
    const indexes = cells.flatMap((cell, index) => (cell.endsWith(role) ? [index] : []));
    if (indexes.length === 0) return null;
    const columns = indexes.map((index) => (index % width) + 1);
    const row = height - Math.floor(indexes.at(-1) / width);
    const shape = indexes.map((index) => index - indexes[0]).join();
    return { columns: [Math.min(...columns), Math.max(...columns)], row, shape };
  };
  const all = (selector) => [...document.querySelectorAll(selector)].map((element) => element.dataset);
  return {
    state: board.dataset.state,
    rows,
    stack: rows.filter((row) => /\w/.test(row)),
    piece: cells.find((cell) => cell.endsWith('active'))?.[0],
    active: place('active'),
    ghost: place('ghost'),
    hint: place('hint'),
    hold: all('[data-hold]')[0].hold,
    next: all('[data-next]').map(({ next }) => next).join(''),
    ...Object.fromEntries(all('[data-stat]').map(({ stat, value }) => [stat, Number(value)])),
  };
}

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.locator('[data-board="player"]');
    this.alert = page.getByRole('alert');
    this.records = page.locator('[data-record]');
  }

  button = (name, within = this.page) => within.getByRole('button', { name, exact: true });
  click = (name, within) => this.button(name, within).click();
  field = (name) => this.page.getByRole('textbox', { name, exact: true });
  text = (words) => this.page.getByText(words, { exact: true });
  heading = (name) => this.page.getByRole('heading', { name, exact: true });
  expectState = (state) => expect(this.board).toHaveAttribute('data-state', state);

  /** The board and figures. Columns count from 1 at the left, and rows from 1 at the floor. */
  look = (seat = 'player') => this.page.locator(`[data-board="${seat}"]`).evaluate(readBoard);

  async expect(facts) {
    expect(await this.look()).toMatchObject(facts);
  }

  /** Loads the page at a hash or a whole link or, once it is loaded, follows a link there. */
  async open(link) {
    if (this.page.url() === 'about:blank') {
      await this.page.goto(link.startsWith('#') ? `./${link}` : link);
    } else {
      const follow = (link) =>
        new Promise((resolve) => {
          if (new URL(link, location).href === location.href) return resolve();
          addEventListener('hashchange', () => resolve(), { once: true });
          location.assign(link);
        });
      await this.page.evaluate(follow, link);
    }
    await this.#settle();
  }

  async reload() {
    await this.page.reload();
    await this.#settle();
  }

  async #settle() {
    await expect(this.page.locator('main')).toBeVisible();
    await this.page.evaluate(() => window.complete);
    await this.frame();
  }

  /** Opens a mode, starts a game, and waits out any countdown. */
  async start(hash) {
    await this.open(hash);
    await this.keys('r');
    if ((await this.look()).state === 'countdown') await this.wait(1000);
    await this.expectState('playing');
  }

  /** Lets time pass, in as few ticks as the game allows. */
  async wait(ms) {
    for (let left = ms; left > 0; left -= LONGEST_STEP) await this.page.clock.fastForward(Math.min(left, LONGEST_STEP));
  }

  /** The focus moves in the frame after a screen changes. */
  frame = () => this.wait(16);

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? key);
  }

  async holdKey(key, ms) {
    await this.page.keyboard.down(KEYS[key] ?? key);
    await this.wait(ms);
    await this.page.keyboard.up(KEYS[key] ?? key);
  }

  /** Soft drops until the piece rests, and lets go well before it would lock. */
  async sink() {
    const row = async () => (await this.look()).active.row;
    await this.page.keyboard.down(KEYS.Down);
    for (let above = Infinity, now = await row(); now < above; [above, now] = [now, await row()]) await this.wait(150);
    await this.page.keyboard.up(KEYS.Down);
  }

  /** Presses the keys that a hint or the trainer lists. */
  async followKeys() {
    for (const name of await this.page.locator('.chip').allTextContents()) {
      const [key, ms = TAP_MS] = ADVICE[name];
      await (name.endsWith('bottom') ? this.sink() : this.holdKey(key, ms));
    }
  }

  /** Stacks well until `isDone` or the game ends. `press` takes the names of buttons. */
  async stackUntil(isDone, { press = (...moves) => this.keys(...moves), msPerPiece = 0 } = {}) {
    for (let seen = await this.look(); seen.state === 'playing' && !isDone(seen); seen = await this.look()) {
      await press(...plan(seen), 'Drop');
      await this.wait(msPerPiece);
    }
  }

  async topOut(drop = () => this.keys('Drop')) {
    while (['playing', 'countdown'].includes((await this.look()).state)) await drop();
    await this.expectState('over');
  }

  /** Plays a mode badly to its end, and returns what the page shows then. */
  async lose(hash) {
    await this.start(hash);
    await this.wait(500);
    await this.topOut();
    return this.look();
  }

  /** The keys of the games in IndexedDB. */
  filed() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('wallkick'));
      const keys = await result(database.transaction('records').objectStore('records').getAllKeys());
      database.close();
      return keys;
    });
  }

  /** Filing takes a moment, which a reload must not race with. */
  expectFiled = (count) => expect.poll(() => this.filed()).toHaveLength(count);

  async share() {
    await this.click('Share');
    return this.field('Link').inputValue();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(button)]);
    return readFile(await download.path(), 'utf8');
  }

  async upload(button, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click(button)]);
    await chooser.setFiles({ name: 'chosen.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async type(field, text) {
    await this.field(field).fill(text);
    await this.keys('Enter');
  }

  /** Headless Chromium never hides a tab, so this says what the browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  loseFocus = () => this.page.evaluate(() => dispatchEvent(new Event('blur')));

  /** A second tab of the same browser. */
  async newTab() {
    return new Game(await this.page.context().newPage());
  }
}

/** Runs in the page. An endless animation has no end to skip to. */
export const finishAnimations = () =>
  document.getAnimations().forEach((animation) => animation.effect.getTiming().iterations < Infinity && animation.finish());

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export const fixture = (name, encoding = 'utf8') => readFile(new URL(`../fixtures/${name}`, import.meta.url), encoding);

/** One of the made-up TETR.IO files. */
export const tetrioFile = (name) => fixture(`../data/${name}`);

export const test = base.extend({
  /** Stored before the first load, such as `{ 'setting.theme': 'light' }`. */
  profile: [{}, { option: true }],
  storageState: ({ baseURL, profile }, use) => {
    const localStorage = Object.entries(profile).map(([name, value]) => ({ name: `wallkick.profile.${name}`, value: `1[${value}]` }));
    return use({ cookies: [], origins: localStorage.length > 0 ? [{ origin: new URL(baseURL).origin, localStorage }] : [] });
  },
  /** Any uncaught error, in any tab, fails the test. */
  game: async ({ page, context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await context.addInitScript(() => {
      window.complete = new Promise((resolve) => addEventListener('wallkick-complete', () => resolve()));
    });
    await context.clock.pauseAt(START_TIME);
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});

/** A fumen's field from rows such as `XXX....XXX`, top row first. */
export const field = (...rows) => Field.create(rows.join('').replaceAll('.', '_'));

/** The link to a practice position. */
export const position = (queue, ...rows) =>
  `#/practice?queue=${encodeURIComponent(queue)}&fumen=${encodeURIComponent(encoder.encode([{ field: field(...rows) }]))}`;

export const replayLink = async (name = 'browser-replay.txt') => `#/replay/${(await fixture(name)).trim()}`;
