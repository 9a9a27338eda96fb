export const isMac = typeof navigator !== 'undefined' && /Mac/.test(navigator.platform);

export const commandKey = isMac ? 'Cmd' : 'Ctrl';

/** Whether the platform's shortcut key is down: Cmd on macOS, Ctrl elsewhere. AltGr is not one. */
export function hasShortcutKey(event: KeyboardEvent): boolean {
  return (isMac ? event.metaKey : event.ctrlKey) && !event.altKey;
}

/** Whether an event is aimed at a field that takes text. */
export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && !['radio', 'checkbox', 'range'].includes(target.type);
}

/** Whether a dialog has the keyboard, so that a screen's own shortcuts must wait. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open], [role="dialog"]') !== null;
}

/** The Latin letter of a shortcut, which on another alphabet's keyboard is told by the key's place. */
export function shortcutLetter({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? '')).toLowerCase();
}
