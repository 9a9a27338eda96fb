import { library, type GameRow } from '../bridge/games';

/** The details of the rows on show, fetched as the list scrolls. */
export class Rows {
  #byId = $state.raw<Record<number, GameRow | undefined>>({});
  #wanted?: number[];
  #loading = false;

  get(id: number): GameRow | undefined {
    return this.#byId[id];
  }

  /** Rows that were scrolled past while a request was under way are never asked for. */
  async load(ids: number[]): Promise<void> {
    this.#wanted = ids;
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#wanted) {
        const request = library.rows(this.#wanted);
        this.#wanted = undefined;
        this.#byId = Object.fromEntries((await request).map((row) => [row.id, row]));
      }
    } finally {
      this.#loading = false;
    }
  }
}
