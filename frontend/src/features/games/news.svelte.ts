import { navigate } from '../../app/router.svelte';
import { library, type IDRange, type ImportNews } from '../../bridge/games';
import { practice } from '../../bridge/practice';
import { createQueue } from '../../bridge/queue';
import { search } from './search.svelte';

/** The person's games in the last import, and their way through them. It outlives the screen. */
class News {
  summary = $state.raw<ImportNews>();
  // A queue of its own, so that no search waits for the summary of a large import.
  #enqueue = createQueue();
  #added?: IDRange;
  #seen: number[] = [];
  #nameRefused = false;
  #opening?: Promise<void>;

  /** Takes up an import that has ended. A search that was typed meanwhile stays. */
  async follow(added: IDRange): Promise<void> {
    this.#added = added;
    await this.refresh();
    if (this.summary?.games && !search.isNarrowed) await this.list();
  }

  async list(): Promise<void> {
    if (this.#added) await search.showMine(this.#added);
  }

  async refresh(): Promise<void> {
    const added = this.#added;
    if (!added) return;
    const summary = await this.#enqueue(() => library.news(added, this.#seen));
    if (added === this.#added) this.summary = this.#nameRefused ? { ...summary, likelyName: '' } : summary;
  }

  async acceptName(name: string): Promise<void> {
    await practice.setPlayers([name]);
    await this.refresh();
    await this.list();
  }

  refuseName(): Promise<void> {
    this.#nameRefused = true;
    return this.refresh();
  }

  /** Opens a new game, with a way back and on to the next. */
  async open(gameId: number, review: boolean): Promise<void> {
    if (review) this.#seen = [...this.#seen, gameId];
    await this.refresh();
    const others = (this.summary?.waiting ?? 0) - Number(!this.#seen.includes(gameId));
    const onNext = (): void => {
      this.#seen = [...this.#seen, gameId];
      void this.reviewNext();
    };
    await navigate('analysis', { gameId, review, from: 'games', onNext: others > 0 ? onNext : undefined });
  }

  /** A second press, before the first has opened its game, skips none. */
  reviewNext(): Promise<void> {
    return (this.#opening ??= this.refresh()
      .then(() => (this.summary?.next ? this.open(this.summary.next, true) : navigate('games')))
      .finally(() => (this.#opening = undefined)));
  }

  reset(): void {
    this.summary = this.#added = undefined;
    this.#seen = [];
    this.#nameRefused = false;
  }
}

export const news = new News();
