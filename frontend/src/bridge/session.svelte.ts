import type { Game, Settings, Snapshot } from './types';

/** The latest state of play from Go. Screens are mounted only once there is one. */
class Session {
  #latest = $state.raw<Snapshot>();
  /** When the snapshot came, which is when its clocks were read. */
  receivedAt = 0;

  get snapshot(): Snapshot {
    if (!this.#latest) throw new Error('no snapshot has arrived yet');
    return this.#latest;
  }

  get game(): Game {
    return this.snapshot.game;
  }

  get settings(): Settings {
    return this.snapshot.settings;
  }

  /** Takes a snapshot from a reply or an event, unless it has been overtaken. */
  accept(next: Snapshot): void {
    if (this.#latest && next.revision <= this.#latest.revision) return;
    this.receivedAt = performance.now();
    this.#latest = next;
  }
}

export const session = new Session();
