import type { Color, Frame, MoveInput, Position, Refusal } from '../../bridge/types';
import { LinePlayer } from '../../shared/linePlayer.svelte';
import { soundLastMove } from '../../shared/sounds';

const MOVE_MILLIS = 800;

/** What Go answers to a command of a round, a lesson or an ending. */
export interface SolverReply {
  exercise?: { node: number; side: Color; board: Position; status: string; hint: string };
  refusal?: Refusal;
  verdict?: string;
  line: Frame[];
}

interface Commands<Reply> {
  answer(node: number, input: MoveInput): Promise<Reply>;
  hint(node: number): Promise<Reply>;
}

/** A position being solved. Go judges; this only plays the answers out on the board. */
export class Solver<Reply extends SolverReply = SolverReply> {
  exercise: NonNullable<Reply['exercise']>;
  /** The last try or the solution, with its moves. */
  feedback = $state.raw<Reply>();
  refusal = $state.raw<Refusal>();
  /** Plays the feedback's moves. */
  player = $state.raw<LinePlayer>();
  flipped = $state(false);
  checking = $state(false);
  #frames = $state.raw<Frame[]>([]);
  #commands: Commands<Reply>;

  constructor(first: NonNullable<Reply['exercise']>, commands: Commands<Reply>) {
    this.exercise = $state.raw(first);
    this.#commands = commands;
  }

  get position(): Position {
    return this.player?.board ?? this.exercise.board;
  }

  get arrows(): Frame['arrows'] {
    return (this.player && this.#frames[this.player.index]?.arrows) ?? [];
  }

  get isOpen(): boolean {
    return this.exercise.status === 'open';
  }

  get isRefuted(): boolean {
    return this.feedback?.verdict === 'wrong';
  }

  /** Whether the board shows the position in which a move is wanted. */
  get awaitsMove(): boolean {
    return this.isOpen && !this.checking && this.position.fen === this.exercise.board.fen;
  }

  async answer(input: MoveInput): Promise<Refusal | undefined> {
    this.checking = true;
    try {
      const reply = await this.#commands.answer(this.exercise.node, input);
      this.accept(reply);
      return reply.refusal;
    } finally {
      this.checking = false;
    }
  }

  async hint(): Promise<void> {
    this.retry();
    this.accept(await this.#commands.hint(this.exercise.node));
  }

  /** Stops playing moves out. An open exercise must not be left waiting for its reply. */
  leave(): void {
    if (this.isOpen) this.player?.show(Infinity);
    this.player?.stop();
  }

  /** Returns to the exercise's own position. */
  retry(): void {
    this.player?.stop();
    this.feedback = this.player = this.refusal = undefined;
  }

  protected accept(reply: Reply): void {
    this.exercise = reply.exercise ?? this.exercise;
    // A stale command is a double click, and needs no answer.
    this.refusal = reply.refusal?.code === 'stale' ? undefined : reply.refusal;
    if (!reply.verdict) return;
    this.feedback = reply;
    this.play(reply.line, 0, this.pace);
  }

  /** How long each move of a reply stays on the board. */
  protected get pace(): number {
    return MOVE_MILLIS;
  }

  protected play(frames: Frame[], firstMove: 0 | 1, millis: number): void {
    this.player?.stop();
    this.#frames = frames;
    this.player = new LinePlayer(
      frames.map(({ board }) => board),
      firstMove,
    );
    this.player.play(millis, soundLastMove, millis);
  }
}
