import { onMenu } from '../../app/menu';
import { navigate, router } from '../../app/router.svelte';
import { backups, type BackupStatus, type RestoreNews } from '../../bridge/backup';
import { errorText } from '../../bridge/errors';
import { reloading } from '../../bridge/play';
import { onReopened } from '../../bridge/runtime';
import { t } from '../../text/catalogue';
import { isDialogOpen } from '../../ui/keys';
import { toast } from '../../ui/overlays.svelte';

/** These screens hold work in hand, and follow the data by themselves. */
const UNDISTURBED = ['play', 'analysis', 'practice'];

/** The backup or restore under way, or how the last one ended. It shows above every screen. */
class Backup {
  status = $state.raw<BackupStatus>();
  /** From the press of a button until the work has ended. */
  busy = $state(false);
  #revision = 0;

  backUp = (): Promise<void> => this.#run(backups.backUp);
  restore = (): Promise<void> => this.#run(backups.restore);

  start(): void {
    onMenu({ 'back-up': this.backUp, restore: this.restore });
    backups.onStatus((status) => this.#accept(status));
    backups.onRestored((news) => void this.#showRestored(news));
    // The report of a restore outlasts the reopening that it causes, but not an erasure.
    onReopened(() => (this.status = this.busy ? this.status : undefined));
    window.addEventListener('focus', () => void backups.status());
  }

  async #run(work: () => Promise<void>): Promise<void> {
    if (this.status?.state === 'running') toast(t('backup.busy'));
    if (this.busy) return;
    this.busy = true;
    await work().catch((error: unknown) => toast(errorText(error), { kind: 'error' }));
    this.busy = false;
  }

  #accept(status: BackupStatus): void {
    if (status.revision <= this.#revision) return;
    this.#revision = status.revision;
    this.status = status;
  }

  async #showRestored({ elsewhere, reopened, later }: RestoreNews): Promise<void> {
    await reloading(() => Promise.resolve());
    const shown = router.route?.screen.id;
    if (shown && !isDialogOpen() && (reopened || !UNDISTURBED.includes(shown))) await navigate(shown);
    if (elsewhere) toast(t('backup.restored-elsewhere'), { millis: 8000 });
    if (later) toast(t('backup.shown-later'), { millis: 15000 });
  }
}

export const backup = new Backup();
