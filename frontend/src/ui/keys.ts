export const isMac = /Mac/.test(navigator.platform);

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
