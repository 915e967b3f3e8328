// A small greedy player. It reads the board as the page shows it, and answers with the buttons to press.

/** Each piece as it spawns, in the box that it turns in. */
const BOXES = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  L: ['..#', '###', '...'],
  J: ['#..', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
};
const TURNS = [[], ['Rotate'], ['Rotate 180'], ['Rotate left']];

export const times = (count, item) => Array(count).fill(item);

/** A piece's cells as [x, y] in its box, with y down, after some quarter turns to the right. */
function shape(piece, turns) {
  const box = BOXES[piece];
  let cells = box.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [[x, y]] : [])));
  for (let turn = 0; turn < turns; turn++) cells = cells.map(([x, y]) => [box.length - 1 - y, x]);
  return cells;
}

/** Lower is better: a low, even stack with no holes. */
function cost(rows) {
  const left = rows.filter((row) => row.includes('.'));
  let [total, previous] = [0, null];
  for (let x = 0; x < rows[0].length; x++) {
    const column = left.map((row) => row[x]).join('').replace(/^\.+/, '');
    const holes = column.split('.').length - 1;
    total += 5 * column.length + 12 * holes + 2 * Math.abs(column.length - (previous ?? column.length));
    previous = column.length;
  }
  return total;
}

/** The buttons that put a newly spawned piece in a good place, all but Drop. */
export function plan({ rows, piece }) {
  const spawn = Math.floor((rows[0].length - BOXES[piece].length) / 2);
  let best = { cost: Infinity, moves: [] };
  for (const [turns, rotation] of TURNS.entries()) {
    const cells = shape(piece, turns);
    for (let left = -2; left < rows[0].length; left++) {
      const fits = (top) => cells.every(([x, y]) => rows[top + y]?.[left + x] === '.');
      if (!fits(0)) continue;
      let top = 0;
      while (fits(top + 1)) top++;
      const after = rows.map((row) => [...row]);
      for (const [x, y] of cells) after[top + y][left + x] = piece;
      const steps = times(Math.abs(left - spawn), left < spawn ? 'Left' : 'Right');
      if (cost(after) < best.cost) best = { cost: cost(after), moves: [...rotation, ...steps] };
    }
  }
  return best.moves;
}
