import * as Insights from '../../wailsjs/go/app/Insights';
import type { insights as go } from '../../wailsjs/go/models';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import type { Plain } from './types';

export type Aspect = Plain<go.Table>['by'];
export type InsightReport = Plain<go.Report>;
export type InsightRow = Plain<go.Row>;
export type MistakeKind = Plain<go.Kind>;

const enqueue = createQueue();

/** A period is the last months, or with 0 all time. */
export const insights = {
  report: (months: number): Promise<InsightReport> => enqueue(() => Insights.Report(months)),
  /** With no aspect, all the games of the period. */
  games: (months: number, by: Aspect | 'mistake' | '', key: string): Promise<number[]> =>
    enqueue(() => Insights.Games(months, by, key)),
  reviewMore: (months: number): Promise<void> => enqueue(() => Insights.ReviewMore(months)),
  onChange: (handler: () => void) => onEvent('insights', handler),
};
