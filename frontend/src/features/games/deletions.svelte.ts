import { library } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { dismissToast, overlays, toast } from '../../ui/overlays.svelte';
import { search } from './search.svelte';

/** Some deleted games. It is also the action of its toast. */
interface Deletion {
  ids: number[];
  label: string;
  run: () => void;
}

/** The way into the bin and out of it. Each deletion since the app started can be undone as a whole. */
class Deletions {
  #done = $state.raw<Deletion[]>([]);

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  async delete(ids: number[]): Promise<void> {
    // A second click can reach a row before the list has dropped it.
    if (ids.length === 0 || this.#done.at(-1)?.ids.includes(ids[0]!)) return;
    const deletion: Deletion = { ids, label: t('games.undo'), run: () => void this.undo(deletion) };
    // Noted first: a large deletion that fails part of the way can be undone too.
    this.#done = [...this.#done, deletion];
    await library.delete(ids).finally(() => search.refresh());
    if (this.#done.includes(deletion)) toast(t('games.deleted', { count: ids.length }), { action: deletion });
  }

  async undo(deletion = this.#done.at(-1)): Promise<void> {
    if (deletion && this.#done.includes(deletion)) await this.restore(deletion.ids);
  }

  /** Takes some games out of the bin, or else all. */
  async restore(ids?: number[]): Promise<void> {
    const before = this.#done;
    const leaving = new Set(ids);
    const staying = (id: number): boolean => ids !== undefined && !leaving.has(id);
    for (const deletion of before) if (!deletion.ids.some(staying)) this.#forget(deletion);
    try {
      const count = await library.restore(ids);
      for (const deletion of before) deletion.ids = deletion.ids.filter(staying);
      toast(t('games.restored', { count }));
    } catch (error) {
      this.#done = [...new Set([...before, ...this.#done])];
      throw error;
    } finally {
      await search.refresh();
    }
  }

  async emptyBin(): Promise<void> {
    this.reset();
    await library.emptyBin().finally(() => search.refresh());
    toast(t('games.bin.emptied'));
  }

  reset(): void {
    for (const deletion of this.#done) this.#forget(deletion);
  }

  #forget(deletion: Deletion): void {
    this.#done = this.#done.filter((other) => other !== deletion);
    for (const { id, action } of overlays.toasts) if (action === deletion) dismissToast(id);
  }
}

export const deletions = new Deletions();
