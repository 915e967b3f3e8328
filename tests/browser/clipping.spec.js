import { clipped } from './clipped.js';
import { phone } from './fingers.js';
import { expect, finishAnimations, test } from './game.js';
import { SCREENS } from './screens.js';

for (const [width, height] of [[360, 640], [640, 360], [390, 844]]) {
  for (const language of ['en', 'ja']) {
    test.describe(`${width} x ${height}, ${language}`, () => {
      test.use({ ...phone(width, height), profile: { 'setting.language': language } });

      test('nothing is cut off on any screen', async ({ game, page }) => {
        test.setTimeout(180_000);
        for (const visit of Object.values(SCREENS)) {
          await visit(game, async (screen) => {
            await page.evaluate(finishAnimations);
            if (process.env.WALLKICK_SHOTS) await page.screenshot({ path: `${process.env.WALLKICK_SHOTS}/${width}-${language}-${screen}.png` });
            expect.soft(await page.evaluate(clipped), screen).toEqual([]);
          });
        }
      });
    });
  }
}

test('that check notices a button that is too narrow, and a panel that is too short', async ({ game, page }) => {
  await game.open('#/lessons/tuck');
  expect(await page.evaluate(clipped)).toEqual([]);
  await page.addStyleTag({ content: '.pause { width: 10px; min-width: 0 !important } .panel { height: 20px }' });
  expect(await page.evaluate(clipped)).toEqual(expect.arrayContaining(['“Pause” is cut off by pause', expect.stringMatching(/cut off by panel/)]));
});
