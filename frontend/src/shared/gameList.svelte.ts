/** The list from which the game on the analysis board was opened. It outlives both screens. */
class GameList {
  ids = $state.raw<number[]>([]);
  index = $state(0);
  /** The copy that an edit has made of the game at `index`, which stands for it. */
  copy = $state(0);
  /** The FEN of the position at which the games open, if the list is of those that reached one. */
  at?: string;
  #onStep?: (gameId: number) => void;

  /** `onStep` lets the list's own screen follow. */
  begin(ids: number[], gameId: number, onStep?: (gameId: number) => void, at?: string): void {
    [this.ids, this.index, this.#onStep] = [ids, ids.indexOf(gameId), onStep];
    [this.copy, this.at] = [0, at];
  }

  holds(gameId: number): boolean {
    return gameId !== 0 && (gameId === this.ids[this.index] || gameId === this.copy);
  }

  moveTo(index: number): void {
    [this.index, this.copy] = [index, 0];
    this.#onStep?.(this.ids[index]!);
  }

  /** Leaves out a game that can no longer be opened. */
  drop(index: number): void {
    this.ids = this.ids.filter((_, at) => at !== index);
    if (index < this.index) this.index--;
  }

  end(): void {
    this.begin([], 0);
  }
}

export const gameList = new GameList();
