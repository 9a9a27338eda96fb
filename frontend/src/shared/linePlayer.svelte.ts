import type { Move, Position } from '../bridge/types';

const START_MILLIS = 450;

/** Shows a short line position by position, by itself until the user takes a step. */
export class LinePlayer {
  index = $state(0);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly positions: Position[],
    /** The index of the position after the line's first move: 1 if the line begins with its start. */
    readonly firstMove: 0 | 1,
  ) {}

  get board(): Position {
    return this.positions[this.index]!;
  }

  get moves(): Move[] {
    return this.positions.slice(this.firstMove).flatMap(({ last }) => last ?? []);
  }

  get atEnd(): boolean {
    return this.index === this.positions.length - 1;
  }

  /** Plays on to the end, and calls `onShow` with each position from the present one on. */
  play(moveMillis: number, onShow?: (position: Position) => void, startMillis = START_MILLIS): void {
    onShow?.(this.board);
    if (this.atEnd) return;
    const advance = (): void => {
      this.index++;
      this.play(moveMillis, onShow);
    };
    this.#timer = setTimeout(advance, this.index < this.firstMove ? startMillis : moveMillis);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  show(index: number): void {
    this.stop();
    this.index = Math.max(0, Math.min(index, this.positions.length - 1));
  }
}
