import Settings from '@lucide/svelte/icons/settings';
import type { Screen } from '../../app/router.svelte';
import { backup } from './backup.svelte';

export default {
  id: 'settings',
  rail: { name: 'common.screens.settings', icon: Settings, order: 100, atFoot: true },
  load: () => import('./SettingsScreen.svelte'),
  start: () => backup.start(),
} satisfies Screen;
