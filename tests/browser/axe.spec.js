import { createRequire } from 'node:module';
import { expect, test } from './game.js';
import { SCREENS } from './screens.js';

const AXE = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');

/** Runs every rule in the light theme, and in the others the rules that colours can break. */
async function violations() {
  const root = document.querySelector('.wallkick');
  const found = [];
  for (const theme of ['dark', 'contrast', 'light']) {
    root.dataset.theme = theme;
    document.getAnimations().forEach((animation) => animation.finish());
    const only = theme === 'light' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...only });
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${theme}, ${id}: ${node.target} ${node.any[0]?.message ?? ''}`)));
  }
  return found;
}

for (const [group, visit] of Object.entries(SCREENS)) {
  test(`axe-core finds nothing in any theme: ${group}`, async ({ game, page }) => {
    test.slow();
    await page.addInitScript({ path: AXE });
    await page.addInitScript(() => {
      // axe yields with zero timeouts, which the stopped clock would never run.
      const later = window.setTimeout;
      window.setTimeout = (run, ms, ...rest) => (ms ? later(run, ms, ...rest) : queueMicrotask(run));
    });
    await visit(game, async (screen) => expect.soft(await page.evaluate(violations), screen).toEqual([]));
  });
}
