import { Ready } from '../../wailsjs/go/main/App';
import { EventsEmit, EventsOn, OnFileDrop } from '../../wailsjs/runtime/runtime';

/** Listens to an event from Go, and returns the function that stops listening. */
export function onEvent<T = void>(name: string, handler: (data: T) => void): () => void {
  return EventsOn(name, handler);
}

export function showWindow(): Promise<void> {
  // Go takes the dropped files, but on Windows it hears of them only while the page listens too.
  OnFileDrop(() => undefined, false);
  return Ready();
}

/** Lets the native menu bar and title follow the theme setting. */
export function setWindowTheme(theme: string): void {
  EventsEmit('theme', theme);
}

/** Hands words to the screen reader past the page. */
export function speak(words: string): void {
  EventsEmit('speak', words);
}

/** Whatever the page holds of the data is out of date, after erasing or a change of person. */
export function onReopened(handler: () => void): void {
  onEvent('reopened', handler);
}
