import { collections as stored, type Collection } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { search } from './search.svelte';
import { NONE } from './selection';

/** Takes games out of one collection and puts them into another, and offers to undo that. */
export async function moveGames(ids: number[], from?: Collection, to?: Collection): Promise<void> {
  const [fromId, toId] = [from?.id ?? 0, to?.id ?? 0];
  const { joined, left } = await stored.move(ids, fromId, toId).finally(() => search.refresh());
  search.selection = NONE;

  async function undo(): Promise<void> {
    await stored.move(left, 0, fromId);
    await stored.move(joined, toId, 0).finally(() => search.refresh());
    toast(t('collections.undone'));
  }

  const count = (from ? left : joined).length;
  const name = (to ?? from)?.name;
  const id = !to ? 'collections.removed' : from ? 'collections.moved' : 'collections.added';
  toast(
    t(id, { count, name }),
    count > 0 ? { action: { label: t('games.undo'), run: () => void undo() } } : {},
  );
}
