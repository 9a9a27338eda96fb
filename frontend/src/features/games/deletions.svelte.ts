import { collections, library, type Collection } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { dismissToast, overlays, toast } from '../../ui/overlays.svelte';
import { search } from './search.svelte';

/** Some deleted games, or a collection. It is also the action of its toast. */
interface Deletion {
  ids: number[];
  collection?: number;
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

  async deleteCollection({ id, name }: Collection, withGames: boolean): Promise<void> {
    const run = (): void => void this.undo(deletion);
    const deletion: Deletion = { ids: [], collection: id, label: t('games.undo'), run };
    this.#done = [...this.#done, deletion];
    const count = await collections.delete(id, withGames).finally(() => search.refresh());
    if (this.#done.includes(deletion)) toast(t('collections.deleted', { name, count }), { action: deletion });
  }

  async undo(deletion = this.#done.at(-1)): Promise<void> {
    if (!deletion || !this.#done.includes(deletion)) return;
    await (deletion.collection ? this.restoreCollection(deletion.collection) : this.restore(deletion.ids));
  }

  async restoreCollection(id: number): Promise<void> {
    for (const deletion of this.#done) if (deletion.collection === id) this.#forget(deletion);
    const count = await collections.restore(id).finally(() => search.refresh());
    toast(t('collections.restored', { count }));
  }

  /** Takes some games out of the bin, or else all. */
  async restore(ids?: number[]): Promise<void> {
    const before = this.#done;
    const leaving = new Set(ids);
    const staying = (id: number): boolean => ids !== undefined && !leaving.has(id);
    for (const deletion of before)
      if (deletion.collection ? !ids : !deletion.ids.some(staying)) this.#forget(deletion);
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
