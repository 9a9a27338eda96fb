// This function is sent to the page as text, so it can use nothing from outside itself.

/**
 * Lists the words that are cut off, broken in two or run into others, and whatever scrolls sideways.
 * Only what has no limit to its length, and is marked `data-endless`, may be cut short.
 */
export function misfits(): string[] {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const found = new Set<string>();
  const report = (fault: string, words: string) => found.add(`${fault}: ${words.trim().slice(0, 60)}`);

  // The page has no JavaScript compiler, and Help has thousands of lines.
  function once<T>(compute: (at: Element) => T): (at: Element) => T {
    const known = new Map<Element, T>();
    return (at) => known.get(at) ?? known.set(at, compute(at)).get(at)!;
  }
  const style = once((at) => getComputedStyle(at));
  const lineage = once((at): Element[] =>
    !at.parentElement || style(at).position === 'fixed' ? [at] : [at, ...lineage(at.parentElement)],
  );
  const scrolls = once((at) => /auto|scroll/.test(style(at).overflowY));
  const isLayer = once((at) => scrolls(at) || /absolute|fixed|sticky/.test(style(at).position));
  const frameOf = once(
    (at) =>
      (at.matches('button, label, th, td, .card, [role=row], [role=gridcell], .toast') ||
        style(at).overflowX !== 'visible') &&
      at.getBoundingClientRect(),
  );
  const isPutAway = once(
    (at) =>
      style(at).clipPath === 'inset(50%)' ||
      style(at).opacity === '0' ||
      (style(at).overflowY === 'hidden' && style(at).height === '0px') ||
      at.matches('details:not([open]) > :not(summary)'),
  );
  const isSeen = (element: Element) =>
    element.getClientRects().length > 0 &&
    style(element).visibility === 'visible' &&
    !lineage(element).some(isPutAway);

  function spills(box: DOMRect, holder: Element): boolean {
    let canScrollTo = false;
    for (const at of lineage(holder)) {
      canScrollTo ||= scrolls(at);
      const edge = frameOf(at);
      if (!edge) continue;
      if (box.left < edge.left - 1 || box.right > edge.right + 1) return true;
      if (!canScrollTo && (box.top < edge.top - 3 || box.bottom > edge.bottom + 3)) return true;
    }
    return box.left < -1 || box.right > innerWidth + 1;
  }

  function boxesOf(node: Text, start = 0, end = node.length): DOMRect[] {
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  // Things in different layers, such as a menu and the page under it, are meant to overlap.
  const layers = new Map<Element | undefined, { words: string; box: DOMRect; holder: Element }[]>();
  function place(words: string, box: DOMRect, holder: Element): void {
    if (spills(box, holder)) report('cut off', words);
    const layer = lineage(holder).find(isLayer);
    if (!layers.has(layer)) layers.set(layer, []);
    layers.get(layer)!.push({ words, box, holder });
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const holder = node.parentElement!;
    if (!/\p{L}{2}/u.test(node.data) || holder.closest('select, [data-endless]') || !isSeen(holder)) continue;
    const lines = boxesOf(node);
    for (const box of lines) place(node.data, box, holder);
    if (lines.length < 2) continue;
    // A file's path may break anywhere.
    for (const { 0: word, index } of node.data.matchAll(/\S*\/\S*|\p{L}{2,}/gu))
      if (!word.includes('/') && boxesOf(node, index, index + word.length).length > 1) report('broken', word);
  }

  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const field of scope.querySelectorAll<HTMLInputElement | HTMLSelectElement>('select, input.input')) {
    if (!isSeen(field)) continue;
    const words =
      field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? '') : field.placeholder;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, whiteSpace } = style(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const wraps = field instanceof HTMLSelectElement && whiteSpace === 'normal';
    const lines = wraps ? Math.floor(field.clientHeight / (1.2 * parseFloat(fontSize))) : 1;
    const room = lines * (field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight));
    if (ruler.measureText(words).width > room + 1) report('cut off', words);
    place(words || field.name, field.getBoundingClientRect(), field.parentElement!);
  }

  // A button can be pushed out by its neighbours' words, even if it has none.
  for (const button of scope.querySelectorAll('.button, nav button'))
    if (isSeen(button) && spills(button.getBoundingClientRect(), button.parentElement!))
      report('cut off', button.ariaLabel ?? button.textContent);

  for (const placed of layers.values())
    for (const [index, a] of placed.sort((a, b) => a.box.top - b.box.top).entries())
      for (let next = index + 1; placed[next]?.box.top < a.box.bottom; next++) {
        const b = placed[next];
        const shared = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        if (shared < Math.min(a.box.height, b.box.height) / 2) continue;
        const gap = Math.max(a.box.left, b.box.left) - Math.min(a.box.right, b.box.right);
        // The names of two buttons that touch read as one.
        const [one, other] = [a, b].map(({ holder }) => holder.closest('button'));
        if (gap < (one && other && one !== other ? 3 : -1)) report(`runs into "${a.words.trim()}"`, b.words);
      }

  for (const at of [scope, ...scope.querySelectorAll('*')])
    if (at.scrollWidth > at.clientWidth + 1 && /auto|scroll/.test(style(at).overflowX) && isSeen(at))
      report('scrolls sideways', at.className);

  return [...found];
}
