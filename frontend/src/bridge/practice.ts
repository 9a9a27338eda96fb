import * as Practice from '../../wailsjs/go/app/Practice';
import type { practice as go, view } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import { model, type Color, type MoveInput, type Plain } from './types';

export type Account = Plain<go.Account>;
export type DrillLimits = Plain<go.Limits>;
export type DrillList = Plain<go.List>;
export type DrillRow = Plain<go.Row>;
export type Exercise = Plain<go.Exercise>;
export type ExerciseReply = Plain<go.Reply>;
export type NamedCount = Plain<view.NamedCount>;
export type Overview = Plain<go.Overview>;
export type PuzzleFilter = Plain<go.Filter>;
export type PuzzleImport = Plain<go.PuzzleImport>;
export type PuzzleRating = Plain<go.Rating>;
export type Rehearsal = Plain<go.Rehearsal>;
export type Today = Plain<go.Today>;

const enqueue = createQueue();

export const practice = {
  overview: (): Promise<Overview> => enqueue(Practice.Overview),
  /** While the overview is watched, background reviews take no pauses. */
  watch: (watched: boolean): Promise<void> => enqueue(() => Practice.Watch(watched)),
  reviewNow: (): Promise<void> => enqueue(Practice.ReviewNow),
  findPlayers: (text: string): Promise<NamedCount[]> => enqueue(() => Practice.FindPlayers(text)),
  setPlayers: (names: string[]): Promise<void> => enqueue(() => Practice.SetPlayers(names)),
  /** The kinds of mistake for which `startKind` has something. */
  trainable: (): Promise<string[]> => enqueue(Practice.Trainable),
  rehearsal: (side: Color): Promise<Rehearsal> => enqueue(() => Practice.Rehearsal(side)),
  list: (states: string[], most: number): Promise<DrillList> => enqueue(() => Practice.List(states, most)),
  /** The bands of rating in which a theme has puzzles. */
  ranges: (theme: string): Promise<PuzzleFilter[]> => enqueue(() => Practice.Ranges(theme)),
  retire: (id: number, retired: boolean): Promise<void> => enqueue(() => Practice.Retire(id, retired)),
  setLimits: (limits: DrillLimits): Promise<void> => enqueue(() => Practice.SetLimits(limits)),
  /** Resolves to whether the position was not in practice before. */
  addPosition: (fen: string): Promise<boolean> => enqueue(() => Practice.AddPosition(fen)),
  removeOwn: (): Promise<void> => enqueue(Practice.RemoveOwn),
  // These two are not queued: they wait for the file dialog.
  addFiles: (): Promise<PuzzleImport | null> => Practice.AddFiles(),
  importPuzzles: (limit: number): Promise<void> => Practice.ImportPuzzles(limit),
  cancelImport: (): Promise<void> => Practice.CancelImport(),
  removePuzzles: (): Promise<void> => enqueue(Practice.RemovePuzzles),
  onChange: (handler: () => void) => onEvent('practice', handler),
  onImport: (handler: (progress: PuzzleImport) => void) => onEvent('practice:import', handler),
};

type Command = Promise<ExerciseReply>;

/** The commands of a round of drills or puzzles. */
export const round = {
  startToday: (): Command => enqueue(Practice.StartToday),
  startOwn: (): Command => enqueue(Practice.StartOwn),
  startRepertoire: (side: Color): Command => enqueue(() => Practice.StartRepertoire(side)),
  startKind: (motif: string): Command => enqueue(() => Practice.StartKind(motif)),
  startOne: (id: number): Command => enqueue(() => Practice.StartOne(id)),
  startPosition: (fen: string): Command => enqueue(() => Practice.StartPosition(fen)),
  startDrills: (): Command => enqueue(() => Practice.StartDrills('')),
  startPuzzles: (filter: PuzzleFilter): Command => enqueue(() => Practice.StartPuzzles(filter)),
  answer: (node: number, input: MoveInput): Command => enqueue(() => Practice.Answer(node, model(input))),
  hint: (node: number): Command => enqueue(() => Practice.Hint(node)),
  solution: (node: number): Command => enqueue(() => Practice.Solution(node)),
  next: (node: number): Command => enqueue(() => Practice.Next(node)),
};
