import { expect, finishAnimations } from './game.js';
import { misfits } from './misfits.js';

const WIDTHS = [320, 360, 390, 480, 540, 640, 683, 768, 853, 1024, 1280, 1500, 1920, 2560];
const HEIGHTS = [300, 342, 390, 454, 553, 600, 657, 800, 1024, 1180, 1440];
const DEVICES = [[360, 640], [375, 553], [390, 844], [750, 342], [800, 600], [820, 1106], [1024, 700], [1280, 720]];
const WINDOWS = [...DEVICES, ...WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height]))];

/**
 * Runs in the page. The styles alone lay it out, so a copy in a frame does just the same, and a frame is resized
 * ten times sooner than the browser's window. The first size is the window's own, which shows that the copy is true.
 */
function resizeCopy({ windows, check }) {
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  frame.style.cssText = 'position: fixed; top: 0; border: 0';
  const [inner, copy] = [frame.contentWindow, frame.contentDocument];
  copy.write('<!doctype html>');
  copy.close();
  copy.documentElement.lang = document.documentElement.lang;
  copy.documentElement.replaceChildren(...[document.head, document.body].map((part) => copy.importNode(part, true)));
  copy.querySelectorAll('script, link').forEach((element) => element.remove());
  copy.getAnimations().forEach((animation) => animation.finish());
  const misfits = inner.eval(`(${check})`);
  const sizeOf = (page) => JSON.stringify([...page.querySelectorAll('[data-board], .card')].map((part) => [part.clientWidth, part.clientHeight]));
  const found = {};
  for (const [index, [width, height]] of [[innerWidth, innerHeight], ...windows].entries()) {
    Object.assign(frame, { width, height });
    frame.getBoundingClientRect();
    if (index === 0 && sizeOf(copy) !== sizeOf(document)) throw new Error(`The copy has ${sizeOf(copy)}, and the page ${sizeOf(document)}`);
    for (const fault of misfits()) (found[fault] ??= []).push(`${width}x${height}`);
  }
  frame.remove();
  return Object.entries(found).map(([fault, sizes]) => `${fault}: ${sizes.length} windows, ${sizes.slice(0, 6).join(' ')}`);
}

/** Checks what is on show in every window. Each misfit is reported once, with the windows that have it. */
export async function sweep(page, screen) {
  await page.evaluate(finishAnimations);
  // A sheet with no board only scrolls.
  const windows = (await page.locator('[data-board]').count()) > 0 ? WINDOWS : DEVICES;
  expect.soft(await page.evaluate(resizeCopy, { windows, check: String(misfits) }), screen).toEqual([]);
  if (process.env.WALLKICK_SHOTS) await takePictures(page, `${process.env.WALLKICK_SHOTS}/${screen.replaceAll(/\W+/g, '-')}`);
}

async function takePictures(page, name) {
  const before = page.viewportSize();
  for (const [width, height] of DEVICES) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: `${name}-${width}.png` });
  }
  await page.setViewportSize(before);
}
