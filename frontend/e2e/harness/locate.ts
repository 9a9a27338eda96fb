// These functions are sent to the page as text, so they can use nothing from outside themselves.

/** A CSS selector, or the whole text or aria-label of something visible. */
export type Target = string | { text: string; within?: string };

export interface Point {
  x: number;
  y: number;
}

export function findAll(target: Target): Element[] {
  if (typeof target === 'string') return [...document.querySelectorAll(target)];

  const scope = target.within ?? (document.querySelector('dialog:modal') ? 'dialog:modal' : 'body');
  const tidy = (text: string | null): string => (text ?? '').replace(/\s+/g, ' ').trim();
  const matches = [...document.querySelectorAll(`:is(${scope}) *`)].filter(
    (element) =>
      (tidy(element.textContent) === target.text || element.getAttribute('aria-label') === target.text) &&
      element.getClientRects().length > 0,
  );
  const innermost = matches.filter(
    (outer) => !matches.some((inner) => inner !== outer && outer.contains(inner)),
  );
  const control = (element: Element): Element | null =>
    element.closest('button, a, label, summary, input, select, textarea, [role=tab], [role=menuitem]');
  const controls = innermost.map(control).filter((element) => element !== null);
  return [...new Set([...controls, ...innermost.filter((element) => !control(element))])];
}

/** The middle of the first of the elements that a person could click. */
export function pointAt(elements: Element[]): Point {
  const element = elements.find((candidate) => candidate.getClientRects().length > 0);
  if (!element) throw new Error(elements.length ? 'it is hidden' : 'it is not on the page');
  if (element.matches(':disabled')) throw new Error('it is disabled');
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const box = element.getBoundingClientRect();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

export function textOf(element: Element): string {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return (text ?? '').replace(/\s+/g, ' ').trim();
}
