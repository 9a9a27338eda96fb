import { errorText } from '../../bridge/errors';
import { explore, type ExplorerChoices, type Findings } from '../../bridge/explorer';
import { collections, library, type Collection, type GameRow } from '../../bridge/games';
import { onReopened } from '../../bridge/runtime';

const AT_FIRST: ExplorerChoices = { mine: '', collection: 0, rating: 1400 };
const ASK_AGAIN_MILLIS = 600;

/** What was found at a node, with the rows of its latest games. */
export interface Answer extends Findings {
  node: number;
  choices: ExplorerChoices;
  games: GameRow[];
}

/** The explorer's choices and its last answer. The choices outlive the screen. */
class Explorer {
  isOpen = $state(false);
  choices = $state.raw(AT_FIRST);
  answer = $state.raw<Answer>();
  collections = $state.raw<Collection[]>([]);
  failure = $state('');
  #node?: number;
  #asking = false;
  #stale = false;
  #timer?: ReturnType<typeof setTimeout>;

  choose(change: Partial<ExplorerChoices>): void {
    this.choices = { ...this.choices, ...change };
  }

  /** Reads the collections, and lets go of a chosen one that is gone. */
  async refresh(): Promise<void> {
    this.collections = await collections.all().catch(() => this.collections);
    const isThere = this.collections.some(({ id }) => id === this.choices.collection);
    this.choose(isThere ? {} : { collection: 0 });
  }

  /** Asks about a node. However fast someone steps, one question runs and at most one waits. */
  async show(node: number): Promise<void> {
    [this.#node, this.#stale] = [node, true];
    if (this.#asking) return;
    this.#asking = true;
    while (this.#stale && this.#node !== undefined) {
      this.#stale = false;
      await this.#ask(this.#node);
    }
    this.#asking = false;
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.#node = this.answer = undefined;
  }

  async #ask(node: number): Promise<void> {
    clearTimeout(this.#timer);
    const { choices } = this;
    try {
      const found = await explore(node, choices);
      const rows = await library.rows(found.latest);
      if (this.#node === undefined) return;
      const games = found.latest.flatMap((id) => rows.filter((row) => row.id === id));
      [this.answer, this.failure] = [{ ...found, node, choices, games }, ''];
      if (found.indexed < 1) this.#timer = setTimeout(() => this.show(this.#node ?? node), ASK_AGAIN_MILLIS);
    } catch (error) {
      [this.answer, this.failure] = [undefined, errorText(error)];
    }
  }
}

export const explorer = new Explorer();

onReopened(() => {
  explorer.isOpen = false;
  explorer.choices = AT_FIRST;
  explorer.collections = [];
});
