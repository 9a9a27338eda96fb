import type { ImportStatus } from '../../bridge/games';
import { t } from '../../text/catalogue';
import { announce } from '../../ui/overlays.svelte';
import { importCounts, importHeading } from './wording';

/** The import under way, or the report of the last one. It outlives the screen. */
class Imports {
  status = $state.raw<ImportStatus>();
  #revision = 0;
  #serial = 0;

  /** Takes news from Go, and returns whether an import has just begun. */
  accept(status: ImportStatus): boolean {
    if (status.revision <= this.#revision) return false;
    const begun = status.serial !== this.#serial;
    this.#revision = status.revision;
    this.#serial = status.serial;
    this.status = status;
    if (status.state !== 'running')
      announce(t('games.import.spoken', { heading: importHeading(status), counts: importCounts(status) }));
    else if (begun) announce(importHeading(status));
    return begun;
  }

  dismiss(): void {
    this.status = undefined;
  }

  reset(): void {
    this.dismiss();
    this.#revision = this.#serial = 0;
  }
}

export const imports = new Imports();
