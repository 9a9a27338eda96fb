import { navigate } from '../../app/router.svelte';
import { errorText } from '../../bridge/errors';
import { library } from '../../bridge/games';
import { table } from '../../bridge/play';
import { session } from '../../bridge/session.svelte';
import type { Mode } from '../../bridge/types';
import { gameList } from '../../shared/gameList.svelte';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { news } from './news.svelte';
import { search } from './search.svelte';

export function openGame(gameId: number, review = false): Promise<void> {
  if (search.showsImport) return news.open(gameId, review);
  const at = search.matches?.fen;
  gameList.begin(search.ids, gameId, (reached) => search.point(reached), at);
  return navigate('analysis', { gameId, review, at, listed: true });
}

export const reviewGame = (gameId: number): Promise<void> => openGame(gameId, true);

/** Opens a game in progress at its last move. */
export async function analyseLive(mode: Mode): Promise<void> {
  if (mode !== session.game.options.mode) await table.switchMode(mode);
  await navigate('analysis', { live: true, ply: session.game.moves.length, from: 'games' });
}

export async function exportGames(ids: number[]): Promise<void> {
  try {
    const { path, games, lost } = await library.export(ids);
    if (lost > 0) toast(t('games.exportedWithLoss', { count: games, path, lost }), { kind: 'error' });
    else if (path) toast(t('games.exported', { count: games, path }));
  } catch (error) {
    toast(errorText(error), { kind: 'error' });
  }
}
