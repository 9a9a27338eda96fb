import { Ready } from '../../wailsjs/go/main/App';
import { EventsEmit, EventsOn } from '../../wailsjs/runtime/runtime';

/** Listens to an event from Go, and returns the function that stops listening. */
export function onEvent<T = void>(name: string, handler: (data: T) => void): () => void {
  return EventsOn(name, handler);
}

export function showWindow(): Promise<void> {
  return Ready();
}

/** Lets the native menu bar and title follow the theme setting. */
export function setWindowTheme(theme: string): void {
  EventsEmit('theme', theme);
}
