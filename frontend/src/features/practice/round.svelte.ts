import { round as commands, type Account, type Exercise, type ExerciseReply } from '../../bridge/practice';
import type { Frame, MoveInput, Position, Refusal } from '../../bridge/types';
import { LinePlayer } from '../../shared/linePlayer.svelte';
import { soundLastMove } from '../../shared/sounds';

const MOVE_MILLIS = 800;
/** Arrows take longer to read. */
const DRAWN_MILLIS = 1400;

/** A round of exercises as the screen shows it. Go judges; this only plays the answers out on the board. */
export class Round {
  exercise: Exercise;
  /** The last try or the solution, with its moves. */
  feedback = $state.raw<ExerciseReply>();
  refusal = $state.raw<Refusal>();
  /** Plays the feedback's moves. */
  player = $state.raw<LinePlayer>();
  flipped = $state(false);
  checking = $state(false);
  finished = $state(false);
  solvedClean = $state(0);
  /** What the person has done with the exercise since it ended. */
  choice = $state<'retired' | 'added'>();
  #frames = $state.raw<Frame[]>([]);

  constructor(
    first: Exercise,
    readonly isToday: boolean,
  ) {
    this.exercise = $state.raw(first);
  }

  get position(): Position {
    return this.player?.board ?? this.exercise.board;
  }

  get arrows(): Frame['arrows'] {
    return (this.player && this.#frames[this.player.index]?.arrows) ?? [];
  }

  /** Whether the board shows the position in which a move is wanted. */
  get awaitsMove(): boolean {
    const { status, board } = this.exercise;
    return status === 'open' && !this.checking && this.position.fen === board.fen;
  }

  async answer(input: MoveInput): Promise<Refusal | undefined> {
    this.checking = true;
    try {
      const reply = await commands.answer(this.exercise.node, input);
      this.#accept(reply);
      if (reply.verdict === 'right' && this.exercise.status === 'solved' && this.exercise.clean) {
        this.solvedClean++;
      }
      return reply.refusal;
    } finally {
      this.checking = false;
    }
  }

  async hint(): Promise<void> {
    this.retry();
    this.#accept(await commands.hint(this.exercise.node));
  }

  async solution(): Promise<void> {
    this.retry();
    this.#accept(await commands.solution(this.exercise.node));
  }

  async next(): Promise<void> {
    const reply = await commands.next(this.exercise.node);
    this.retry();
    this.#accept(reply);
    this.choice = undefined;
    this.finished = !reply.exercise;
  }

  /** Plays the moves that some sentences speak of. */
  show({ frames }: Account): void {
    this.#play(frames, 1, DRAWN_MILLIS);
  }

  /** Stops playing moves out. An open exercise must not be left waiting for its reply. */
  leave(): void {
    if (this.exercise.status === 'open') this.player?.show(Infinity);
    this.player?.stop();
  }

  /** Returns to the exercise's own position. */
  retry(): void {
    this.player?.stop();
    this.feedback = this.player = this.refusal = undefined;
  }

  #accept(reply: ExerciseReply): void {
    this.exercise = reply.exercise ?? this.exercise;
    // A stale command is a double click, and needs no answer.
    this.refusal = reply.refusal?.code === 'stale' ? undefined : reply.refusal;
    if (!reply.verdict) return;
    this.feedback = reply;
    this.#play(reply.line, 0, MOVE_MILLIS);
  }

  #play(frames: Frame[], firstMove: 0 | 1, millis: number): void {
    this.player?.stop();
    this.#frames = frames;
    this.player = new LinePlayer(
      frames.map(({ board }) => board),
      firstMove,
    );
    this.player.play(millis, soundLastMove, millis);
  }
}
