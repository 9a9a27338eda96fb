import Target from '@lucide/svelte/icons/target';
import type { Screen } from '../../app/router.svelte';
import { t } from '../../text/catalogue';

export default {
  id: 'practice',
  rail: { label: t('practice.title'), icon: Target, order: 50 },
  load: () => import('./PracticeScreen.svelte'),
} satisfies Screen;
