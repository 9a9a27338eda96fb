// Which message of the catalogue describes a game or an import.
import type { GameRow, ImportProblem, ImportStatus } from '../../bridge/games';
import type { Color } from '../../bridge/types';
import { listOf, t } from '../../text/catalogue';
import { isCasual, storedName } from '../../text/storedTags';

const playerName = (name: string): string => name || t('games.unknownPlayer');

export function playerNames({ white, black, source, event }: GameRow): Record<Color, string> {
  const shown = (name: string): string =>
    playerName(source === 'played' || isCasual(event) ? storedName(name) : name);
  return { white: shown(white.name), black: shown(black.name) };
}

/** The opening's family, and beside it the variation and the length of the game. */
export function openingLines({ opening, setup, plies }: GameRow): { family: string; detail: string } {
  const [family, variation] = opening.split(': ');
  return {
    family: family || t('games.unnamedOpening', { setup }),
    detail: listOf('facts', [variation, t('games.length', { moves: Math.ceil(plies / 2) })]),
  };
}

export function importHeading({ state, file, added, duplicates, merged, reread }: ImportStatus): string {
  return t('games.import.heading', {
    state,
    file,
    pasted: !file,
    stored: added + merged + reread,
    duplicates,
  });
}

export function importCounts({ added, duplicates, merged, reread, refused, warned }: ImportStatus): string {
  const skipped = duplicates - merged - reread;
  return listOf('facts', [
    t('games.import.added', { count: added }),
    merged > 0 && t('games.import.merged', { count: merged }),
    reread > 0 && t('games.import.reread', { count: reread }),
    skipped > 0 && t('games.import.duplicates', { count: skipped }),
    refused > 0 && t('games.import.refused', { count: refused }),
    warned > 0 && t('games.import.withWarning', { count: warned }),
  ]);
}

export function problemPlace({ file, game, white, black, message }: ImportProblem): string {
  return listOf('facts', [
    file || t('games.import.pastedText'),
    game > 0 && message.args?.game === undefined && t('games.import.gameNumber', { game }),
    (white || black) && t('games.versus', { white: playerName(white), black: playerName(black) }),
  ]);
}
