import * as Learn from '../../wailsjs/go/app/Learn';
import type { learn as go } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { model, type MoveInput, type Plain } from './types';

export type Course = Plain<go.Course>;
export type CourseEntry = Plain<go.Entry>;
export type Task = Plain<go.Task>;
export type TaskReply = Plain<go.Reply>;

type Command = Promise<TaskReply>;

const enqueue = createQueue();

export const learn = {
  // Not queued: it must not wait for a search.
  course: (): Promise<Course> => Learn.Course(),
  /** Resolves to true once, for somebody who has not used the app. */
  takeWelcome: (): Promise<boolean> => enqueue(Learn.TakeWelcome),
  /** Takes a lesson's id, or a kind of mistake. */
  startLesson: (name: string): Command => enqueue(() => Learn.StartLesson(name)),
  startEnding: (id: string): Command => enqueue(() => Learn.StartEnding(id)),
  answer: (node: number, input: MoveInput): Command => enqueue(() => Learn.Move(node, model(input))),
  hint: (node: number): Command => enqueue(() => Learn.Hint(node)),
  next: (node: number): Command => enqueue(() => Learn.Next(node)),
};
