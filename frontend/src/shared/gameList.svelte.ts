/** The list from which the game on the analysis board was opened. It outlives both screens. */
class GameList {
  ids = $state.raw<number[]>([]);
  index = $state(0);
  /** The game on the board that stands for the one at `index`: that game, or a copy that an edit made. */
  shown = $state(0);
  #onStep?: (gameId: number) => void;

  /** `onStep` lets the list's own screen follow. */
  begin(ids: number[], gameId: number, onStep?: (gameId: number) => void): void {
    [this.ids, this.index, this.#onStep] = [ids, ids.indexOf(gameId), onStep];
    this.shown = this.index < 0 ? 0 : gameId;
  }

  holds(gameId: number): boolean {
    return gameId !== 0 && gameId === this.shown;
  }

  moveTo(index: number): void {
    [this.index, this.shown] = [index, this.ids[index] ?? 0];
    this.#onStep?.(this.shown);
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
