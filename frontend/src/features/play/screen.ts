import Play from '@lucide/svelte/icons/play';
import { onMenu, runAction } from '../../app/menu';
import type { Screen } from '../../app/router.svelte';
import { clipboard } from '../../bridge/play';
import { newUsualGame, showBoard } from '../../shared/startGame';
import { hasShortcutKey, shortcutLetter } from '../../ui/keys';
import { copyFEN, copyPGN, undo, usePasted } from './actions';
import PlayScreen from './PlayScreen.svelte';
import { view } from './view.svelte';
import { welcome } from './welcome.svelte';

/** The Game menu acts on the live game from any screen that does not take its actions over. */
function start(): void {
  onMenu({
    'new-game': newUsualGame,
    undo: () => showBoard().then(undo),
    flip: () => showBoard().then(() => view.flip()),
    'copy-fen': copyFEN,
    'copy-pgn': copyPGN,
    paste: () => clipboard.text().then(usePasted),
  });
  window.addEventListener('keydown', (event) => {
    if (!hasShortcutKey(event) || event.defaultPrevented) return;
    const letter = shortcutLetter(event);
    const action = letter === 'n' ? 'new-game' : letter === 'c' && event.shiftKey && 'copy-fen';
    if (!action) return;
    event.preventDefault();
    runAction(action);
  });
}

export default {
  id: 'play',
  rail: { name: 'common.screens.play', icon: Play, order: 20 },
  // Part of the first bundle, because every launch opens on it.
  load: async () => {
    await welcome.ask(); // so that the offer is in the first picture
    return { default: PlayScreen };
  },
  start,
} satisfies Screen;
