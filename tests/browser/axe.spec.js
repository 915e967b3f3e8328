import { createRequire } from 'node:module';
import { encoder } from 'tetris-fumen';
import { expect, field, fixture, replayLink, test } from './game.js';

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

/** Each group visits some screens, and calls `check` on each. */
const SCREENS = {
  async play(game, check) {
    await game.open('#/play/marathon?seed=1');
    await check('ready');
    await game.keys('r', 'Hold', 'Drop');
    await check('playing');
    await game.keys('p');
    await check('paused');
    await game.keys('p');
    await game.topOut();
    await game.share();
    await check('result');
  },
  async 'other modes'(game, check) {
    await game.open('#/play/custom');
    await check('custom');
    await game.open('#/play/versus');
    await check('versus, ready');
    await game.keys('r');
    await check('versus');
  },
  async practice(game, check) {
    const fumen = encoder.encode([{ field: field('XXX....XXX'), comment: 'One' }, { comment: 'Two' }]);
    await game.open(`#/practice?fumen=${encodeURIComponent(fumen)}`);
    await game.click('Edit');
    await game.click('Hint');
    await expect(game.heading('Hint')).toBeVisible();
    await check('editor, hint and fumen pages');
    await game.open('#/lessons');
    await check('lessons');
    await game.open('#/lessons/tuck');
    await game.keys('Drop');
    await check('a lesson');
    await game.open('#/finesse');
    await game.keys('Left', 'Right', 'Drop');
    await check('the trainer');
  },
  async replays(game, check) {
    await game.open('#/replay');
    await check('open a replay');
    await game.open(await replayLink());
    await check('replay');
    await game.click('Review');
    await expect(game.button('Practise my mistakes')).toBeVisible({ timeout: 30_000 });
    await check('review');
    await game.click('Practise my mistakes');
    await check('puzzle');
  },
  async 'records and a bad link'(game, check) {
    await game.lose('#/play/marathon');
    await game.lose('#/play/marathon');
    await game.open('#/records');
    await game.upload('Import', await fixture('v1/export.json'));
    await expect(game.page.getByText('Imported.')).toBeVisible();
    await check('recent games, and a notice');
    await game.page.getByRole('button', { name: /^Marathon/ }).first().click();
    await check('a ranking');
    await game.open('#/nowhere');
    await check('a bad link');
  },
  async settings(game, check) {
    await game.open('#/settings');
    await game.click('Add a key for Hold');
    await game.keys('x');
    await check('settings, with a conflict');
  },
};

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
