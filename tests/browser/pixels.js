// What is on the screen, as numbers.
import { PNG } from 'pngjs';

export const SKINS = ['glaze', 'connected', 'neon', 'retro', 'classic', 'flat'];
export const THEMES = ['dark', 'light', 'contrast'];

/** A PNG as its size, and `at(x, y)`, which gives red, green, blue and alpha. */
export function decode(buffer) {
  const { width, height, data } = PNG.sync.read(buffer);
  const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];
  return { width, height, at };
}

export const screenshot = async (page, options) => decode(await page.screenshot(options));

/** The boxes of a board's cells, with their `data-cell`. They are worked out, since a painted board does not lay its cells out. */
export function cellsOf(page, seat = 'player') {
  return page.locator(`[data-board="${seat}"]`).evaluate((board) => {
    const [{ x, y, width }, columns] = [board.getBoundingClientRect(), Number(board.dataset.width)];
    const side = width / columns;
    const box = (index) => ({ x: x + (index % columns) * side, y: y + Math.floor(index / columns) * side, side });
    return [...board.querySelectorAll('[data-cell]')].map((cell, index) => ({ ...box(index), value: cell.dataset.cell }));
  });
}

export const brightness = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
