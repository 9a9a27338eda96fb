import * as Analysis from '../../wailsjs/go/app/Analysis';
import type { explorer as go, view } from '../../wailsjs/go/models';
import { model, type NamedWay, type Plain, type Way } from './types';

export type ExplorerChoices = Plain<go.Choices>;
export type ExplorerRow = Plain<go.Row>;
export type Findings = Plain<go.Findings>;
export type Scores = Plain<view.Scores>;

/** What is played at a node of the analysis board. It is not queued, so that no move waits for it. */
export function explore(node: number, choices: ExplorerChoices): Promise<Findings> {
  return Analysis.Explore(node, model(choices));
}

export const findOpenings = (typed: string): Promise<NamedWay[]> => Analysis.FindOpenings(typed);

/** The moves that lead to a node of the analysis board. */
export const wayTo = (node: number): Promise<Way> => Analysis.WayTo(node);
