// "Show me" and "Try again" borrow the board for a while. Neither changes the game.
import type { Arrow } from '../../board/types';
import { reviews, type Demonstration, type LineKind, type Retry, type Step } from '../../bridge/analysis';
import type { Move, MoveInput, Position, Refusal } from '../../bridge/types';

export type Detour = Playback | SecondTry;

/** A line that is played through. */
export class Playback {
  index = $state(0);
  /** Whether it advances by itself. Any step by hand ends that. */
  running = $state(true);

  constructor(
    readonly kind: LineKind,
    readonly line: Demonstration,
    /** The half-move of the game whose evaluation holds along the line. */
    readonly evaluatedPly: number,
  ) {}

  get board(): Position {
    return this.line.frames[this.index]!.board;
  }

  get arrows(): Arrow[] {
    return this.line.frames[this.index]!.arrows;
  }

  get moves(): Move[] {
    return this.line.frames.slice(1).flatMap(({ board }) => board.last ?? []);
  }

  get atEnd(): boolean {
    return this.index === this.line.frames.length - 1;
  }

  show(index: number): void {
    this.running = false;
    this.index = Math.max(0, Math.min(index, this.line.frames.length - 1));
  }

  step(step: Step): void {
    const distances: Partial<Record<Step, number>> = {
      first: -Infinity,
      back: -1,
      forward: 1,
      last: Infinity,
    };
    this.show(this.index + (distances[step] ?? 0));
  }
}

/** Another go at the position before a marked move. */
export class SecondTry {
  outcome = $state.raw<Retry>();
  checking = $state(false);

  constructor(
    readonly ply: number,
    readonly start: Position,
    readonly played: Move,
  ) {}

  get evaluatedPly(): number {
    return this.ply - 1;
  }

  get board(): Position {
    return this.outcome?.board ?? this.start;
  }

  get arrows(): Arrow[] {
    return this.outcome?.arrows ?? [];
  }

  async move(input: MoveInput): Promise<Refusal | undefined> {
    this.outcome = undefined;
    this.checking = true;
    try {
      const outcome = await reviews.retry(this.ply, input);
      if (!outcome.refusal) this.outcome = outcome;
      return outcome.refusal;
    } finally {
      this.checking = false;
    }
  }
}
