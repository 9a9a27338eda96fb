import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
import type { Screen } from '../../app/router.svelte';
import { screenNames } from '../../text/common';

export default {
  id: 'help',
  rail: { label: screenNames.help, icon: CircleHelp, order: 90, atFoot: true },
  load: () => import('./HelpScreen.svelte'),
} satisfies Screen;
