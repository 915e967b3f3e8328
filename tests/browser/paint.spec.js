import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../tools/browsers.mjs';
import { Game, expect, position, replayLink, test } from './game.js';
import { SKINS, THEMES, brightness, cellsOf, decode, screenshot } from './pixels.js';

const EVERY_BLOCK = position('TOTLJS', 'IOTLJSZX..');

const minus = (one, other) => [0, 1, 2].map((channel) => one[channel] - other[channel]);
const dot = (one, other) => one.reduce((sum, value, index) => sum + value * other[index], 0);
const size = (vector) => Math.hypot(...vector);

function themeColours(root) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  return [...'IOTLJSZX'].map((letter) => {
    pen.fillStyle = getComputedStyle(root).getPropertyValue(letter === 'X' ? '--garbage' : `--${letter.toLowerCase()}`);
    pen.fillRect(0, 0, 1, 1);
    return [letter, [...pen.getImageData(0, 0, 1, 1).data]];
  });
}

/** Reads a board from the screen as a player would, by colour and strength, beside what `[data-cell]` says. */
async function readings(page, seat) {
  const [cells, colours] = [await cellsOf(page, seat), await page.locator('.wallkick').evaluate(themeColours)];
  const painted = await screenshot(page);
  const bare = await screenshot(page, { style: '.cells, [data-cell] { visibility: hidden }' });
  // The classic skin has an inlay in the middle of some blocks, and gives several pieces one colour.
  const isClassic = (await page.locator('[data-level-colours]').count()) > 0;
  const firstOfColour = (letter) => colours.find(([, colour]) => `${colour}` === `${new Map(colours).get(letter)}`)[0];
  expect(new Set(colours.map(([letter]) => firstOfColour(letter))).size).toBeGreaterThanOrEqual(isClassic ? 4 : 8);
  const read = ({ x, y, side }) => {
    const [seen, behind] = [painted, bare].map((image) => image.at(x + side * (isClassic ? 0.16 : 0.5), y + side / 2));
    const change = minus(seen, behind);
    if (size(change) === 0) return '';
    const likeness = ([, colour]) => dot(change, minus(colour, behind)) / size(minus(colour, behind));
    const [letter, colour] = colours.reduce((best, next) => (likeness(next) > likeness(best) ? next : best));
    return size(change) / size(minus(colour, behind)) < 0.35 ? `${letter} ghost` : letter;
  };
  return { seen: cells.map(read), said: cells.map(({ value }) => value.replace(/ (active|hint)/, '').replace(/^./, firstOfColour)) };
}

async function expectAgreement(page, seat) {
  const { seen, said } = await readings(page, seat);
  expect(said.join('')).not.toBe('');
  expect(seen).toEqual(said);
}

/** Each block's mark: which of 8 x 8 points it changes in brightness. */
function marksIn(plain, marked, boxes) {
  return boxes.map(({ x, y, side }) =>
    Array.from({ length: 64 }, (_, index) => {
      const point = [x + (0.15 + (index % 8) / 10) * side, y + (0.15 + Math.floor(index / 8) / 10) * side];
      return Math.abs(brightness(marked.at(...point)) - brightness(plain.at(...point))) > 30;
    }),
  );
}

/** A block of the held piece and of each preview. Every piece has one just below and right of its middle, or to the left. */
function previewBlocks(previews) {
  return previews.map((preview) => {
    const { x, y, width, height } = (preview.querySelector('canvas') ?? preview.querySelector('i')).getBoundingClientRect();
    if (!preview.querySelector('canvas')) return { x, y, side: width };
    const [side, piece] = [width / 4, preview.dataset.next ?? preview.dataset.hold];
    return { x: x + side * ('IO'.includes(piece) ? 1 : 1.5), y: y + (piece === 'I' ? height / 4 : side), side };
  });
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const skin of SKINS) {
  test.describe(skin, () => {
    test.use({ profile: { 'setting.skin': skin } });

    test('the screen shows what [data-cell] says, through moves, clears, a hint, undo and a resize', async ({ game, page }) => {
      await game.open('#/practice?queue=IOTLJSZIOTLJSZIO');
      for (const pieces of [3, 6, 9, 12]) {
        await game.stackUntil((seen) => seen.pieces >= pieces);
        await expectAgreement(page);
      }
      expect((await game.look()).lines).toBeGreaterThan(0);
      await game.keys('Control+z', 'Rotate', 'Left', 'h');
      await expect(page.locator('[data-cell$="hint"]').first()).toBeAttached();
      await expectAgreement(page);
      await page.setViewportSize({ width: 1000, height: 860 });
      await expect(() => expectAgreement(page)).toPass();
    });

    test('every block is read for what it is in every theme, and in greyscale by its mark', async ({ game, page }) => {
      const choose = async (change) => {
        await game.open('#/settings');
        await change();
      };
      const look = async (link) => {
        await game.open(link);
        await page.mouse.move(0, 0);
        const previews = await page.locator('[data-hold], [data-next]').evaluateAll(previewBlocks);
        return { image: await screenshot(page), previews, stack: (await cellsOf(page)).slice(-10, -3) };
      };
      for (const [index, theme] of THEMES.entries()) {
        await choose(() => page.getByRole('combobox', { name: 'Theme' }).selectOption({ index: index + 1 }));
        await expect(page.locator('.wallkick')).toHaveAttribute('data-theme', theme);
        const looks = [];
        for (const isMarked of [true, false]) {
          await choose(() => page.getByRole('checkbox', { name: /Colour-blind/ }).setChecked(isMarked));
          looks.push([await look('#/practice?hold=Z&queue=OOOOOO'), await look(`${EVERY_BLOCK}&hold=I`)]);
        }
        await expectAgreement(page);
        const [[markedZ, marked], [plainZ, plain]] = looks;
        const boxed = [...marksIn(plain.image, marked.image, plain.previews), marksIn(plainZ.image, markedZ.image, plainZ.previews)[0]];
        for (const seven of [marksIn(plain.image, marked.image, plain.stack), boxed]) {
          expect(seven).toHaveLength(7);
          for (const [index, mark] of seven.entries()) {
            const differences = [Array(64).fill(false), ...seven.slice(0, index)].map((other) => mark.filter((point, at) => point !== other[at]).length);
            expect(Math.min(...differences), `${theme}, mark ${index}`).toBeGreaterThan(3);
          }
        }
      }
    });
  });
}

