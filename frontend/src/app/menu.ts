import { onEvent } from '../bridge/runtime';
import { isDialogOpen } from '../ui/keys';
import { navigate, router } from './router.svelte';

type Handlers = Record<string, () => unknown>;

const layers: Handlers[] = [];

/**
 * Handles native menu actions until the returned function is called. The latest to ask for an action gets
 * it, so a screen can take over "flip" or "copy-fen" while it is mounted.
 */
export function onMenu(handlers: Handlers): () => void {
  layers.push(handlers);
  return () => void layers.splice(layers.indexOf(handlers), 1);
}

export function runAction(action: string): void {
  if (isDialogOpen()) return;
  const [kind, id] = action.split(':');
  if (kind !== 'screen' || !id) layers.findLast((layer) => action in layer)?.[action]?.();
  else if (id !== router.route?.screen.id) navigate(id);
}

export function listenToMenu(): void {
  onEvent<string>('menu', runAction);
}
