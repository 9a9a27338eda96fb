import * as Paper from '../../wailsjs/go/app/Paper';
import type { analysis, practice } from '../../wailsjs/go/models';
import type { Plain } from './types';

export type Printout = Plain<analysis.Printout>;
export type Problem = Plain<practice.Problem>;

export const paper = {
  game: (): Promise<Printout> => Paper.Game(),
  exercises: (ids: number[]): Promise<Problem[]> => Paper.Exercises(ids),
  puzzles: (filter: practice.Filter, count: number): Promise<Problem[]> => Paper.Puzzles(filter, count),
  /** A PNG's content is in base64. Resolves to the file's path, or to "" if the user cancelled. */
  save: (titles: string[], extension: 'png' | 'svg' | 'html', content: string): Promise<string> =>
    Paper.Save(titles, extension, content),
};
