import Settings from '@lucide/svelte/icons/settings';
import type { Screen } from '../../app/router.svelte';
import { screenNames } from '../../text/common';

export default {
  id: 'settings',
  rail: { label: screenNames.settings, icon: Settings, order: 100, atFoot: true },
  load: () => import('./SettingsScreen.svelte'),
} satisfies Screen;
