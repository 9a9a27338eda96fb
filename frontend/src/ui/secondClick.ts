// A second click must not act on what the first one revealed.
//
// A quick second press in the same place counts only if it meets the same control with the same meaning, so
// stepping through moves and Undo can be repeated at any speed. A button's meaning is its words. Where those
// stay the same while its object changes, as in a list, name the object with `id` or `data-subject` on the
// button or round it.

const DOUBLE_CLICK_MILLIS = 500;
/** How far apart the two presses of a double tap may land. */
const FINGER_PIXELS = 24;

interface Aim {
  control: Element;
  meaning: string;
}

interface Press extends Aim {
  box: DOMRect;
  event: PointerEvent;
}

function aimOf({ target }: Event): Aim {
  const control =
    (target as Element).closest('button, label, summary, [role=gridcell]') ?? (target as Element);
  const subject = control.closest('[data-subject], [id]');
  const words = control.matches('button') ? [control.getAttribute('aria-label'), control.textContent] : [];
  return { control, meaning: [subject?.getAttribute('data-subject') ?? subject?.id, ...words].join('\n') };
}

function hasChanged(before: Aim, now: Aim): boolean {
  if (before.control === now.control) return before.meaning !== now.meaning;
  // A near miss lands on a control's parent, and so does a click whose pointer was captured.
  return !before.control.contains(now.control) && !now.control.contains(before.control);
}

function repeats(
  { event: first, box, control }: Press,
  { clientX: x, clientY: y, timeStamp }: PointerEvent,
): boolean {
  // The neighbour of a control that is still there, such as the next square, was not revealed by it.
  const isInside = !control.isConnected || (x >= box.left && x < box.right && y >= box.top && y < box.bottom);
  const isNear = Math.hypot(x - first.clientX, y - first.clientY) <= FINGER_PIXELS;
  return isInside && isNear && timeStamp - first.timeStamp < DOUBLE_CLICK_MILLIS;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Guards the whole window. */
export function guardSecondClicks(): void {
  let last: Press | undefined;
  /** The press whose click is yet to come. */
  let pending: Aim | 'ignored' | undefined;
  let entered: Aim | undefined;

  function pointerdown(event: PointerEvent): void {
    pending = undefined;
    if (event.button !== 0) return;
    const aim = aimOf(event);
    if (last && repeats(last, event) && hasChanged(last, aim)) {
      pending = 'ignored';
      swallow(event);
    } else {
      last = { ...aim, box: aim.control.getBoundingClientRect(), event };
      pending = aim;
    }
  }

  // A finger's click goes to whatever is under it when it lifts, which its own press may have opened.
  function click(event: MouseEvent): void {
    if (!pending || event.detail === 0) return;
    if (pending === 'ignored' || hasChanged(pending, aimOf(event))) swallow(event);
    pending = undefined;
  }

  // Enter, held down, presses again and again.
  function keydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    if (!event.repeat) entered = aimOf(event);
    else if (entered && hasChanged(entered, aimOf(event))) swallow(event);
  }

  addEventListener('pointerdown', pointerdown, true);
  addEventListener('mousedown', (event) => pending === 'ignored' && swallow(event), true);
  addEventListener('click', click, true);
  addEventListener('keydown', keydown, true);
}
