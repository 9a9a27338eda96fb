import Target from '@lucide/svelte/icons/target';
import type { Screen } from '../../app/router.svelte';
import { overviewText } from '../../text/practice';

export default {
  id: 'practice',
  rail: { label: overviewText.title, icon: Target, order: 50 },
  load: () => import('./PracticeScreen.svelte'),
} satisfies Screen;
