import * as Analysis from '../../wailsjs/go/app/Analysis';
import type { analysis as board, reviews as go, view } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import { model, type MoveInput, type Plain } from './types';

export type AnalysisGame = Plain<board.Game>;
export type AnalysisNode = Plain<board.Node>;
export type AnalysisReply = Plain<board.Reply>;
type AnalysisSource = Plain<board.Source>;
export type Demonstration = Plain<go.Demonstration>;
export type EngineLines = Plain<board.EngineLines>;
export type EngineOptions = Plain<board.EngineOptions>;
export type Evaluation = Plain<view.Evaluation>;
export type Explanation = Plain<go.Explanation>;
export type GameDetails = Plain<board.Details>;
export type ListedMove = Plain<board.ListedMove>;
export type MoveList = Plain<board.MoveList>;
export type Retry = Plain<go.Retry>;
export type Review = Plain<go.Review>;
export type ReviewedMove = Plain<go.Move>;
export type Setup = Plain<board.Setup>;
export type SetupCheck = Plain<board.SetupCheck>;

export type Step = 'first' | 'back' | 'forward' | 'last' | 'previous-line' | 'next-line';
export type LineKind = 'reason' | 'better';

const enqueue = createQueue();
const command = (send: () => Promise<AnalysisReply>): Promise<AnalysisReply> => enqueue(send);

/** The analysis board's commands. Those that name no node act on the one that is on the board. */
export const analysis = {
  open: (source: AnalysisSource) => command(() => Analysis.Open(source)),
  state: () => command(Analysis.State),
  leave: (): Promise<void> => enqueue(Analysis.Leave),
  visit: (node: number) => command(() => Analysis.Visit(node)),
  visitPly: (ply: number) => command(() => Analysis.VisitPly(ply)),
  step: (step: Step) => command(() => Analysis.Step(step)),
  move: (input: MoveInput) => command(() => Analysis.Move(model(input))),
  /** Adds moves after a node, or instead of its move. */
  addLine: (node: number, instead: boolean, moves: string[]) =>
    command(() => Analysis.AddLine(node, instead, moves)),
  promote: (toMainLine: boolean) => command(() => Analysis.Promote(toMainLine)),
  remove: () => command(Analysis.Delete),
  /** The text is read when its turn comes, so that the latest is saved. */
  comment: (node: number, text: () => string) => command(() => Analysis.Comment(node, text())),
  toggleArrow: (node: number, arrow: Plain<view.Arrow>) =>
    command(() => Analysis.ToggleArrow(node, model(arrow))),
  clearArrows: (node: number) => command(() => Analysis.ClearArrows(node)),
  toggleSign: (node: number, sign: string) => command(() => Analysis.ToggleSign(node, sign)),
  setDetails: (node: number, details: GameDetails) => command(() => Analysis.SetDetails(node, details)),
  undo: () => command(Analysis.Undo),
  redo: () => command(Analysis.Redo),
  setEngine: (options: EngineOptions) => command(() => Analysis.SetEngine(options)),
  retryEngine: (): Promise<void> => enqueue(Analysis.RetryEngine),
  watch: (watching: boolean): Promise<void> => enqueue(() => Analysis.Watch(watching)),
  copyPGN: (): Promise<void> => enqueue(Analysis.CopyPGN),
  /** Resolves to the file's path, or to "" if the user cancelled. */
  exportPGN: (): Promise<string> => enqueue(Analysis.Export),
  onLines: (handler: (lines: EngineLines) => void) => onEvent('engine-lines', handler),
};

/** The review of the game on the analysis board. */
export const reviews = {
  current: (): Promise<Review> => enqueue(Analysis.Review),
  start: (): Promise<Review> => enqueue(Analysis.StartReview),
  stop: (): Promise<void> => enqueue(Analysis.StopReview),
  demonstrate: (ply: number, kind: LineKind): Promise<Demonstration> =>
    enqueue(() => Analysis.Demonstrate(ply, kind === 'better')),
  // Not queued: they wait for a search.
  explain: (node: number): Promise<Explanation> => Analysis.Explain(node),
  retry: (ply: number, input: MoveInput): Promise<Retry> => Analysis.Retry(ply, model(input)),
  onChange: (handler: (review: Review) => void) => onEvent('review', handler),
};

/** The position editor's questions. */
export const setups = {
  read: (fen: string): Promise<SetupCheck> => enqueue(() => Analysis.ReadSetup(fen)),
  check: (setup: Setup): Promise<SetupCheck> => enqueue(() => Analysis.CheckSetup(model(setup))),
};
