import type { Game, Household, Person, Settings, Snapshot, Warning } from './types';

/** The latest state of play, settings and warnings from Go. Screens are mounted only once they have come. */
class Session {
  #latest = $state.raw<Snapshot>();
  /** When the snapshot came, which is when its clocks were read. */
  receivedAt = 0;
  settings = $state.raw({} as Settings);
  household = $state.raw<Household>({ current: 0, people: [] });
  warnings = $state.raw<Warning[]>([]);
  about = { version: '', folder: '' };
  #warningsRevision = 0;

  get snapshot(): Snapshot {
    if (!this.#latest) throw new Error('no snapshot has arrived yet');
    return this.#latest;
  }

  get game(): Game {
    return this.snapshot.game;
  }

  /** Whoever is using the app. */
  get person(): Person {
    const { current, people } = this.household;
    return people.find(({ id }) => id === current) ?? { id: current, name: '' };
  }

  acceptWarnings({ revision, list }: { revision: number; list: Warning[] }): void {
    if (revision > this.#warningsRevision) [this.#warningsRevision, this.warnings] = [revision, list];
  }

  /** Takes a snapshot from a reply or an event, unless it has been overtaken. */
  accept(next: Snapshot): void {
    if (this.#latest && next.revision <= this.#latest.revision) return;
    this.receivedAt = performance.now();
    this.#latest = next;
  }
}

export const session = new Session();
