/**
 * Runs in the page, and lists the text that cannot be read: too small, cut off, outside its control,
 * broken in mid-word, printed over other text, or covered. Text that scrolling brings into view is
 * no fault. With a dialog open, it looks only at that.
 */
export function findTextFaults() {
  const SMALLEST_PX = 12;
  const SLACK_PX = 1.5;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const report = (fault, words) => faults.add(`“${words.trim().slice(0, 40)}” ${fault}`);

  const styles = new Map();
  const styleOf = (it) => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
  const chainOf = (it) => (it === root || !it ? [root] : [it, ...chainOf(it.parentElement)]);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    chainOf(element).every((it) => styleOf(it).clipPath === 'none');

  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (it) => it.right - it.left > SLACK_PX && it.bottom - it.top > SLACK_PX;
  const leavesSides = (it, box) => it.left < box.left - SLACK_PX || it.right > box.right + SLACK_PX;
  const leavesEnds = (it, box) => it.top < box.top - SLACK_PX || it.bottom > box.bottom + SLACK_PX;

  /** A line's box is taller than its letters, so this gives only the band that they fill. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      })
      .filter(hasArea);
  }

  /** What is left of a line inside all that clips it. */
  function partInView(line, element, words) {
    for (const outer of chainOf(element)) {
      const { overflowX, overflowY, contain } = styleOf(outer);
      if (overflowX === 'visible' && overflowY === 'visible' && !/strict|paint/.test(contain))
        continue;
      const box = outer.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowY);
      // A whole name that does not fit wraps out of sight, and its short form stands in.
      if (outer.matches('.fitted-name') && line.top > box.bottom) return null;
      const scrollsSideways = scrolls && element.closest('.listing, dialog table');
      if ((leavesSides(line, box) && !scrollsSideways) || (leavesEnds(line, box) && !scrolls))
        report('is cut off', words);
      line = common(line, box);
      if (!hasArea(line)) return null;
    }
    if (leavesSides(line, { left: 0, right: innerWidth })) report('is off the screen', words);
    return line;
  }

  function isCovered({ left, right, top, bottom }, element) {
    const paints = (it) => !/^rgba\(.*, 0\) none/.test(styleOf(it).background);
    const own = chainOf(element);
    return [
      [left + 1, top + 1],
      [(left + right) / 2, (top + bottom) / 2],
      [right - 1, bottom - 1],
    ].some(([x, y]) => {
      const onTop = document.elementFromPoint(x, y);
      if (!onTop || element.contains(onTop)) return false;
      // A dialog's text scrolls under its title and its buttons.
      if (onTop.closest('dialog :is(header, footer)')) return false;
      return chainOf(onTop).some((it) => !own.includes(it) && paints(it));
    });
  }

  const isOnTwoLines = (parts) => parts.at(-1)?.top > parts[0]?.bottom;

  const lines = [];
  function checkText(node) {
    const [element, words] = [node.parentElement, node.data];
    if (!words.trim() || element.closest('svg, select, textarea') || !isShown(element)) return;
    // The calculator's legends are as small and as close as the real ones.
    const isLegend = element.closest('.calculator');
    const own = linesOf(node);
    if (!isLegend && parseFloat(styleOf(element).fontSize) < SMALLEST_PX)
      report('is too small', words);
    if (own.length > 1)
      for (const { 0: word, index } of words.matchAll(/[\p{L}\d]+/gu))
        if (isOnTwoLines(linesOf(node, index, index + word.length))) report('is broken', word);

    const holder = element.closest('.button, td, th, .panel:not(dialog)');
    for (const whole of own) {
      const line = partInView(whole, element, words);
      if (!line) continue;
      const box = holder?.getBoundingClientRect() ?? line;
      if (leavesSides(line, box) || leavesEnds(line, box)) report('leaves its place', words);
      if (isCovered(line, element)) report('is covered', words);
      if (!isLegend)
        lines.push({ line, node, isFixed: !!element.closest('dialog :is(header, footer)') });
    }
  }

  /** Neither a list's choice nor generated text is a text node. */
  function checkElement(element) {
    const { font, textOverflow, paddingLeft, paddingRight } = styleOf(element);
    const { clientWidth, scrollWidth } = element;
    if (element.matches('select') && isShown(element)) {
      const ARROW_PX = 16;
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
      const room = clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW_PX;
      const words = element.selectedOptions[0]?.text ?? '';
      if (pen.measureText(words).width > room + SLACK_PX) report('is cut off', words);
    } else if (textOverflow === 'ellipsis' && clientWidth > 4 && scrollWidth > clientWidth) {
      if (isShown(element))
        report('is cut off', element.dataset.short ?? element.value ?? element.textContent);
    }
  }

  // What takes no clicks can still cover text.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode());)
    (node instanceof Text ? checkText : checkElement)(node);
  document.adoptedStyleSheets.pop();

  for (const [at, one] of lines.entries())
    for (const other of lines.slice(at + 1))
      if (
        one.node !== other.node &&
        one.isFixed === other.isFixed &&
        hasArea(common(one.line, other.line))
      )
        report(`overlaps “${other.node.data.trim().slice(0, 40)}”`, one.node.data);
  return [...faults];
}
