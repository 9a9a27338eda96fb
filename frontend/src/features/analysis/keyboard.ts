import { runAction } from '../../app/menu';
import type { Step } from '../../bridge/analysis';
import { shortcutFor, type Shortcut } from '../../shared/shortcuts';
import { hasShortcutKey, isDialogOpen, isTextField, shortcutLetter } from '../../ui/keys';
import { redo, remove, step } from './actions';
import type { Study } from './study.svelte';

export interface MoveEntry {
  isEmptyBox: (target: EventTarget | null) => boolean;
  begin: () => void;
}

const SIDEWAYS: Record<string, Step> = { ArrowUp: 'previous-line', ArrowDown: 'next-line' };

function run(study: Study, shortcut: Shortcut): unknown {
  const isStep = shortcut === 'first' || shortcut === 'back' || shortcut === 'forward' || shortcut === 'last';
  return isStep ? step(study, shortcut) : runAction(shortcut);
}

/** The keys that the play screen lacks. */
function ownAction(study: Study, event: KeyboardEvent): (() => unknown) | undefined {
  const { key, shiftKey } = event;
  const letter = hasShortcutKey(event) && shortcutLetter(event);
  if (letter === 'y' || (letter === 'z' && shiftKey)) return () => redo(study);
  const sideways = shiftKey && SIDEWAYS[key];
  if (sideways) return () => step(study, sideways);
  if (key === 'Delete' && study.showsEngine && !event.repeat) return () => remove(study);
  if (key === 'Escape' && study.detour) return () => (study.detour = undefined);
  if (key === 'Escape' && study.drawing) return () => (study.drawing = false);
  return undefined;
}

/** Handles a key pressed anywhere on the analysis screen. */
export function handleKey(event: KeyboardEvent, study: Study, entry: MoveEntry): void {
  if (event.defaultPrevented || event.altKey || isDialogOpen()) return;
  const { key, target } = event;
  const inField = isTextField(target);
  const focus =
    inField && !entry.isEmptyBox(target) ? 'field' : target instanceof HTMLSelectElement ? 'list' : 'page';
  // Delete, held a moment too long in the move box, must not go on to the game.
  const own = focus === 'page' && !(inField && key === 'Delete') && ownAction(study, event);
  const shortcut = shortcutFor({
    key,
    shortcut: hasShortcutKey(event) ? shortcutLetter(event) : undefined,
    shift: event.shiftKey,
    focus,
    textSelected: inField ? target.selectionStart !== target.selectionEnd : !!getSelection()?.toString(),
  });
  // A typed character goes on into the box that has just been given the focus.
  if (shortcut === 'type') return entry.begin();
  const action = own || (shortcut && (() => run(study, shortcut)));
  if (!action) return;
  event.preventDefault();
  action();
}
