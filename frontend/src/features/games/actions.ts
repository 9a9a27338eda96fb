import { navigate } from '../../app/router.svelte';
import { errorText } from '../../bridge/errors';
import { library } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';

export function openGame(gameId: number): Promise<void> {
  return navigate('analysis', { gameId });
}

export function reviewGame(gameId: number): Promise<void> {
  return navigate('analysis', { gameId, review: true });
}

export async function exportGames(ids: number[]): Promise<void> {
  try {
    const { path, games } = await library.export(ids);
    if (path) toast(t('games.exported', { count: games, path }));
  } catch (error) {
    toast(errorText(error), { kind: 'error' });
  }
}
