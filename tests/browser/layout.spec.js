import { phone } from './fingers.js';
import { centre, expect, test } from './game.js';

for (const [width, height] of [[360, 640], [390, 664], [390, 844], [412, 915]]) {
  test.describe(() => {
    test.use({ ...phone(width, height), deviceScaleFactor: 3 });

    test(`on a phone of ${width} x ${height} the board has 70% of the width`, async ({ game }) => {
      for (const mode of ['marathon', 'zen', 'versus']) {
        await game.open(`#/play/${mode}`);
        await game.keys('r');
        expect((await game.board.boundingBox()).width / width, mode).toBeGreaterThanOrEqual(0.7);
      }
    });
  });
}

for (const [width, height] of [[1180, 820], [820, 1180]]) {
  test.describe(() => {
    test.use(phone(width, height));

    test(`a tablet of ${width} x ${height} has a pad under each thumb`, async ({ game }) => {
      await game.start('#/play/marathon');
      const [left, drop] = [centre(await game.button('Left').boundingBox()), centre(await game.button('Drop').boundingBox())];
      expect(left.x).toBeLessThan(width / 4);
      expect(drop.x).toBeGreaterThan((width * 3) / 4);
      expect(Math.min(left.y, drop.y)).toBeGreaterThan((height * 3) / 4);
    });
  });
}

test('the menu steps back in play, and the buttons stay', async ({ game, page }) => {
  const sprint = page.getByRole('link', { name: /^Sprint/ });
  await game.open('#/');
  await expect(sprint).toBeVisible();
  await expect(page.getByRole('link', { name: /^Analyse/ })).toBeVisible();
  await game.click('Start');
  await expect(sprint).toBeHidden();
  await game.click('Drop');
  await game.expect({ pieces: 1 });
  await game.click('Pause');
  await expect(sprint).toBeVisible();
});
