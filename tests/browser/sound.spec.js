import { expect, test } from './game.js';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones.push({ ahead: when - this.context.currentTime, pan: window.panner?.pan.value });
      start.call(this, when);
    };
    const { createStereoPanner } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createStereoPanner = function () {
      return (window.panner = createStereoPanner.call(this));
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  }),
);

/** The tones that have been started since the last call. */
const heard = (page) => page.evaluate(() => window.tones.splice(0));
const expectAudio = (page, state) => expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);

async function startAloud(game, hash) {
  await game.start(hash);
  await expectAudio(game.page, 'running');
}

test('each action makes a sound, until it is muted', async ({ game, page }) => {
  await startAloud(game, '#/practice?queue=TL');
  for (const key of ['Left', 'Rotate', 'Hold', 'Drop']) {
    await game.keys(key);
    expect(await heard(page), key).not.toEqual([]);
  }
  await game.open('#/settings');
  await page.getByRole('checkbox', { name: 'Mute' }).check();
  await game.open('#/practice');
  await game.keys('Left', 'Drop');
  expect(await heard(page)).toEqual([]);
  await game.reload();
  await game.keys('Left', 'Drop');
  await expectAudio(page, undefined);
});

test('sounds are panned by column', async ({ game, page }) => {
  await startAloud(game, '#/practice?queue=T');
  await game.holdKey('Left', 400);
  expect((await heard(page)).at(-1).pan).toBeLessThan(0);
  await game.holdKey('Right', 500);
  expect((await heard(page)).at(-1).pan).toBeGreaterThan(0);
});

test.describe(() => {
  test.use({ profile: { 'setting.music': 50 } });

  test('sound returns after the tab was hidden, with no backlog', async ({ game, page }) => {
    await startAloud(game, '#/play/marathon');
    await game.wait(100);
    expect(await heard(page), 'the tune').not.toEqual([]);
    await game.setHidden(true);
    // Phones suspend a hidden page's audio.
    await page.evaluate(() => window.audio.suspend());
    await page.clock.fastForward(30_000);
    await game.setHidden(false);
    expect(await heard(page)).toEqual([]);

    await game.keys('p');
    await expectAudio(page, 'running');
    await game.keys('Left');
    const tones = await heard(page);
    expect(tones.length).toBeGreaterThan(0);
    expect(tones.length).toBeLessThan(12);
    expect(tones.filter(({ ahead }) => ahead > 1)).toEqual([]);
  });
});

test('the key that wakes the audio is heard', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  await game.keys('Left');
  await expect.poll(() => heard(page)).not.toEqual([]);
});

test('a gamepad alone wakes the audio', async ({ game, page }) => {
  await game.open('#/');
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await expectAudio(page, 'running');
});

test('audio that says it is running while its clock stands still, as on iOS, is restarted', async ({ game, page }) => {
  await startAloud(game, '#/play/marathon');
  await page.evaluate(() => {
    window.calls = [];
    Object.defineProperty(window.audio, 'currentTime', { value: 7 });
    for (const name of ['suspend', 'resume']) window.audio[name] = async () => window.calls.push(name);
  });
  await game.keys('Left');
  await game.wait(300);
  await game.keys('Right');
  expect(await page.evaluate(() => window.calls)).toEqual(['suspend', 'resume']);
});
