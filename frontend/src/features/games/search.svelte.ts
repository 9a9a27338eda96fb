import { errorText } from '../../bridge/errors';
import {
  collections,
  library,
  type Collection,
  type GameMatches,
  type GameQuery,
  type IDRange,
} from '../../bridge/games';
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
  position: '',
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
  collections = $state.raw<Collection[]>([]);
  /** The field that cannot be read. Nothing matches then. */
  badField = $state<GameMatches['badField']>('');
  failure = $state('');
  /** The row that the keyboard is on. */
  active = $state(0);
  scrollTop = $state(0);
  revealsActive = false;
  /** Whether the less common filters are shown. */
  expanded = $state(false);
  selection = $state.raw(NONE);
  /** What the games of `query.only` have in common. */
  groupTitle = $state('');
  #running?: Promise<void>;
  #stale = false;
  /** Typing changes no collection, so it does not wait for them to be counted. */
  #collectionsStale = true;

  get ids(): number[] {
    return this.matches?.ids ?? [];
  }

  get isNarrowed(): boolean {
    const { player, result, from, to, opening, event, colour, position, collection, mine, only } = this.query;
    const typed = player + result + from + to + opening + event + colour + position;
    return mine || collection !== 0 || this.showsImport || !!only || typed.trim() !== '';
  }

  get collection(): Collection | undefined {
    return this.collections.find(({ id }) => id === this.query.collection);
  }

  get showsImport(): boolean {
    return this.query.added.first !== 0;
  }

  change(change: Partial<GameQuery>): Promise<void> {
    Object.assign(this.query, change);
    this.active = this.scrollTop = 0;
    return this.#search();
  }

  clear(): Promise<void> {
    return this.change(ANY_GAME);
  }

  showCollection(collection: number): Promise<void> {
    return this.change({ ...ANY_GAME, collection });
  }

  /** Starts a search that another screen has asked for. */
  show(query: Partial<GameQuery>): Promise<void> {
    return this.change({ ...ANY_GAME, ...query });
  }

  /** Puts the keyboard on a game, and has the list bring it into view. */
  point(gameId: number): void {
    this.active = Math.max(0, this.ids.indexOf(gameId));
    this.revealsActive = true;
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
    this.#collectionsStale = true;
    void this.clear();
  }

  /** Reads the collections and searches again. */
  refresh(): Promise<void> {
    this.#collectionsStale = true;
    return this.#search();
  }

  /** However fast someone types, one search runs and at most one waits. */
  #search(): Promise<void> {
    this.#stale = true;
    return (this.#running ??= this.#run());
  }

  async #run(): Promise<void> {
    while (this.#stale) {
      this.#stale = false;
      try {
        if (this.#collectionsStale) {
          this.#collectionsStale = false;
          this.collections = await collections.all();
          if (!this.collection) this.query.collection = 0;
        }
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
