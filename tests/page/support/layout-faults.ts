/**
 * Runs in the page. Lists every text and control that is cut off, out of sight or under another. Only a panel or a
 * dialog may keep something out of sight, and only by scrolling up and down.
 */
export function layoutFaults(): string[] {
  const CONTROLS = 'button, input, select, textarea, summary, canvas, [role=application]';
  const SCROLLERS = '[role=tabpanel], .route, .legal-steps, .dialog-body, .side';
  /** Rounding, and the line boxes of neighbouring lines. */
  const SLACK = { edge: 1, overlap: 4 };
  const root = document.querySelector('dialog[open]') ?? document.querySelector('#app')!;

  const parts = [...root.querySelectorAll(CONTROLS)].map((element) => ({
    element,
    name: element.ariaLabel || element.textContent || element.outerHTML,
    box: element.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement!;
    // A title may be of any length, so it ends in an ellipsis.
    if (element.closest('svg, .visually-hidden') || getComputedStyle(element).textOverflow === 'ellipsis')
      continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const box of range.getClientRects()) parts.push({ element, name: text.textContent!, box });
  }

  const faults: string[] = [];
  const inSight = parts
    .filter(({ element, name, box }) => name.trim() && box.width > 1 && element.checkVisibility())
    .map(({ element, name, box: { left, right, top, bottom } }) => {
      const clip = (frame: DOMRect, scrolls: boolean) => {
        const hidden = [frame.left - left, right - frame.right];
        if (!scrolls && bottom > top) hidden.push(frame.top - top, bottom - frame.bottom);
        if (Math.max(...hidden) > SLACK.edge) faults.push(`cut off: ${name}`);
        [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
      };
      for (let outer: Element | null = element; outer && outer !== root; outer = outer.parentElement) {
        if (outer.matches('button') || getComputedStyle(outer).overflow !== 'visible')
          clip(outer.getBoundingClientRect(), outer.matches(SCROLLERS));
      }
      clip(new DOMRect(0, 0, screen.width, screen.height), false);
      return { element, name, left, right, top, bottom };
    });

  // A switch's radio button lies over its own label, and the map's buttons and words over its canvas.
  const unitOf = (element: Element) => element.closest('label, .map-canvas') ?? element;
  for (const [index, one] of inSight.entries()) {
    for (const other of inSight.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isOwn = unitOf(one.element).contains(other.element) || other.element.contains(one.element);
      if (across > SLACK.edge && down > SLACK.overlap && !isOwn)
        faults.push(`covered: ${one.name} / ${other.name}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > screen.width || scrollHeight > screen.height) faults.push('the page scrolls');
  return [...new Set(faults)];
}
