import * as Games from '../../wailsjs/go/app/Games';
import type { library as go, reviews } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import type { Plain } from './types';

export type EncodingQuestion = Plain<go.EncodingQuestion>;
export type GameMatches = Plain<go.GameMatches>;
export type GamePlayer = Plain<go.GamePlayer>;
export type GameQuery = Plain<go.GameQuery>;
export type GameRow = Plain<go.GameRow>;
export type ImportProblem = Plain<go.ImportProblem>;
export type ImportStatus = Plain<go.ImportStatus>;

// A restore must not overtake its deletion, nor a search either of them.
const enqueue = createQueue();

export const library = {
  search: (query: GameQuery): Promise<GameMatches> => enqueue(() => Games.Search(query)),
  rows: (ids: number[]): Promise<GameRow[]> => Games.Rows(ids),
  delete: (ids: number[]): Promise<void> => enqueue(() => Games.Delete(ids)),
  restore: (ids: number[]): Promise<void> => enqueue(() => Games.Restore(ids)),
  /** Asks where to write. The path is empty if the user cancels. */
  export: (ids: number[]): Promise<Plain<go.Exported>> => Games.Export(ids),
  chooseFiles: (): Promise<void> => Games.ChooseFiles(),
  importText: (text: string): Promise<void> => Games.ImportText(text),
  /** An empty encoding skips the file. */
  chooseEncoding: (answer: go.EncodingAnswer): Promise<void> => Games.ChooseEncoding(answer),
  cancelImport: (): Promise<void> => Games.CancelImport(),
};

/** Follows imports, starting with any that began before the page was loaded. */
export function onImport(handler: (status: ImportStatus) => void): void {
  onEvent('import', handler);
  void Games.ImportStatus().then(handler);
}

/** Calls back when a review has been stored, until the returned function is called. */
export function onReviewed(handler: () => void): () => void {
  return onEvent<Plain<reviews.Review>>('review', ({ state }) => state === 'done' && handler());
}
