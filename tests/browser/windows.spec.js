// Every screen, in each of its states, in every window. WALLKICK_SHOTS=FOLDER also saves pictures of a few.
import { expect, finishAnimations, test } from './game.js';
import { misfits } from './misfits.js';
import { SCREENS } from './screens.js';
import { sweep } from './windows.js';

test.use({ bypassCSP: true });

for (const pointer of ['mouse', 'touch']) {
  for (const language of ['en', 'ja']) {
    test.describe(`${pointer}, ${language}`, () => {
      test.use({ hasTouch: pointer === 'touch', profile: { 'setting.language': language } });

      for (const [group, visit] of Object.entries(SCREENS)) {
        test(`everything fits in every window: ${group}`, async ({ game, page }) => {
          test.setTimeout(400_000);
          await visit(game, (screen) => sweep(page, `${pointer}-${language}-${screen}`));
        });
      }
    });
  }
}

test.describe(() => {
  const shown = ['pieces', 'kpp', 'apm', 'faults', 'clears'].map((figure) => [`setting.show-${figure}`, 'on']);
  test.use({ hasTouch: true, profile: { ...Object.fromEntries(shown), 'setting.pad-size': 70, 'setting.left-handed': 'on' } });

  test('and with every figure on, and a large pad for the left hand', async ({ game, page }) => {
    test.setTimeout(400_000);
    await game.start('#/play/marathon?seed=2');
    await game.stackUntil(({ lines }) => lines >= 4, { msPerPiece: 200 });
    await sweep(page, 'every figure');
    await game.open('#/lessons/tuck');
    await sweep(page, 'left-handed lesson');
  });
});

for (const [style, fault] of [
  ['.pause { flex: none !important; width: 10px }', '“Pause” is cut off by pause'],
  ['.stage { height: 300px }', 'the player’s board is too small'],
  ['.well { translate: 0 200px }', 'the player’s board is cut'],
  ['.well { translate: 400px }', 'the player’s board is covered by Left←'],
  ['.label { font-size: 8px !important }', '“Next” is too small to read'],
  ['.preview { height: 20px !important }', 'previews overlap'],
  ['.pause span { width: 20px; word-break: break-all }', '“Pause” is broken across lines'],
]) {
  test(`that check notices when ${fault}`, async ({ game, page }) => {
    await game.start('#/play/marathon');
    await page.evaluate(finishAnimations);
    expect(await page.evaluate(misfits)).toEqual([]);
    await page.addStyleTag({ content: style });
    expect(await page.evaluate(misfits)).toContain(fault);
  });
}
