// In WebKitGTK, Orca before version 47 reads neither live regions nor the cells of a grid. So the page passes
// their words to Go, which has Orca say them.
import { speak } from '../bridge/runtime';

const LIVE = '[aria-live], [role=status], [role=alert], [role=log]';
/** Regions of which only the new part is read. */
const ADDITIVE = '[role=log], [aria-atomic=false]';
const ACTIVE = 'aria-activedescendant';
/** Orca stops talking when the focus moves, so words wait until it has. */
const GATHER_MILLIS = 80;

const elementOf = (node: Node): Element | null => (node instanceof Element ? node : node.parentElement);

/** The elements that a change asks to have read. */
function changedBy({ target, addedNodes }: MutationRecord): Element[] {
  const added = [...addedNodes].filter((node) => node instanceof Element);
  const region = elementOf(target)?.closest(LIVE);
  if (!region) return added.filter((element) => element.matches('[role=alert]'));
  if (region.matches('[aria-live=off]')) return [];
  return region.matches(ADDITIVE) ? added : [region];
}

/** The cell or row that the keyboard is on, if it is in a grid. */
function placeInGrid(): Element | null {
  const focused = document.activeElement;
  if (focused?.matches('[role=gridcell]')) return focused;
  return focused?.matches('[role=grid]') ? document.getElementById(focused.getAttribute(ACTIVE) ?? '') : null;
}

/** Each line ends in a stop, or a heading would run into what follows it. */
function sentencesOf(element: Element): string[] {
  const words =
    element.getAttribute('aria-label') ?? (element instanceof HTMLElement ? element.innerText : '');
  const lines = words.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => (/[.!?:…]$/.test(line) ? line : `${line}.`));
}

/** Returns the function that stops it. */
export function relaySpeech(): () => void {
  const changed = new Set<Element>();
  let moved = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    const place = moved && placeInGrid();
    const sentences = (place ? [place, ...changed] : [...changed]).flatMap(sentencesOf);
    changed.clear();
    moved = false;
    timer = undefined;
    if (sentences.length > 0) speak(sentences.join(' '));
  }

  function noteMove(): void {
    moved = true;
    timer ??= setTimeout(flush, GATHER_MILLIS);
  }

  const observer = new MutationObserver((changes) => {
    for (const change of changes) {
      if (change.type !== 'attributes') changedBy(change).forEach((element) => changed.add(element));
      else if (change.target === document.activeElement) noteMove();
    }
    if (changed.size > 0) timer ??= setTimeout(flush, GATHER_MILLIS);
  });
  const watched = { subtree: true, childList: true, characterData: true, attributeFilter: [ACTIVE] };
  observer.observe(document.body, watched);
  addEventListener('focusin', noteMove);
  return () => {
    observer.disconnect();
    removeEventListener('focusin', noteMove);
  };
}
