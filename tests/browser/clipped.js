/** Lists the text and controls that are cut off, lie outside their button, or are covered by something else. */
export function clipped() {
  // A player can be expected to scroll these, but not to find what is in `AT_ONCE`.
  const SCROLLS = '.card, .menu, .modes, .learn, .room .panel, .watching .panel, .play .panel';
  const AT_ONCE = '.card h1, .card .primary, .summary li:first-child, .transport, .hint .keys';
  const faults = new Set();
  const sticksOut = (box, frame, [start, end], slack = 1) => box[start] < frame[start] - slack || box[end] > frame[end] + slack;
  const [ACROSS, DOWN] = [['left', 'right'], ['top', 'bottom']];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, .bare > span, option');

  function check(element, box, name) {
    const mustShow = element.closest(AT_ONCE) && !element.closest('.tools-open');
    const scrolled = new Set();
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      if (style.overflow === 'visible' && !frame.matches('button, .button, .tab, .notice')) continue;
      for (const axis of [ACROSS, DOWN].filter((axis) => !scrolled.has(axis))) {
        const scrolls = frame.matches(SCROLLS) && style.overflow !== 'hidden' && (axis === DOWN || frame.matches('.menu'));
        // A line of text has some empty room above and below its letters.
        if (!sticksOut(box, frame.getBoundingClientRect(), axis, axis === DOWN ? 3 : 1)) continue;
        if (scrolls && !mustShow) scrolled.add(axis);
        else faults.add(`${name} is cut off by ${frame.className || frame.tagName}`);
      }
    }
    if (!scrolled.has(ACROSS) && sticksOut(box, { left: 0, right: screen.width }, ACROSS)) faults.add(`${name} is off the screen`);
    return scrolled.size === 0;
  }

  const texts = document.createTreeWalker(document.querySelector('.wallkick'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects()) check(parentElement, box, `“${data}”`);
    if (parentElement.matches('.table td') && range.getClientRects().length > 1) faults.add(`“${data}” wraps`);
  }
  for (const control of [...document.querySelectorAll('button, a, input, select, .diagram')].filter(isShown)) {
    const [box, name] = [control.getBoundingClientRect(), control.ariaLabel ?? (control.textContent || control.className)];
    const isInView = check(control.parentElement, box, name);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isCovered = top && !control.contains(top) && !top.contains(control) && !top.closest('.notice, .card');
    if (isInView && isCovered && control.matches('button, a')) faults.add(`${name} is covered by ${top.className || top.tagName}`);
  }
  // A short phone gives up the three empty rows above the well. Before a game, the card stands in the board's place.
  for (const board of [...document.querySelectorAll('.wallkick:not(.ready) [data-board]')].filter(isShown)) {
    const { left, right, top, bottom, width } = board.getBoundingClientRect();
    check(board.parentElement, { left, right, bottom, top: top + (3 * width) / board.dataset.width }, board.ariaLabel);
  }
  for (const part of document.querySelectorAll('.task .panel :is(h1, .goal)')) {
    if (!isShown(part)) faults.add(`“${part.textContent}” is hidden`);
  }
  return [...faults];
}
