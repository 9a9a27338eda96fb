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
    const { path, games, lost } = await library.export(ids);
    if (lost > 0) toast(t('games.exportedWithLoss', { count: games, path, lost }), { kind: 'error' });
    else if (path) toast(t('games.exported', { count: games, path }));
  } catch (error) {
    toast(errorText(error), { kind: 'error' });
  }
}
