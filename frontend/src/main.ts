import './ui/base.css';
import { flushSync, mount } from 'svelte';
import App from './App.svelte';
import { listenToMenu } from './app/menu';
import { navigate, registerScreens, router, type Screen } from './app/router.svelte';
import { errorText } from './bridge/errors';
import { connect } from './bridge/play';
import { showWindow } from './bridge/runtime';
import { t } from './text/catalogue';
import { toast } from './ui/overlays.svelte';
import { guardSecondClicks } from './ui/secondClick';

const target = document.getElementById('app')!;

async function start(): Promise<void> {
  registerScreens(
    Object.values(import.meta.glob<Screen>('./features/*/screen.ts', { eager: true, import: 'default' })),
  );
  // A font that fails to load leaves the system's in its place.
  const font = document.fonts.load('1rem "Inter Variable"').catch(() => undefined);
  await Promise.all([connect().then(() => navigate('play')), font]);
  mount(App, { target });
  // The system takes longer to put the window up than the page takes to finish.
  void showWindow();
  flushSync();
  listenToMenu();
  guardSecondClicks();
  for (const screen of router.screens) screen.start?.();
}

window.addEventListener('unhandledrejection', (event) => {
  toast(t('common.fault', { cause: errorText(event.reason) }), { kind: 'error' });
});

start()
  .catch((error: unknown) => {
    void showWindow();
    target.prepend(t('common.fault', { cause: errorText(error) }));
  })
  .finally(() => (document.documentElement.dataset.ready = ''));
