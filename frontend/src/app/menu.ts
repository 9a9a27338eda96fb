import { onEvent } from '../bridge/runtime';
import { isDialogOpen } from '../ui/keys';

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

export function listenToMenu(): void {
  onEvent<string>('menu', (action) => {
    if (!isDialogOpen()) layers.findLast((layer) => action in layer)?.[action]?.();
  });
}
