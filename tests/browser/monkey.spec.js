// Random input on every screen. MONKEY_SEED tries another run.
import { fingersOn } from './fingers.js';
import { expect, position, replayLink, test } from './game.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const INPUTS = 1200;

const KEYS = [
  ...['Left', 'Right', 'Down', 'Drop', 'Drop', 'Drop', 'Drop', 'Rotate', 'Rotate left', 'Rotate 180', 'Hold', 'ArrowUp', 'Shift'],
  ...['Enter', 'Escape', 'Tab', 'Shift+Tab', 'r', 'p', 'h', 't', '1', '2', '3', '4', '-', 'Backspace', 'Control+z', 'Control+y'],
];
const MODES = ['marathon', 'sprint', 'ultra', 'dig', 'zen', 'versus', 'custom', 'wide', 'ramp', 'arcade', 'endless'];
const ROUTES = [
  ...MODES.map((mode) => `#/play/${mode}`),
  ...['#/', '#/daily', '#/practice', '#/lessons', '#/lessons/well', '#/finesse', '#/records', '#/settings', '#/analyse', '#/insights', '#/nowhere'],
  '#/play/custom?width=4&height=4&entry-delay=100&clear-delay=100',
  position('*p7', 'XXXX....XX', 'XXXX....XX'),
  await replayLink(),
  await replayLink('v1/replay-match.txt'),
];

/** Numbers from 0 up to 1, by a Lehmer generator. */
function randomNumbers(seed) {
  let state = (seed * 7919) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Keeps every input, however it is made, from deleting a game or opening a window of the system's. */
function guard() {
  const stop = (event) => {
    if (!event.target.closest?.('[data-record] button:last-child, [type=file], [type=color]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', stop, true);
}

/** Scrolls to one of the controls on show, and returns a point on it. */
function pointOnControl([which, across]) {
  const controls = [...document.querySelectorAll('main :is(button, a, input, select, summary, .painter, .graph, .board)')];
  const shown = controls.filter((control) => control.checkVisibility());
  const control = shown[Math.floor(which * shown.length)];
  if (control?.matches('select')) {
    // Its menu is drawn outside the page, where no test's pointer reaches.
    control.selectedIndex = Math.floor(across * control.length);
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (control) {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + across * width, y: y + height / 2 };
  }
  return { x: 1, y: 1 };
}

for (const [index, viewport] of [{ width: 1100, height: 700 }, { width: 360, height: 640 }].entries()) {
  test.describe(() => {
    test.use({ viewport, hasTouch: true, acceptDownloads: false });

    test(`${INPUTS} random inputs at ${viewport.width} x ${viewport.height} break nothing and lose no record`, async ({ game, page, baseURL }) => {
      test.setTimeout(240_000);
      const random = randomNumbers(2 * SEED + index);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const control = () => page.evaluate(pointOnControl, [random(), random()]);
      const anywhere = () => ({ x: random() * viewport.width, y: random() * viewport.height });
      await page.addInitScript(guard);
      // The pieces too follow the seed, so that a failure can be repeated.
      await page.addInitScript((seed) => (crypto.getRandomValues = (bytes) => bytes.fill(seed)), SEED);
      await game.lose('#/play/marathon?seed=1');
      await game.expectFiled(1);
      const filed = new Set(await game.filed());
      const fingers = await fingersOn(game);

      const inputs = [
        [60, () => game.keys(pick(KEYS))],
        [2, () => page.keyboard.down(pick(['ArrowLeft', 'ArrowRight', 'ArrowDown']))],
        [14, () => control().then(({ x, y }) => page.mouse.click(x, y))],
        [4, async () => fingers.tap(await control())],
        [2, () => fingers.drag(anywhere(), 0, 200 * random() - 100)],
        [8, () => game.wait(Math.ceil(1400 * random()))],
        [1, () => game.loseFocus()],
        [1, () => game.setHidden(true).then(() => game.setHidden(false))],
        [1, () => game.open(pick(ROUTES))],
      ].flatMap(([weight, input]) => Array(weight).fill(input));

      const inputsPerRoute = Math.ceil(INPUTS / ROUTES.length);
      for (const route of ROUTES) {
        await game.open(route);
        if (route.includes('play')) await game.keys('r');
        for (let count = 0; count < inputsPerRoute; count++) await pick(inputs)();
        await expect(page.locator('.fallback'), route).toHaveCount(0);
        expect(page.url()).toContain(baseURL);
        for (const key of await game.filed()) filed.add(key);
        if (random() < 0.25) await game.reload();
      }
      await game.open('#/records');
      await game.reload();
      expect(await game.filed()).toEqual(expect.arrayContaining([...filed]));
      await expect(game.records.nth(Math.min(filed.size, 25) - 1)).toBeVisible();
      await expect(game.alert).toHaveCount(0);
    });
  });
}
