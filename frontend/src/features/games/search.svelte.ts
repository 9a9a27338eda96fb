import { errorText } from '../../bridge/errors';
import { library, type GameMatches, type GameQuery, type IDRange } from '../../bridge/games';
import { NONE } from './selection';

export const ANY_IMPORT = { first: 0, last: 0 };
const ANY_GAME = {
  player: '',
  result: '',
  from: '',
  to: '',
  opening: '',
  event: '',
  colour: '',
  collection: 0,
  mine: false,
  added: ANY_IMPORT,
  only: undefined,
} as const;

/** The games behind a figure in Insights. */
export interface GameGroup {
  ids: number[];
  title: string;
}

/** The search and what it found. It outlives the screen, so that coming back from a game loses no place. */
class Search {
  query = $state<GameQuery>({ ...ANY_GAME, order: 'newest' });
  matches = $state.raw<GameMatches>();
  /** The field that cannot be read. Nothing matches then. */
  badField = $state<GameMatches['badField']>('');
  failure = $state('');
  /** The row that the keyboard is on. */
  active = $state(0);
  scrollTop = $state(0);
  selection = $state.raw(NONE);
  /** What the games of `query.only` have in common. */
  groupTitle = $state('');
  #running?: Promise<void>;
  #stale = false;

  get ids(): number[] {
    return this.matches?.ids ?? [];
  }

  get isNarrowed(): boolean {
    const { player, result, from, to, opening, mine } = this.query;
    return (
      mine || this.showsImport || !!this.query.only || (player + result + from + to + opening).trim() !== ''
    );
  }

  get showsImport(): boolean {
    return this.query.added.first !== 0;
  }

  change(change: Partial<GameQuery>): Promise<void> {
    Object.assign(this.query, change);
    this.active = this.scrollTop = 0;
    return this.refresh();
  }

  clear(): Promise<void> {
    return this.change(ANY_GAME);
  }

  showLastAdded(): void {
    void this.change({ ...ANY_GAME, order: 'added' });
  }

  /** Lists the person's games among those that an import added. */
  showMine(added: IDRange): Promise<void> {
    return this.change({ ...ANY_GAME, mine: true, added });
  }

  showGroup({ ids, title }: GameGroup): void {
    [this.groupTitle, this.selection] = [title, NONE];
    void this.change({ ...ANY_GAME, only: ids, order: 'newest' });
  }

  reset(): void {
    this.matches = undefined;
    this.selection = NONE;
    void this.clear();
  }

  /** Searches again. However fast someone types, one search runs and at most one waits. */
  refresh(): Promise<void> {
    this.#stale = true;
    return (this.#running ??= this.#run());
  }

  async #run(): Promise<void> {
    while (this.#stale) {
      this.#stale = false;
      try {
        const matches = await library.search($state.snapshot(this.query));
        this.badField = matches.badField;
        this.matches = matches.badField
          ? { ...(this.matches ?? matches), ids: [], needsNames: false }
          : matches;
        this.active = Math.max(0, Math.min(this.active, this.ids.length - 1));
        this.failure = '';
      } catch (error) {
        this.failure = errorText(error);
      }
    }
    this.#running = undefined;
  }
}

export const search = new Search();
