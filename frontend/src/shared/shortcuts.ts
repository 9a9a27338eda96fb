import { hasShortcutKey, isDialogOpen, isTextField, shortcutLetter } from '../ui/keys';

export type Shortcut =
  | 'copy-fen'
  | 'copy-pgn'
  | 'paste'
  | 'undo'
  | 'ask'
  | 'threat'
  | 'type'
  | 'back'
  | 'forward'
  | 'first'
  | 'last';

export interface KeyPress {
  key: string;
  /** Set if Ctrl, or Cmd on macOS, is down: the letter pressed with it. */
  shortcut?: string;
  shift: boolean;
  /** A `field` is any text box but the empty move box; a `list` has its own use for the arrows. */
  focus: 'page' | 'field' | 'list';
  textSelected: boolean;
}

const BROWSING: Record<string, Shortcut> = {
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  ArrowUp: 'first',
  Home: 'first',
  ArrowDown: 'last',
  End: 'last',
};

/** What a key means on a screen with a board, if it is not left to whatever has the focus. */
export function shortcutFor({ key, shortcut, shift, focus, textSelected }: KeyPress): Shortcut | undefined {
  if (shortcut === 'c' && shift) return 'copy-fen';
  if (shortcut === 'c') return textSelected ? undefined : 'copy-pgn';
  if (focus === 'field') return undefined;
  if (shortcut === 'v') return 'paste';
  if (shortcut === 'z' && !shift) return 'undo';
  if (shortcut !== undefined) return undefined;
  // No move starts with these.
  if (key === '?') return 'ask';
  if (key === '!') return 'threat';
  if (/^\S$/u.test(key)) return 'type';
  return focus === 'list' ? undefined : BROWSING[key];
}

/** Reads a key press. `inEmptyBox` says that it is aimed at the move box, with nothing typed yet. */
export function keyPress(event: KeyboardEvent, inEmptyBox = false): KeyPress {
  const { target } = event;
  const inField = isTextField(target);
  return {
    key: event.key,
    shortcut: hasShortcutKey(event) ? shortcutLetter(event) : undefined,
    shift: event.shiftKey,
    focus: inField && !inEmptyBox ? 'field' : target instanceof HTMLSelectElement ? 'list' : 'page',
    textSelected: inField ? target.selectionStart !== target.selectionEnd : !!getSelection()?.toString(),
  };
}

/** Whether a key press is free for a screen to act on. */
export function isUnclaimed(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !event.altKey && !isDialogOpen();
}

/** Whether pasted text is a move rather than a position. Even a short FEN has slashes. */
export function looksLikeMove(text: string): boolean {
  return /^[^/\n]{2,14}$/.test(text.trim());
}
