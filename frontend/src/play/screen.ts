import Play from '@lucide/svelte/icons/play';
import type { Screen } from '../app/router.svelte';
import { screenNames } from '../text/common';
import PlayScreen from './PlayScreen.svelte';

export default {
  id: 'play',
  rail: { label: screenNames.play, icon: Play, order: 20 },
  // Part of the first bundle, because every launch opens on it.
  load: async () => ({ default: PlayScreen }),
} satisfies Screen;
