import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
import type { Screen } from '../../app/router.svelte';

export default {
  id: 'help',
  rail: { name: 'common.screens.help', icon: CircleHelp, order: 90, atFoot: true },
  load: () => import('./HelpScreen.svelte'),
} satisfies Screen;
