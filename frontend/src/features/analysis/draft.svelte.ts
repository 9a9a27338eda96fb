import type { Square } from '../../board/types';
import { setups, type Setup, type SetupCheck } from '../../bridge/analysis';
import { createQueue } from '../../bridge/queue';
import type { Color, Piece } from '../../bridge/types';

const without = (pieces: Piece[], ...squares: Square[]): Piece[] =>
  pieces.filter(({ square }) => !squares.includes(square));

/** The piece that a tap places. With none, a tap removes. */
export type Tool = Omit<Piece, 'square'> | undefined;

/** The arrangement in the position editor. Go checks it after every change. */
export class Draft {
  /** The position that the editor began with. */
  start = '';
  tool = $state.raw<Tool>({ color: 'white', kind: 'pawn' });
  orientation = $state<Color>('white');
  check = $state.raw<SetupCheck>();
  /** The FEN of the arrangement, or what has been typed in its place. */
  text = $state('');
  problem = $state.raw<SetupCheck['problem']>();

  readonly #past: SetupCheck[] = [];
  // Each change builds on the checked result of the one before.
  readonly #inTurn = createQueue();

  /** Takes a typed position. The board keeps its pieces while the text cannot be read. */
  read(text: string): Promise<void> {
    this.text = text;
    return this.#inTurn(async () => {
      const check = await setups.read(text);
      this.problem = check.problem;
      if (check.fen) this.#advance(check);
    });
  }

  change(edit: (setup: Setup) => Partial<Setup>): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.check) return;
      const { setup } = this.check;
      const changed = edit(setup);
      // The count towards the fifty-move rule belongs to the old arrangement.
      const halfMoves = changed.pieces ? 0 : setup.halfMoves;
      this.#advance(await setups.check({ ...setup, ...changed, halfMoves }));
      this.#describe();
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      this.check = this.#past.pop() ?? this.check;
      this.#describe();
    });
  }

  #advance(next: SetupCheck): void {
    if (this.check && this.check.fen !== next.fen) this.#past.push(this.check);
    this.check = next;
  }

  #describe(): void {
    this.text = this.check?.fen ?? '';
    this.problem = this.check?.problem;
  }

  /** Puts a piece on a square. With none, or with the piece that is there already, it empties the square. */
  place(square: Square, piece: Tool): Promise<void> {
    return this.change(({ pieces }) => {
      const old = pieces.find((placed) => placed.square === square);
      const adds = piece && (old?.color !== piece.color || old.kind !== piece.kind);
      return { pieces: [...without(pieces, square), ...(adds ? [{ ...piece, square }] : [])] };
    });
  }

  /** Puts a piece on a square, whatever is there. */
  drop(piece: Piece): Promise<void> {
    return this.change(({ pieces }) => ({ pieces: [...without(pieces, piece.square), piece] }));
  }

  clear(): Promise<void> {
    return this.change(() => ({ pieces: [], moveNumber: 1 }));
  }

  /** Moves a piece, or with no square to go to removes it. */
  shift(from: Square, to: Square): Promise<void> {
    return this.change(({ pieces }) => {
      const moved = pieces.filter(({ square }) => to && square === from);
      return { pieces: [...without(pieces, from, to), ...moved.map((piece) => ({ ...piece, square: to }))] };
    });
  }

  /** The position, once every change has been checked, if it is one. */
  finished(): Promise<string | undefined> {
    return this.#inTurn(async () => (this.problem ? undefined : this.text));
  }
}
