import { round as commands, type Account, type Exercise, type ExerciseReply } from '../../bridge/practice';
import { Solver } from './solver.svelte';

/** Arrows take longer to read. */
const DRAWN_MILLIS = 1400;

/** A round of drills or puzzles as the screen shows it. */
export class Round extends Solver<ExerciseReply> {
  finished = $state(false);
  solvedClean = $state(0);
  /** What the person has done with the exercise since it ended. */
  choice = $state<'retired' | 'added'>();

  constructor(
    first: Exercise,
    readonly isToday: boolean,
  ) {
    super(first, commands);
  }

  async solution(): Promise<void> {
    this.retry();
    this.accept(await commands.solution(this.exercise.node));
  }

  async next(): Promise<void> {
    const reply = await commands.next(this.exercise.node);
    this.retry();
    this.accept(reply);
    this.choice = undefined;
    this.finished = !reply.exercise;
  }

  /** Plays the moves that some sentences speak of. */
  show({ frames }: Account): void {
    this.play(frames, 1, DRAWN_MILLIS);
  }

  protected override accept(reply: ExerciseReply): void {
    super.accept(reply);
    if (reply.verdict === 'right' && this.exercise.status === 'solved' && this.exercise.clean) {
      this.solvedClean++;
    }
  }
}
