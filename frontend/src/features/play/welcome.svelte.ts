import { learn } from '../../bridge/learn';
import { session } from '../../bridge/session.svelte';

/** Somebody who has made this many half-moves has shown that they can play. */
const PLIES = 6;

/** The offer to newcomers. It belongs to the game over which it was made. */
class Welcome {
  #serial = $state<number>();
  #askedFor?: object;

  get isShown(): boolean {
    const { serial, moves, outcome } = session.game;
    return serial === this.#serial && moves.length < PLIES && !outcome;
  }

  /** Asks Go once for each person, as the board comes up. */
  async ask(): Promise<void> {
    if (this.#askedFor === session.household || !session.game.you) return;
    this.#askedFor = session.household;
    if (await learn.takeWelcome()) this.#serial = session.game.serial;
  }

  close = (): void => (this.#serial = undefined);
}

export const welcome = new Welcome();
