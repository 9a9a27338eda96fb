import * as Backups from '../../wailsjs/go/app/Backups';
import type { backup as go } from '../../wailsjs/go/models';
import { onEvent } from './runtime';
import type { Plain } from './types';

export type BackupStatus = Plain<go.Status>;
export type Copies = Plain<go.Copies>;

export interface RestoreNews {
  /** tabiya-cli did it. */
  elsewhere: boolean;
  /** The person has the backup's settings and boards now, or only at the next launch. */
  reopened: boolean;
  later: boolean;
}

export const backups = {
  /** Both ask for the file, and resolve when the work has ended. */
  backUp: (): Promise<void> => Backups.BackUp(),
  restore: (): Promise<void> => Backups.Restore(),
  cancel: (): Promise<void> => Backups.Cancel(),
  copies: (): Promise<Copies> => Backups.Copies(),
  /** Like any call, it also has Go notice what tabiya-cli has restored. */
  status: (): Promise<BackupStatus> => Backups.Status(),
  onStatus: (handler: (status: BackupStatus) => void) => onEvent('backup', handler),
  onRestored: (handler: (news: RestoreNews) => void) => onEvent('restored', handler),
};