test("the opponent's board agrees too, and the comparison notices a cell that has drifted", async ({ game, page }) => {
  await game.open(await replayLink('v1/replay-match.txt'));
  await game.wait(6000);
  await expectAgreement(page, 'opponent');
  await page.locator('[data-board="opponent"] [data-cell=""]').first().evaluate((cell) => (cell.dataset.cell = 'T'));
  const { seen, said } = await readings(page, 'opponent');
  expect(seen).not.toEqual(said);
});

test("forced colours and the flat skin show the elements, which a player's stylesheet can change", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open(EVERY_BLOCK);
  const { x, y, side } = (await cellsOf(page)).at(-10);
  const image = await screenshot(page, { style: '[data-cell="I"] { background: rgb(1 2 3) !important }' });
  expect(image.at(x + side / 2, y + side / 2)).toEqual([1, 2, 3, 255]);
});

// An emulated ratio scales the finished page, so this starts a browser that really has one.
for (const ratio of [1.25, 1.5, 2.625]) {
  test(`at a pixel ratio of ${ratio}, each painted pixel is one of the screen's`, async ({ baseURL }) => {
    const options = chromiumOptions();
    const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), `--force-device-scale-factor=${ratio}`, '--window-size=1003,811'] });
    try {
      const game = new Game(await browser.newPage({ baseURL, viewport: null, reducedMotion: 'reduce' }));
      for (const [index, skin] of SKINS.slice(0, -1).entries()) {
        await game.page.goto('./#/settings');
        await game.page.getByRole('combobox', { name: 'Skin' }).selectOption({ index });
        await game.page.goto(`./${EVERY_BLOCK}`);
        await expect(game.button('Undo')).toBeVisible();
        const image = await screenshot(game.page);
        for (const canvas of await game.page.locator('.cells, [data-next] canvas').all()) {
          const { x, y, url } = await canvas.evaluate((it) => ({ ...it.getBoundingClientRect().toJSON(), url: it.toDataURL() }));
          const own = decode(Buffer.from(url.split(',')[1], 'base64'));
          const points = Array.from({ length: own.width * own.height }, (_, at) => [at % own.width, Math.floor(at / own.width)]);
          const opaque = points.filter((point) => own.at(...point)[3] === 255);
          const misses = ([left, top]) => opaque.filter(([across, down]) => size(minus(own.at(across, down), image.at(left + across, top + down))) > 0).length;
          // The browser snaps a canvas to a pixel on either side. One that it resampled would match at neither.
          const corners = [Math.floor, Math.ceil].flatMap((left) => [Math.floor, Math.ceil].map((top) => [left(x * ratio), top(y * ratio)]));
          expect(opaque.length).toBeGreaterThan(100);
          expect(Math.min(...corners.map(misses)), skin).toBe(0);
        }
      }
    } finally {
      await browser.close();
    }
  });
}

test('a position and a result save as pictures of their own', async ({ game, page }) => {
  const save = async () => {
    await game.click('Share');
    const [download] = await Promise.all([page.waitForEvent('download'), game.click('Save picture')]);
    const image = decode(await readFile(await download.path()));
    expect([download.suggestedFilename(), image.width, image.height]).toEqual(['wallkick.png', 1200, 630]);
    const colourful = (colour) => Math.max(...colour.slice(0, 3)) - Math.min(...colour.slice(0, 3)) > 100;
    return Array.from({ length: 200 * 560 }, (_, at) => image.at(180 + (at % 200), 20 + at / 200)).filter(colourful).length;
  };
  await game.open(EVERY_BLOCK);
  const few = await save();
  await game.lose('#/play/marathon?seed=1');
  expect(few).toBeGreaterThan(2000);
  expect(await save()).toBeGreaterThan(2 * few);
});
