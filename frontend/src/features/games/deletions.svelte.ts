import { library } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { search } from './search.svelte';

/** Every deletion since the app started, each of which can be undone. */
class Deletions {
  #done = $state.raw<number[][]>([]);

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  async delete(ids: number[]): Promise<void> {
    if (ids.length === 0) return;
    // Noted first: a large deletion that fails part of the way can be undone too.
    this.#done = [...this.#done, ids];
    await library.delete(ids).finally(() => search.refresh());
    toast(t('games.deleted', { count: ids.length }), {
      action: { label: t('games.undo'), run: () => void this.undo(ids) },
    });
  }

  async undo(ids = this.#done.at(-1)): Promise<void> {
    if (!ids || !this.#done.includes(ids)) return;
    this.#done = this.#done.filter((other) => other !== ids);
    try {
      await library.restore(ids);
    } catch (error) {
      this.#done = [...this.#done, ids];
      throw error;
    } finally {
      await search.refresh();
    }
    toast(t('games.restored', { count: ids.length }));
  }

  reset(): void {
    this.#done = [];
  }
}

export const deletions = new Deletions();
