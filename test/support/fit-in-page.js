/** Runs in the page, so it can use nothing from outside itself. Returns a sentence for each fault. */
export function findMisfits({ width, height, inView, apart, mayClip }) {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=button]';
  const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';
  const SLACK = 1.5;
  const WINDOW = { left: 0, top: 0, right: width, bottom: height };
  const root = document.documentElement;
  const faults = new Set();

  const boxOf = (element) => element.getBoundingClientRect();
  const styleOf = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element && element !== root ? [element, ...lineage(element.parentElement)] : [];
  const nameOf = (element) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${[element.localName, ...element.classList].join('.')} "${words}"`;
  };
  /** What is only for screen readers sits in a box of one pixel. */
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((it) => it.offsetWidth <= 1 && styleOf(it).overflowX !== 'visible');
  const shown = (selector) => (selector ? [...document.querySelectorAll(selector)].filter(isShown) : []);

  const AXES = [
    { from: 'left', to: 'right', overflow: 'overflowX' },
    { from: 'top', to: 'bottom', overflow: 'overflowY' },
  ];
  const [ACROSS] = AXES;
  const juts = (box, frame, { from, to }) => box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK;
  const scrolls = (element, axis) => /auto|scroll/.test(styleOf(element)[axis.overflow]);

  /** The element and its ancestors, as far up as they can clip it. */
  function framesOf(element) {
    const all = lineage(element);
    const fixedAt = all.findIndex((it) => styleOf(it).position === 'fixed');
    return { frames: fixedAt < 0 ? all : all.slice(0, fixedAt + 1), isFixed: fixedAt >= 0 };
  }

  /** Whether some of the box is out of sight: as things stand, or however the user scrolls. */
  function isCutOff(box, element, mayScroll) {
    const { frames, isFixed } = framesOf(element);
    return AXES.some((axis) => {
      let needed = box;
      for (const frame of frames) {
        if (mayScroll && scrolls(frame, axis)) needed = boxOf(frame);
        if (styleOf(frame)[axis.overflow] !== 'visible' && juts(needed, boxOf(frame), axis)) return true;
      }
      return (axis === ACROSS || isFixed || !mayScroll) && juts(needed, WINDOW, axis);
    });
  }

  function checkText(node) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest('svg, textarea, select') || !isShown(element)) return;
    const isShortened = (it) =>
      styleOf(it).textOverflow === 'ellipsis' || styleOf(it).webkitLineClamp !== 'none';
    if (lineage(element).some(isShortened) || (mayClip && element.closest(mayClip))) return;
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is taller than its ink.
    const margin = Number.parseFloat(styleOf(element).fontSize) / 4;
    const ink = { left, right, top: top + margin, bottom: bottom - margin };
    const control = element.closest(CONTROLS);
    const scrollsInside = (axis) => lineage(element).some((it) => control.contains(it) && scrolls(it, axis));
    if (isCutOff(ink, element, true)) faults.add(`the text of ${nameOf(element)} is cut off`);
    else if (control && AXES.some((axis) => juts(ink, boxOf(control), axis) && !scrollsInside(axis)))
      faults.add(`the text of ${nameOf(control)} spills out of it`);
  }

  /** A dialog may cover the page when it has a backdrop, and may always cover what takes no focus. */
  function mayCover(cover, control) {
    const dialog = cover.closest(DIALOG);
    if (dialog?.contains(control)) return false;
    if (dialog && control.tabIndex < 0) return true;
    const corner = document.elementFromPoint(1, 1);
    const hasBackdrop = (it) => it.matches(':modal') || it.parentElement === corner;
    return shown(DIALOG).some((it) => hasBackdrop(it) && !it.contains(control));
  }

  function coverOf(control) {
    const [box] = control.getClientRects();
    const spots = [0.5, 0.2, 0.8].flatMap((x) => [0.5, 0.2, 0.8].map((y) => [x, y]));
    // What lets taps through, such as a card that is not armed yet, shows what is under it.
    if (styleOf(control).pointerEvents === 'none') return undefined;
    return spots
      .map(([x, y]) => document.elementFromPoint(box.left + x * box.width, box.top + y * box.height))
      .find((hit) => hit && !control.contains(hit) && hit.closest('label')?.control !== control);
  }

  function checkControl(control) {
    if (control.closest('[inert]')) return;
    if (isCutOff(boxOf(control), control, true)) {
      faults.add(`${nameOf(control)} is cut off`);
      return;
    }
    const scrolled = [root, ...lineage(control)].map((it) => [it, it.scrollLeft, it.scrollTop]);
    control.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    const cover = coverOf(control);
    if (cover && !mayCover(cover, control)) faults.add(`${nameOf(control)} is covered by ${nameOf(cover)}`);
    for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: 'instant' });
  }

  function checkApart(one, other) {
    const [a, b] = [boxOf(one), boxOf(other)];
    const meet = ({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
    if (AXES.every(meet) && !one.contains(other)) faults.add(`${nameOf(one)} overlaps ${nameOf(other)}`);
  }

  // What slides or fades in is judged where it comes to rest. What fades out again is judged halfway.
  for (const animation of document.getAnimations()) {
    const { endTime } = animation.effect.getComputedTiming();
    if (endTime <= 1000) animation.finish();
    else if (Number.isFinite(endTime)) animation.currentTime = endTime / 2;
  }

  if (root.scrollWidth > width) faults.add(`the page is ${root.scrollWidth} px wide`);
  for (const dialog of shown(DIALOG))
    if (dialog.scrollWidth > dialog.clientWidth + SLACK) faults.add(`${nameOf(dialog)} scrolls sideways`);
  for (const element of [...shown(`:is(${DIALOG}) .actions > *`), ...shown(inView)])
    if (isCutOff(boxOf(element), element, false)) faults.add(`${nameOf(element)} is not in view`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) checkText(texts.currentNode);
  shown(CONTROLS).forEach(checkControl);
  const parts = shown(apart);
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1)) checkApart(one, other);
  return [...faults];
}
