import { library, type GameRow } from '../../bridge/games';

/** A stretch of the list: the ids from the index `first` on. */
interface Stretch {
  first: number;
  ids: number[];
}

/** The rows on show. They stay until the next ones have arrived, so that the list never flickers. */
export class Rows {
  lines = $state.raw<{ index: number; row: GameRow }[]>([]);
  #wanted?: Stretch;
  #loading = false;

  /** Rows that were scrolled past while a request was under way are never asked for. */
  async load(stretch: Stretch): Promise<void> {
    this.#wanted = stretch;
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#wanted) {
        const { first, ids } = this.#wanted;
        this.#wanted = undefined;
        const rows = await library.rows(ids);
        this.lines = rows
          .map((row) => ({ index: first + ids.indexOf(row.id), row }))
          .sort((one, other) => one.index - other.index);
      }
    } finally {
      this.#loading = false;
    }
  }
}
