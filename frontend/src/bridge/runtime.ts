import { Ready } from '../../wailsjs/go/main/App';
import { EventsOn } from '../../wailsjs/runtime/runtime';

/** Listens to an event from Go, and returns the function that stops listening. */
export function onEvent<T = void>(name: string, handler: (data: T) => void): () => void {
  return EventsOn(name, handler);
}

export function showWindow(): Promise<void> {
  return Ready();
}
