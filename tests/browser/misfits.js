/** Runs in the page. Lists what is cut, covered, too small or broken in the window as it is now. */
export function misfits() {
  // A player can be expected to scroll these, but in a window of a usual height not to find what is in `AT_ONCE`.
  const SCROLLS = '.front, .card, .menu, .panel, .brief, .hint, .judgement, .notices';
  const AT_ONCE = '.card h1, .card .headline, .card .primary, .brief h1, .outcome, .hint, .transport, .challenge, .one-piece .row, .judgement .good, .judgement .bad, .actions';
  const USUAL = innerHeight >= 553 && innerWidth >= 360;
  const [ACROSS, DOWN] = [['left', 'right'], ['top', 'bottom']];
  const WINDOW = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const has = (selector) => document.querySelector(selector) !== null;
  const remembered = (read) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, read(element)).get(element);
  };
  const boxOf = remembered((element) => element.getBoundingClientRect());
  const styleOf = remembered((element) => getComputedStyle(element));
  const overflowOf = remembered((element) => styleOf(element).overflowY);
  const sticksOut = (box, frame, [start, end], slack = 1) => box[start] < frame[start] - slack || box[end] > frame[end] + slack;
  const overlap = (one, other, slack = 1.5) => [ACROSS, DOWN].every(([start, end]) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > slack);
  const hasGivenWay = (element) => {
    const item = element.closest('.gives-way > *');
    return item !== null && boxOf(item).left >= boxOf(item.parentElement).right;
  };
  const isShown = remembered(
    (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest('.unseen, option') &&
      styleOf(element).clipPath !== 'inset(50%)' &&
      !hasGivenWay(element),
  );
  const scrollsWithPage = !has('.fixed');

  /** The part of a box that is in view. */
  function inView(element, box, name) {
    const mustShow = USUAL && element.closest(AT_ONCE) && !has('.tools-open, .notice, .sharing');
    let { top, bottom } = box;
    let isScrolled = false;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      if (overflowOf(frame) === 'visible' && !frame.matches('button, .button, .tab, .notice, .chip, .wing > :not(.rivals)')) continue;
      if (styleOf(frame).display === 'contents') continue;
      const edges = boxOf(frame);
      if (sticksOut(box, edges, ACROSS) && !element.matches('.player-name')) faults.add(`${name} is cut off by ${frame.className || frame.tagName}`);
      // A line of text has some empty room above and below its letters.
      if (isScrolled || !sticksOut(box, edges, DOWN, 3)) continue;
      isScrolled = frame.matches(SCROLLS) && overflowOf(frame) === 'auto';
      if (!isScrolled || mustShow) faults.add(`${name} is cut off by ${frame.className || frame.tagName}`);
      [top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
    }
    const { left, right } = element.matches('.player-name') ? boxOf(element) : box;
    if (sticksOut({ left, right }, WINDOW, ACROSS)) faults.add(`${name} is off the screen`);
    return { element, name, left, right, top, bottom };
  }

  function checkWords(node) {
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(/[ァ-ヺー]{2,}|[A-Za-z]{2,}/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1 && !/WWW/.test(word)) faults.add(`“${word}” is broken across lines`);
    }
  }

  const parts = [];
  const texts = document.createTreeWalker(document.querySelector('.wallkick'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.matches('style') || !isShown(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const lines = [...range.getClientRects()];
    const size = parseFloat(styleOf(parentElement).fontSize);
    for (const { left, right, top, bottom } of lines) {
      const middle = (top + bottom) / 2;
      parts.push(inView(parentElement, { left, right, top: middle - 0.4 * size, bottom: middle + 0.4 * size }, `“${data}”`));
    }
    if (size < 9.5) faults.add(`“${data}” is too small to read`);
    if (lines.length > 1) checkWords(texts.currentNode);
  }
  for (const part of all('button, a.button, a.mode, .tab, input, select, .diagram, .preview, .notice').filter(isShown)) {
    parts.push(inView(part.parentElement, boxOf(part), part.ariaLabel ?? (part.textContent || part.className)));
    parts.at(-1).element = part;
  }
  for (const piece of all('.preview .piece').filter(isShown)) {
    if (sticksOut(boxOf(piece), boxOf(piece.parentElement), DOWN)) faults.add('previews overlap');
  }

  // Only a card and its menu may lie over a board, and only a sheet may scroll under its notices.
  const isBehindCard = (element) => has('.card') && element.closest('.stage');
  const mayOverlap = (one, other) =>
    one.contains(other) || other.contains(one) || (scrollsWithPage && !one.closest('.notices') !== !other.closest('.notices')) || [one, other].some((it) => it.closest('.well, .banner'));
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      if (overlap(one, other) && !mayOverlap(one.element, other.element)) faults.add(`${one.name} overlaps ${other.name}`);
    }
  }

  /** The cell that the window has room for, with the buttons and the panel under the board or else beside it. */
  function possibleCell(columns, rows) {
    const panel = has('.task') ? Math.min(0.24 * innerHeight, 170) : has('.watching, .tools-open') ? Math.min(0.42 * innerHeight, 430) : 0;
    const notices = all('.notice, .room-news').reduce((height, notice) => height + boxOf(notice).height, 0);
    const bars = (has('.at-play') ? 1 : has('.watching') ? 0.8 : 2.8) * Math.min(56, 0.11 * innerHeight);
    const boards = all('.pair .slot').length || 1;
    const fit = (width, height) => Math.min((width / boards - 110) / columns, width / boards / (columns + 4.5), (height - notices) / (rows + 3), 64);
    return Math.max(fit(innerWidth, innerHeight - bars - panel), fit(innerWidth - 2 * Math.max(150, 0.22 * innerWidth), innerHeight - 48));
  }

  const boards = all('[data-board]');
  for (const board of boards) {
    const { left, right, top, bottom, width } = boxOf(board);
    const columns = Number(board.dataset.width);
    const [cell, rows, name] = [width / columns, board.children.length / columns - 3, `the ${board.dataset.board}’s board`];
    // In play, pieces enter in the lower two of the rows over the well. An imported game's use all three.
    const area = { left, right, bottom, top: has('.at-play') ? top + cell : top };
    if (sticksOut(area, WINDOW, ACROSS) || (!scrollsWithPage && sticksOut(area, WINDOW, DOWN))) faults.add(`${name} is cut`);
    for (const part of parts) {
      if (!isBehindCard(board) && overlap(part, area) && !part.element.closest('.well, .banner')) faults.add(`${name} is covered by ${part.name}`);
    }
    const isOwn = board.dataset.board === 'player' || has('.pair');
    const isBeside = boards.length > 1 && left > boxOf(boards[0]).right + 160;
    // A board that is wider than high would be larger with the buttons under it, but they stay where players know them.
    const share = columns > rows ? 0.45 : boards.length === 1 ? 0.8 : isOwn ? 0.55 : isBeside ? 0.18 : 0.05;
    const least = scrollsWithPage ? 8 : share * possibleCell(columns, rows);
    if (cell < least) faults.add(`${name} is too small`);
  }
  for (const selector of ['[data-hold]', '[data-next]', ...(USUAL ? ['.figures .figure:not([hidden])'] : [])]) {
    const first = all(selector).filter((part) => part.checkVisibility({ opacityProperty: true }));
    if (first.length > 0 && first.every(hasGivenWay)) faults.add(`${selector} has no room`);
  }
  return [...faults];
}
