// A walk through every screen and state, in either language, for the tests that check them all.
import { encoder } from 'tetris-fumen';
import { expect, field, finishAnimations, fixture, position, replayLink, tetrioFile } from './game.js';
import { chooseFiles, lostMatches } from './matches.js';

const JAPANESE = {
  Share: '共有',
  Race: 'レース',
  Edit: '編集',
  Hint: 'ヒント',
  Review: '解析',
  Watch: '再生',
  Import: 'インポート',
  Chance: 'パフェ率',
  'Find perfect clears': 'パフェを探す',
  'Another solution': '別の解',
  'Practise my mistakes': 'ミスを復習',
  'Take over': 'ここから操作',
  'Next position': '次の局面',
  'Add a key for Hold': 'ホールド のキーを追加',
};

async function button(game, name) {
  const language = await game.page.locator('html').getAttribute('lang');
  return game.button(language === 'ja' ? JAPANESE[name] : name);
}

const click = async (game, name) => (await button(game, name)).click();

async function showHint(game) {
  await game.keys('h');
  await expect(game.page.locator('.hint .chip').first()).toBeAttached();
}

/** Only an upright window shows the button, but the state is the same in any. */
const openTools = (game) => game.page.locator('.drawer').dispatchEvent('click');

/** Each group visits some screens, and calls `check` on each. */
export const SCREENS = {
  async play(game, check) {
    await game.open('#/play/marathon?seed=1');
    await check('ready');
    await game.keys('r', 'Hold', 'Drop');
    await check('playing');
    await game.wait(31_000);
    await game.keys('r');
    await check('playing, with a notice');
    await game.loseFocus();
    await check('paused');
    await game.open('#/play/marathon?level=12');
    await check('paused, with another game on offer');
    await game.keys('p');
    await game.topOut();
    // While the card is still untouchable, each retry of the click would scroll it.
    await game.page.evaluate(finishAnimations);
    await check('result');
    await click(game, 'Share');
    await game.page.locator('.card summary').first().click();
    await check('result, shared and unfolded');
    await game.open('#/modes');
    await check('modes');
  },
  async 'other modes'(game, check) {
    await game.open('#/play/custom');
    await check('custom');
    await game.start('#/play/custom?width=32&height=10&previews=6');
    await check('a low board');
    await game.start('#/play/custom?width=4&height=40');
    await check('a narrow board');
    await game.open('#/daily');
    await check('daily');
    await game.open('#/play/versus');
    await check('versus, ready');
    await game.keys('r');
    await check('versus');
    await game.start('#/play/zen');
    await showHint(game);
    await check('zen, with a hint');
  },
  async classic(game, check) {
    await game.open('#/play/classic?level=18&seed=1');
    await check('classic, ready');
    await game.keys('r');
    await game.wait(5000);
    await showHint(game);
    await check('classic');
    await game.wait(20_000);
    await check('classic, over');
    await game.open(`#/replay/${(await fixture('v2/replay-classic.txt')).trim()}?t=40`);
    await check('classic, replay');
  },
  async 'a race'(game, check) {
    for (const msPerPiece of [100, 110]) {
      await game.start('#/play/sprint?target=20&seed=1');
      await game.stackUntil(() => false, { msPerPiece });
    }
    await check('a result with splits');
  },
  async friends(game, check) {
    await game.open('#/friends');
    await check('friends');
    await game.open('#/relay');
    await check('help with a relay');
    await game.open('#/settings/player-2');
    await check('a second player’s settings');
    await game.open(await replayLink());
    await click(game, 'Race');
    await check('a race against a link, ready');
    await game.keys('r');
    await game.wait(4000);
    await check('a race against a link');
    await game.topOut();
    await check('a race against a link, lost');
    await game.open('#/two-players');
    await check('two players, ready');
    await game.keys('r');
    await game.wait(3100);
    await game.keys('w', 'ArrowUp');
    await check('two players');
    while ((await game.look()).state !== 'won') await game.holdKey('w', 700);
    await check('two players, decided');
    await click(game, 'Watch');
    await check('two players, watched');
    await game.open('#/two-players');
    await game.page.locator('[name="pair-has-bot"]').check();
    await game.keys('r');
    await game.wait(3100);
    await check('two players and the bot');
  },

  async practice(game, check) {
    const fumen = encoder.encode([{ field: field('XXX....XXX'), comment: 'One' }, { comment: 'Two' }]);
    await game.open(`#/practice?fumen=${encodeURIComponent(fumen)}`);
    await showHint(game);
    await check('a hint');
    await openTools(game);
    await click(game, 'Edit');
    await check('editor, hint and fumen pages');
    await game.open(position('SJLIOO'));
    await openTools(game);
    await click(game, 'Find perfect clears');
    await expect(await button(game, 'Another solution')).toBeVisible();
    await check('a perfect clear');
    await click(game, 'Chance');
    await expect(game.page.getByText('100.00%')).toBeVisible();
    await check('a chance');
    await game.open('#/practice?rules=classic&level=18');
    await openTools(game);
    await expect(game.page.locator('[data-candidate]')).toHaveCount(5);
    await check('classic rules, ranked');
  },
  async lessons(game, check) {
    await game.open('#/lessons');
    await check('lessons');
    for (const id of ['t-spin-triple', 'perfect-clear-opener']) {
      await game.open(`#/lessons/${id}`);
      await showHint(game);
      await check(`${id}, with a hint`);
      while (!(await game.page.locator('.panel .bad').isVisible())) await game.keys('Drop');
      await check(`${id}, failed`);
    }
    await game.open('#/lessons/t-spin-single');
    await game.keys('Rotate');
    await game.sink();
    await game.keys('Rotate', 'Drop');
    await check('a solved lesson');
    await game.open('#/finesse');
    await game.keys('Left', 'Right', 'Drop');
    await check('the trainer');
  },
  async 'puzzles and openers'(game, check) {
    for (const hash of ['#/puzzles/build-t-spin', '#/puzzles/daily']) {
      await game.open(hash);
      await expect(game.page.locator('[data-puzzle]')).toBeVisible();
      await showHint(game);
      await check(`${hash.slice(10)} puzzle, with a hint`);
      while (!(await game.page.locator('[role="status"] :is(.bad, .good)').isVisible())) await game.keys('Drop');
      await check(`${hash.slice(10)} puzzle, ended`);
    }
    await game.open('#/openers');
    await check('openers');
    await game.open('#/openers/perfect-clear-opener?bags=2');
    await expect(game.page.locator('[data-cell$="hint"]').first()).toBeAttached();
    await check('an opener');
    await game.keys('Drop', 'Drop');
    await check('an opener, failed');
    await game.open('#/openers/which');
    await game.page.locator('.choices button').first().click();
    await expect(game.page.locator('[role="status"] strong')).toBeVisible();
    await check('which opener');
    await game.open('#/puzzles/mistakes');
    await check('due mistakes');
  },
  async 'Analyse and Insights'(game, check) {
    const { page } = game;
    await game.open('#/insights');
    await check('insights, with no games');
    await game.open('#/analyse');
    await check('analyse');
    await chooseFiles(page, { ...(await lostMatches('W'.repeat(14))), [`${'W'.repeat(60)}.txt`]: 'no game' });
    await expect(page.locator('main [role="status"]')).toContainText('12');
    await page.locator('summary').click();
    await check('analyse, with a refusal');
    await game.open('#/insights');
    await expect(page.locator('progress')).toHaveCount(0, { timeout: 60_000 });
    for (const list of ['.insights', '.section']) await page.locator(`${list} summary`).first().click();
    await check('insights');
    await page.locator('.sheet > [role="group"] button').last().click();
    await check('insights, over time');
  },
  async replays(game, check) {
    await game.open(await replayLink('v1/replay-match.txt'));
    await check('a match');
    await game.open(await replayLink());
    await check('replay');
    await click(game, 'Review');
    await expect(await button(game, 'Practise my mistakes')).toBeVisible({ timeout: 30_000 });
    await check('review');
    await click(game, 'Practise my mistakes');
    await check('a last save');
    await click(game, 'Next position');
    await showHint(game);
    await check('a puzzle, with a hint');
    await game.keys('Rotate', 'Drop');
    await expect(game.page.locator('.outcome p')).toBeVisible();
    await check('a puzzle, answered');
  },
  async 'TETR.IO files'(game, check) {
    const choose = (text) => game.page.locator('[type="file"]').first().setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await game.open('#/replay');
    const match = (await tetrioFile('match.ttrm')).replace('"score":1116', '"score":1117');
    await choose(match.replaceAll('"bo"', `"${'W'.repeat(16)}"`));
    await expect(game.page.locator('.sides')).toBeVisible();
    await game.wait(20_000);
    await check('an imported match');
    await click(game, 'Review');
    await expect(await button(game, 'Practise my mistakes')).toBeVisible({ timeout: 30_000 });
    await check('an imported match, reviewed');
    await game.page.locator('[data-grade]').nth(2).click({ force: true });
    await click(game, 'Take over');
    await game.keys('Drop', 'Control+z', 'Left', 'Drop');
    await expect(game.page.locator('.last-move [role="status"]')).not.toBeEmpty();
    await check('a variation');
    await openTools(game);
    await game.page.locator('[data-candidate]').first().dispatchEvent('click');
    await check('a variation, with a line on the board');
    await game.open('#/settings');
    await choose(await tetrioFile('settings.ttc'));
    await expect(game.page.locator('.changes')).toBeVisible();
    await check('a settings file');
  },
  async 'records and a bad link'(game, check) {
    await game.lose('#/play/marathon');
    await game.lose('#/play/marathon');
    await game.open('#/records');
    const played = await game.records.count();
    const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), click(game, 'Import')]);
    const { settings, ...file } = JSON.parse(await fixture('v1/export.json'));
    const buffer = Buffer.from(JSON.stringify({ ...file, settings: { 'handling.das': settings['handling.das'] } }));
    await chooser.setFiles({ name: 'export.json', mimeType: 'application/json', buffer });
    await expect(game.records).toHaveCount(played + 2);
    await check('recent games, and notices');
    await game.page.locator('[aria-pressed]').nth(1).dispatchEvent('click');
    await check('a ranking');
    await game.open('#/nowhere');
    await check('a bad link');
  },
  async settings(game, check) {
    await game.open('#/settings');
    await click(game, 'Add a key for Hold');
    await check('settings, waiting for a key');
    await game.keys('x');
    await check('settings, with a conflict');
  },
};
