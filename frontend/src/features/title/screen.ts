import House from '@lucide/svelte/icons/house';
import type { Screen } from '../../app/router.svelte';
import { screenNames } from '../../text/common';

export default {
  id: 'title',
  rail: { label: screenNames.title, icon: House, order: 10 },
  load: () => import('./TitleScreen.svelte'),
} satisfies Screen;
