import { expect, finishAnimations, test } from './game.js';
import { SKINS } from './pixels.js';
import { SCREENS } from './screens.js';
import { AXE, violations } from './violations.js';

async function checkAll({ game, page }, visit) {
  await page.addInitScript({ path: AXE });
  await page.addInitScript(`window.finishAnimations = ${finishAnimations}`);
  await page.addInitScript(() => {
    // axe yields with zero timeouts, which the stopped clock would never run.
    const later = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) => (ms ? later(run, ms, ...rest) : queueMicrotask(run));
  });
  await visit(game, async (screen) => expect.soft(await page.evaluate(violations), screen).toEqual([]));
}

for (const [group, visit] of Object.entries(SCREENS)) {
  test(`axe-core finds nothing in any theme: ${group}`, ({ game, page }) => {
    test.slow();
    return checkAll({ game, page }, visit);
  });
}

for (const skin of SKINS.slice(1)) {
  test.describe(() => {
    test.use({ profile: { 'setting.skin': skin, 'setting.marks': 'on' } });
    test(`nor in play with marks on the skin ${skin}`, ({ game, page }) => checkAll({ game, page }, SCREENS.play));
  });
}
