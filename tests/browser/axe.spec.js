import { createRequire } from 'node:module';
import { expect, finishAnimations, test } from './game.js';
import { SKINS } from './pixels.js';
import { SCREENS } from './screens.js';

const AXE = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');

/** Runs every rule in the light theme, and in the others the rules that colours can break. */
async function violations() {
  const root = document.querySelector('.wallkick');
  const found = [];
  // axe cannot judge contrast over a gradient, so the page takes the colour of the gradient's strongest part.
  if (root.matches('.fixed')) root.style.background = 'var(--halo)';
  for (const theme of ['dark', 'contrast', 'light']) {
    root.dataset.theme = theme;
    window.finishAnimations();
    const only = theme === 'light' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...only });
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${theme}, ${id}: ${node.target} ${node.any[0]?.message ?? ''}`)));
  }
  return found;
}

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
