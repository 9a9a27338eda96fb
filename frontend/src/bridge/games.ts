import * as Games from '../../wailsjs/go/app/Games';
import type { library as go, reviews } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import { model, type Plain } from './types';

export type BinContents = Plain<go.BinContents>;
export type Collection = Plain<go.Collection>;
export type EncodingQuestion = Plain<go.EncodingQuestion>;
export type GameMatches = Plain<go.GameMatches>;
export type GamePlayer = Plain<go.GamePlayer>;
export type GameQuery = Plain<go.GameQuery>;
export type GameRow = Plain<go.GameRow>;
export type IDRange = Plain<go.IDRange>;
export type ImportNews = Plain<go.ImportNews>;
export type ImportProblem = Plain<go.ImportProblem>;
export type ImportStatus = Plain<go.ImportStatus>;

// A restore must not overtake its deletion, nor a search either of them.
const enqueue = createQueue();

export const library = {
  search: (query: GameQuery): Promise<GameMatches> => enqueue(() => Games.Search(model(query))),
  rows: (ids: number[]): Promise<GameRow[]> => Games.Rows(ids),
  delete: (ids: number[]): Promise<void> => enqueue(() => Games.Delete(ids)),
  /** Restores some games, or else the whole bin, and resolves to how many were in it. */
  restore: (ids?: number[]): Promise<number> =>
    enqueue(() => (ids ? Games.Restore(ids) : Games.RestoreBin())),
  bin: (limit: number): Promise<BinContents> => enqueue(() => Games.Bin(limit)),
  // Not queued: rewriting a large file must not hold up the search.
  emptyBin: (): Promise<void> => Games.EmptyBin(),
  news: (added: IDRange, seen: number[]): Promise<ImportNews> => Games.News(added, seen),
  /** Asks where to write. The path is empty if the user cancels. */
  export: (ids: number[]): Promise<Plain<go.Exported>> => Games.Export(ids),
  chooseFiles: (): Promise<void> => Games.ChooseFiles(),
  importText: (text: string): Promise<void> => Games.ImportText(text),
  /** An empty encoding skips the file. */
  chooseEncoding: (answer: go.EncodingAnswer): Promise<void> => Games.ChooseEncoding(answer),
  cancelImport: (): Promise<void> => Games.CancelImport(),
};

export const collections = {
  all: (): Promise<Collection[]> => enqueue(Games.Collections),
  add: (name: string): Promise<number> => enqueue(() => Games.AddCollection(name)),
  rename: (id: number, name: string): Promise<void> => enqueue(() => Games.RenameCollection(id, name)),
  /** Either collection may be 0, for none. */
  move: (ids: number[], from: number, to: number): Promise<Plain<go.Moved>> =>
    enqueue(() => Games.MoveGames(ids, from, to)),
  onlyIn: (id: number): Promise<number> => enqueue(() => Games.OnlyIn(id)),
  /** Both resolve to the number of games that went with the collection. */
  delete: (id: number, withGames: boolean): Promise<number> =>
    enqueue(() => Games.DeleteCollection(id, withGames)),
  restore: (id: number): Promise<number> => enqueue(() => Games.RestoreCollection(id)),
};

/** Follows imports, starting with any that began before the page was loaded. */
export function onImport(handler: (status: ImportStatus) => void): void {
  onEvent('import', handler);
  void Games.ImportStatus().then(handler);
}

/** Calls back at the end of each import, until the returned function is called. */
export function onImportEnded(handler: () => void): () => void {
  return onEvent<ImportStatus>('import', ({ state }) => state !== 'running' && handler());
}

/** Calls back when a review has been stored, until the returned function is called. */
export function onReviewed(handler: () => void): () => void {
  return onEvent<Plain<reviews.Review>>('review', ({ state }) => state === 'done' && handler());
}
