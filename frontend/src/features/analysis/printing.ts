import { analysis } from '../../bridge/analysis';
import { paper } from '../../bridge/paper';
import { coloursOf } from '../../shared/paper/diagram';
import { printedPage, saveFile } from '../../shared/paper/page';
import { printedGame } from './printedGame';
import type { Study } from './study.svelte';
import { gameTitle, playerName } from './wording';

/** What a file about the game on the board is named after. */
export function titlesOf({ game }: Study): string[] {
  return game.white || game.black
    ? [playerName(game, 'white'), playerName(game, 'black')]
    : [gameTitle(game)];
}

export function saveForPrinting(study: Study): Promise<boolean> {
  return saveFile(titlesOf(study), 'html', async () => {
    // It waits its turn behind a comment that is being saved.
    const { game } = await analysis.state();
    const body = printedGame(game, await paper.game(), study.orientation, coloursOf(true, false));
    return printedPage(gameTitle(game), body);
  });
}
