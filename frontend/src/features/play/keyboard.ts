import { runAction } from '../../app/menu';
import { clipboard } from '../../bridge/play';
import { isUnclaimed, keyPress, looksLikeMove, shortcutFor, type Shortcut } from '../../shared/shortcuts';
import { hint, threat, usePasted } from './actions';
import { view } from './view.svelte';

export interface MoveEntry {
  isEmptyBox: (target: EventTarget | null) => boolean;
  /** Brings the move box up with the focus, and puts any text in it. */
  begin: (text?: string) => void;
}

async function paste(entry: MoveEntry): Promise<void> {
  const text = await clipboard.text();
  if (looksLikeMove(text)) entry.begin(text.trim());
  else await usePasted(text);
}

function run(shortcut: Shortcut, entry: MoveEntry): unknown {
  switch (shortcut) {
    case 'type':
      return entry.begin();
    case 'paste':
      return paste(entry);
    case 'ask':
      return hint();
    case 'threat':
      return threat();
    case 'back':
      return view.step(-1);
    case 'forward':
      return view.step(1);
    case 'first':
      return view.look(0);
    case 'last':
      return view.look(Infinity);
    default:
      return runAction(shortcut);
  }
}

/** Handles a key pressed anywhere on the play screen. */
export function handleKey(event: KeyboardEvent, entry: MoveEntry): void {
  if (!isUnclaimed(event)) return;
  const shortcut = shortcutFor(keyPress(event, entry.isEmptyBox(event.target)));
  if (!shortcut) return;
  // A typed character goes on into the box that has just been given the focus.
  if (shortcut !== 'type') event.preventDefault();
  run(shortcut, entry);
}
