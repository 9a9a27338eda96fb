import Target from '@lucide/svelte/icons/target';
import type { Screen } from '../../app/router.svelte';
import type { SubpageName } from './subpage.svelte';

export interface PracticeParams {
  /** Starts the day's round, or goes on with it. */
  today?: boolean;
  /** Starts puzzles on a theme. */
  theme?: string;
  /** Opens a page in place of the overview. */
  page?: SubpageName;
  /** Offers one position to solve. */
  fen?: string;
  /** Opens the lesson with this id, or the one on this kind of mistake. */
  lesson?: string;
  /** Returns from that lesson to where it was asked for. */
  back?: () => void;
}

export default {
  id: 'practice',
  rail: { name: 'practice.title', icon: Target, order: 50 },
  load: () => import('./PracticeScreen.svelte'),
} satisfies Screen<PracticeParams>;
