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

test('a figure that changes does not restyle the board', async ({ game, page, context }) => {
  const tools = await context.newCDPSession(page);
  await tools.send('Performance.enable');
  const restyles = async () => (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'RecalcStyleCount').value;
  const changeFigures = (times) =>
    page.locator('.field dd').evaluateAll((figures, times) => {
      for (let value = 0; value < times; value++) {
        for (const figure of figures) document.createTreeWalker(figure, NodeFilter.SHOW_TEXT).nextNode().data = String(value);
        figures[0].getBoundingClientRect();
      }
    }, times);
  for (const hash of ['#/play/marathon', '#/play/versus', '#/practice']) {
    await game.open(hash);
    for (const [width, height] of [[1366, 768], [820, 1100], [640, 420], [360, 700]]) {
      await page.setViewportSize({ width, height });
      await changeFigures(1);
      const before = await restyles();
      await changeFigures(100);
      expect.soft((await restyles()) - before, `${hash} at ${width}`).toBeLessThan(50);
    }
  }
});
