import { runAction } from '../../app/menu';
import type { Step } from '../../bridge/analysis';
import type MoveBox from '../../shared/MoveBox.svelte';
import { isUnclaimed, keyPress, shortcutFor, type Shortcut } from '../../shared/shortcuts';
import { hasShortcutKey, isTextField, shortcutLetter } from '../../ui/keys';
import { redo, remove, step, stepGame } from './actions';
import type { Study } from './study.svelte';

const SIDEWAYS: Record<string, Step> = { ArrowUp: 'previous-line', ArrowDown: 'next-line' };

function run(study: Study, shortcut: Shortcut): unknown {
  if (shortcut === 'ask') return study.askWhy();
  const isStep = shortcut === 'first' || shortcut === 'back' || shortcut === 'forward' || shortcut === 'last';
  return isStep ? step(study, shortcut) : runAction(shortcut);
}

/** The keys that the play screen lacks. */
function ownAction(study: Study, event: KeyboardEvent): (() => unknown) | undefined {
  const { key, shiftKey } = event;
  const letter = hasShortcutKey(event) && shortcutLetter(event);
  if (letter === 'y' || (letter === 'z' && shiftKey)) return () => redo(study);
  if (hasShortcutKey(event) && (key === 'PageUp' || key === 'PageDown'))
    return () => stepGame(study, key === 'PageUp' ? -1 : 1);
  const sideways = shiftKey && SIDEWAYS[key];
  if (sideways) return () => step(study, sideways);
  if (key === 'Delete' && study.showsEngine && !event.repeat) return () => remove(study);
  if (key === 'Escape' && study.detour) return () => (study.detour = undefined);
  if (key === 'Escape' && study.why) return () => study.closeWhy();
  if (key === 'Escape' && study.drawing) return () => (study.drawing = false);
  return undefined;
}

/** Handles a key pressed anywhere on the analysis screen. */
export function handleKey(event: KeyboardEvent, study: Study, moveBox: MoveBox): void {
  if (!isUnclaimed(event)) return;
  const press = keyPress(event, moveBox.isEmptyBox(event.target));
  // Delete, held a moment too long in the move box, must not go on to the game.
  const own =
    press.focus === 'page' &&
    !(isTextField(event.target) && press.key === 'Delete') &&
    ownAction(study, event);
  const shortcut = shortcutFor(press);
  // A typed character goes on into the box that has just been given the focus.
  if (shortcut === 'type') return moveBox.focus();
  const action = own || (shortcut && (() => run(study, shortcut)));
  if (!action) return;
  event.preventDefault();
  action();
}
