import { decoder, encoder } from 'tetris-fumen';
import { expect, field, position, replayLink, test } from './game.js';
import { times } from './stacker.js';

const rowsOf = (page) => page.field.str({ reduced: true, garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean);

/** All that undo restores. */
const snapshot = async (game) => ({ ...(await game.look()), time: 0 });

async function paste(game, text) {
  await game.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function exportedPages(game) {
  await game.click('Export');
  return decoder.decode(await game.field('Fumen').inputValue());
}

test('undo and redo restore everything, by button and by key', async ({ game }) => {
  await game.open(position('TI', 'X.........', 'XXX....XXX'));
  await expect(game.button('Undo')).toBeDisabled();
  const steps = [await snapshot(game)];
  for (const keys of [['Hold', 'Drop'], ['Left', 'Drop']]) {
    await game.keys(...keys);
    steps.push(await snapshot(game));
  }
  expect(steps[1]).toMatchObject({ lines: 1, hold: 'T' });
  const moves = [['Control+z', 1], ['Undo', 0], ['Control+y', 1], ['Redo', 2], ['Meta+z', 1], ['Control+Shift+z', 2]];
  for (const [move, step] of moves) {
    await (move.includes('+') ? game.keys(move) : game.click(move));
    expect(await snapshot(game), move).toEqual(steps[step]);
  }
});

test('nothing is added after a lock-out, and undo goes back to before it', async ({ game }) => {
  await game.open(position('OTI', ...times(20, '....XX....')));
  const before = await snapshot(game);
  await game.keys('Drop');
  await expect(game.text('A piece locked above the top of the board.')).toBeVisible();
  const over = await snapshot(game);
  await game.keys('Left', 'Hold', 'Drop', 'Drop');
  expect(await snapshot(game)).toEqual(over);
  await game.keys('Control+z');
  expect(await snapshot(game)).toEqual(before);
  await game.open('#/records');
  await game.expectFiled(0);
});

test('holding to the wall is no fault, and tapping there is one', async ({ game }) => {
  await game.open('#/practice?queue=TT');
  await game.holdKey('Left', 400);
  await game.keys('Drop');
  await game.expect({ faults: 0 });
  await game.keys('Left', 'Left', 'Left', 'Down', 'Drop');
  await game.expect({ faults: 1 });
});

test('a position is painted by mouse and keyboard, and is a link', async ({ game, page }) => {
  await game.open('#/practice?queue=T');
  await game.click('Edit');
  const { x, y, width, height } = await game.board.boundingBox();
  const stroke = async (row, from, to = from) => {
    const at = (column) => [x + ((column - 0.5) * width) / 10, y + height - ((row - 0.5) * height) / 23];
    await page.mouse.move(...at(from));
    await page.mouse.down();
    await page.mouse.move(...at(to));
    await page.mouse.up();
  };
  await stroke(2, 1, 4);
  await stroke(2, 2);
  await game.click('Fill row');
  await stroke(1, 3);
  await game.expect({ stack: ['X.XX......', 'XX.XXXXXXX'] });

  await game.click('L');
  await page.getByRole('application', { name: /^Paint the board/ }).focus();
  await game.keys('ArrowUp', 'ArrowUp', 'Right', 'Space');
  await expect(game.text('Column 4, row 3: L')).toBeAttached();
  await game.click('Mirror');
  await page.getByRole('combobox', { name: 'Held piece' }).selectOption('S');
  const painted = { stack: ['......J...', '......XX.X', 'XXXXXXX.XX'], piece: 'T', hold: 'S', pieces: 0 };
  await game.expect(painted);

  const friend = await game.newTab();
  await friend.open(await game.share());
  await friend.expect(painted);
  await game.reload();
  await game.expect(painted);
  await game.click('Edit');
  await game.click('Clear');
  await game.expect({ stack: [] });
});

test('queues are read as people type them, and a pattern is drawn afresh', async ({ game }) => {
  await game.open('#/practice');
  await game.type('Queue', 't, i, o');
  await game.expect({ piece: 'T', next: expect.stringMatching(/^IO/) });
  await game.type('Queue', 'I,[TJL]p2,*p3');
  const draws = new Set();
  for (let count = 0; count < 5; count++) {
    await game.keys('r');
    const { piece, next } = await game.look();
    expect(piece + next).toMatch(/^I([TJL])(?!\1)[TJL]...$/);
    draws.add(next);
  }
  expect(draws.size).toBeGreaterThan(1);

  const before = await snapshot(game);
  await game.type('Queue', 'T,[IO');
  await expect(game.alert).toContainText('bracket at character 3 is never closed');
  expect(await snapshot(game)).toEqual(before);
});

const MARKUP = '<img src=x onerror="alert(1)"> & <b>テト譜</b>';
const FUMEN = encoder.encode([
  { field: field('LLL...SS..', 'XXX.XXXXXX'), comment: MARKUP, operation: { type: 'O', rotation: 'spawn', x: 0, y: 2 } },
  { comment: 'Page two', operation: { type: 'O', rotation: 'spawn', x: 4, y: 9 } },
]);

test('a fumen gives the same pages however it arrives, and its comments stay text', async ({ game, page }) => {
  for (const sign of '+/?') expect(FUMEN).toContain(sign);
  const ways = [
    () => paste(game, FUMEN),
    () => paste(game, `https://fumen.example/?${FUMEN}#english.js`),
    () => paste(game, FUMEN.replace(/.{30}/g, '$&\r\n')),
    () => game.open(`#/practice?fumen=${FUMEN}`),
    async () => {
      await game.open('#/practice');
      await game.type('Open a fumen', FUMEN);
    },
  ];
  const pages = decoder.decode(FUMEN);
  for (const arrive of ways) {
    await game.open('#/lessons');
    await arrive();
    await expect(game.text('Page 1 of 2')).toBeVisible();
    await expect(page.locator('.comment')).toHaveText(MARKUP);
    await game.expect({ stack: rowsOf(pages[0]), hint: { columns: [1, 2] } });
    await game.click('Next page');
    await expect(page.locator('.comment')).toHaveText(pages[1].comment);
    await game.expect({ stack: rowsOf(pages[1]) });
  }
  await game.click('Previous page');
  await game.expect({ stack: rowsOf(pages[0]) });
});

test('a damaged fumen says what is wrong, and leaves the position alone', async ({ game, page }) => {
  await game.open(position('TIO', 'XXX....XXX'));
  await game.keys('Drop');
  const [before, address] = [await snapshot(game), page.url()];
  const damaged = [[FUMEN.slice(0, 30), 'cut short in page 1'], [FUMEN.replace('v115', 'v999'), 'version 999'], ['v115@vh!AgH', 'unexpected “!”']];
  for (const [fumen, cause] of damaged) {
    await game.type('Open a fumen', fumen);
    await expect(game.alert.last()).toContainText(cause);
  }
  await paste(game, FUMEN.slice(0, 30));
  expect([await snapshot(game), page.url()]).toEqual([before, address]);
});

test('a shared replay is taken over, and exported as a fumen that the reference codec reads alike', async ({ game }) => {
  await game.open(await replayLink());
  const replayPages = await exportedPages(game);
  await game.board.focus();
  await game.keys(...times(8, 'Right'));
  const { stack, piece, next, hold, pieces } = await game.look();
  expect(rowsOf(replayPages[pieces])).toEqual(stack);

  await game.click('Take over');
  await expect(game.heading('Variation')).toBeVisible();
  await game.expect({ state: 'playing', stack, piece, next, hold });
  const seen = [];
  await game.stackUntil((look) => seen.push(look) > 3);
  const pages = await exportedPages(game);
  expect(pages.slice(0, 3).map((page) => [rowsOf(page), page.operation.type])).toEqual(seen.slice(0, 3).map((look) => [look.stack, look.piece]));
  const end = pages[2].field;
  end.fill(pages[2].operation);
  end.clearLine();
  expect(rowsOf({ field: end })).toEqual(seen[3].stack);
});

test('a lesson is failed, solved and kept', async ({ game, page }) => {
  await game.open('#/lessons');
  const lesson = page.getByRole('link', { name: /T-spin single/ });
  await expect(lesson).not.toContainText('Solved');
  await lesson.click();
  await game.expectState('playing');
  await game.keys('Drop');
  await game.click('Try again');
  await game.keys('Rotate');
  await game.sink();
  await game.keys('Rotate', 'Drop');
  await expect(game.text('Well done!')).toBeVisible();
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await expect(game.text('T-spin double')).toBeVisible();

  await game.open('#/lessons');
  await game.reload();
  await expect(lesson).toContainText('Solved');
});

test('the trainer shows the shortest keys after a fault, and asks again', async ({ game }) => {
  await game.open('#/finesse');
  const { piece } = await game.look();
  await game.keys('Left', 'Right', 'Left', 'Right', 'Left', 'Drop');
  await expect(game.page.getByText('The shortest way:')).toBeVisible();
  await game.expect({ piece, stack: [] });
  await game.followKeys();
  await expect(game.text('Right!')).toBeVisible();
});

test('Ctrl+Z undoes where Ctrl and Z both rotate left, as in the Guideline preset', async ({ game, page }) => {
  await game.open('#/settings');
  await game.upload('Import', JSON.stringify({ format: 'wallkick', version: 5, settings: { 'keys.rotate-left': 'KeyZ ControlLeft ControlRight' }, games: [] }));
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await game.open('#/practice');
  await game.keys('Drop', 'Drop');
  await page.keyboard.press('Control+KeyZ');
  await game.expect({ pieces: 1 });
});
