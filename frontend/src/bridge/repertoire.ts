import * as Repertoire from '../../wailsjs/go/app/Repertoire';
import type { repertoire as go } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import type { Color, NamedWay, Plain } from './types';

export type Chapter = Plain<go.Chapter>;
export type Departure = Plain<go.Departure>;
export type Gap = Plain<go.Gap>;
export type Gaps = Plain<go.Gaps>;
export type RepertoireChange = Plain<go.Change>;
export type RepertoireContents = Plain<go.Contents>;
export type RepertoireHere = Plain<go.Here>;
export type RepertoireImport = Plain<go.Imported>;

const enqueue = createQueue();
type Edit = Promise<RepertoireChange>;

/** A node is one of the analysis board. */
export const repertoire = {
  contents: (side: Color): Promise<RepertoireContents> => enqueue(() => Repertoire.Contents(side)),
  chapterText: (id: number): Promise<string> => enqueue(() => Repertoire.ChapterText(id)),
  lines: (side: Color, typed: string): Promise<NamedWay[]> => enqueue(() => Repertoire.Lines(side, typed)),
  gaps: (side: Color): Promise<Gaps> => enqueue(() => Repertoire.Gaps(side)),
  setRating: (rating: number): Promise<void> => enqueue(() => Repertoire.SetRating(rating)),
  look: (side: Color, node: number): Promise<RepertoireHere> => enqueue(() => Repertoire.Look(side, node)),
  /** Of the game on the analysis board. Asking brings the person's own slip due. */
  departure: (): Promise<Departure> => enqueue(Repertoire.Departure),
  add: (side: Color, node: number): Edit => enqueue(() => Repertoire.Add(side, node)),
  remove: (side: Color, fen: string, uci: string): Edit => enqueue(() => Repertoire.Remove(side, fen, uci)),
  removeChapter: (side: Color, id: number): Edit => enqueue(() => Repertoire.RemoveChapter(side, id)),
  clear: (side: Color): Edit => enqueue(() => Repertoire.Clear(side)),
  undo: (side: Color, change: number): Promise<void> => enqueue(() => Repertoire.Undo(side, change)),
  import: (side: Color, path: string, encoding = ''): Promise<RepertoireImport> =>
    enqueue(() => Repertoire.Import(side, path, encoding)),
  // These two are not queued: they wait for the file dialog.
  chooseFiles: (side: Color): Promise<string[]> => Repertoire.ChooseFiles(side),
  export: (side: Color): Promise<string> => Repertoire.Export(side),
  onChange: (handler: () => void) => onEvent('repertoire', handler),
};
