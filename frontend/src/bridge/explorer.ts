import * as Analysis from '../../wailsjs/go/app/Analysis';
import type { explorer as go, view } from '../../wailsjs/go/models';
import { model, type Plain } from './types';

export type ExplorerChoices = Plain<go.Choices>;
export type ExplorerRow = Plain<go.Row>;
export type Findings = Plain<go.Findings>;
export type Scores = Plain<view.Scores>;

/** What is played at a node of the analysis board. It is not queued, so that no move waits for it. */
export function explore(node: number, choices: ExplorerChoices): Promise<Findings> {
  return Analysis.Explore(node, model(choices));
}
