import House from '@lucide/svelte/icons/house';
import type { Screen } from '../../app/router.svelte';
import { t } from '../../text/catalogue';

export default {
  id: 'title',
  rail: { label: t('common.screens.title'), icon: House, order: 10 },
  load: () => import('./TitleScreen.svelte'),
} satisfies Screen;
