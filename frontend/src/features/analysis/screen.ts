import Microscope from '@lucide/svelte/icons/microscope';
import type { Screen } from '../../app/router.svelte';
import type { Color } from '../../bridge/types';

export interface AnalysisParams {
  gameId?: number;
  fen?: string;
  /** Moves from `fen`, in UCI notation. */
  moves?: string;
  /** A game from outside the library. */
  pgn?: string;
  /** Opens on the Openings tab, with this side's repertoire. */
  repertoire?: Color;
  /** Opens the game on the play screen. */
  live?: boolean;
  /** How many half-moves of the game to skip. */
  ply?: number;
  /** Opens the game where it first has the position of this FEN. */
  at?: string;
  /** Opens on the review, and starts it if there is none. */
  review?: boolean;
  /** Asks "Why?" about the move on the board. */
  why?: boolean;
  /** The side at the bottom, if not the game's own. */
  bottom?: Color;
  /** Opens the editor on this position, unless an arrangement is waiting there. */
  edit?: string;
  /** The screen to offer a way back to. */
  from?: 'play' | 'practice' | 'games';
  /** Says that `gameList` has the list that the game was chosen from. */
  listed?: boolean;
  /** Goes on to the next game, and is offered beside the way back. */
  onNext?: () => void;
}

export default {
  id: 'analysis',
  rail: { name: 'analysis.analysis', icon: Microscope, order: 40 },
  load: () => import('./AnalysisScreen.svelte'),
} satisfies Screen<AnalysisParams>;
