// "Show me" and "Try again" borrow the board for a while. Neither changes the game.
import type { Arrow } from '../../board/types';
import {
  reviews,
  type Demonstration,
  type Evaluation,
  type LineKind,
  type Retry,
  type Step,
} from '../../bridge/analysis';
import type { Move, MoveInput, Position, Refusal } from '../../bridge/types';
import { LinePlayer } from '../../shared/linePlayer.svelte';

export type Detour = Playback | SecondTry;

const DISTANCES: Partial<Record<Step, number>> = { first: -Infinity, back: -1, forward: 1, last: Infinity };

/** A line of the review that is played through. */
export class Playback extends LinePlayer {
  constructor(
    readonly kind: LineKind | 'idea',
    readonly line: Demonstration,
    /** The evaluation that holds along the line, if it is known. */
    readonly evaluation: Evaluation | undefined,
  ) {
    super(
      line.frames.map(({ board }) => board),
      1,
    );
  }

  get arrows(): Arrow[] {
    return this.line.frames[this.index]!.arrows;
  }

  step(step: Step): void {
    this.show(this.index + (DISTANCES[step] ?? 0));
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
