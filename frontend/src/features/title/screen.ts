import House from '@lucide/svelte/icons/house';
import type { Screen } from '../../app/router.svelte';

export default {
  id: 'title',
  rail: { name: 'common.screens.title', icon: House, order: 10 },
  load: () => import('./TitleScreen.svelte'),
} satisfies Screen;
