// The lessons and the endings. As with a round, the one in hand stays while another screen is shown.
import { errorText } from '../../../bridge/errors';
import { learn, type Task, type TaskReply } from '../../../bridge/learn';
import { onReopened } from '../../../bridge/runtime';
import { toast } from '../../../ui/overlays.svelte';
import { rounds } from '../rounds.svelte';
import { Solver } from '../solver.svelte';

/** An ending has many moves, so its replies come quickly. */
const REPLY_MILLIS = 350;

export type List = 'lessons' | 'endings';

interface Origin {
  /** Returns to the review that linked to the lesson. */
  back?: () => void;
  /** The rest of the day's work is still to come. */
  beforeToday?: boolean;
}

/** A lesson being taken, or an ending being played. */
export class Sitting extends Solver<TaskReply> {
  constructor(
    first: Task,
    readonly origin: Origin,
  ) {
    super(first, learn);
  }

  get isEnding(): boolean {
    return this.exercise.steps === 0;
  }

  protected override get pace(): number {
    return this.isEnding && !this.isRefuted ? REPLY_MILLIS : super.pace;
  }

  async next(): Promise<void> {
    const reply = await learn.next(this.exercise.node);
    this.retry();
    this.accept(reply);
  }
}

class Course {
  sitting = $state.raw<Sitting>();
  /** The id of what was opened last, to which the list returns. */
  visited = '';

  async open(list: List, id: string, origin: Origin = {}): Promise<void> {
    try {
      const { exercise } = await (list === 'lessons' ? learn.startLesson(id) : learn.startEnding(id));
      this.sitting = exercise && new Sitting(exercise, origin);
      this.visited = id;
    } catch (error) {
      toast(errorText(error), { kind: 'error' });
    }
  }

  leave = (): void => {
    const back = this.sitting?.origin.back;
    this.sitting = undefined;
    back?.();
  };

  close = (): void => (this.sitting = undefined);

  /** Begins a round in place of the sitting. */
  async giveWayTo(round: Promise<void>): Promise<void> {
    await round;
    this.close();
  }

  /** The day's work ends in the next lesson, but somebody who is still learning the rules begins with it. */
  today = async (): Promise<void> => {
    const { beginner, nextLesson } = await learn.course();
    const isUnderWay = rounds.current?.isToday && !rounds.current.finished;
    if (beginner && nextLesson && !isUnderWay)
      await this.open('lessons', nextLesson.id, { beforeToday: true });
    else await this.giveWayTo(rounds.today());
  };
}

export const course = new Course();
onReopened(course.close);
