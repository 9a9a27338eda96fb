import { onMount, untrack } from 'svelte';
import { router } from '../../app/router.svelte';
import { table } from '../../bridge/play';
import { session } from '../../bridge/session.svelte';
import { overlays } from '../../ui/overlays.svelte';
import { view } from './view.svelte';

const isAway = (): boolean => router.route?.screen.id !== 'play';

function isTicking(): boolean {
  const { clock, thinking } = session.game;
  return !!clock && !clock.paused && (!!clock.running || thinking);
}

/** Stops the clocks while the board is out of reach. After a question they go on by themselves. */
export function pauseWhileCovered(): void {
  const asking = $derived(overlays.dialogs.size > 0);

  $effect(() => {
    if (asking) untrack(pauseForQuestion);
    else untrack(resume);
  });

  function pauseForQuestion(): void {
    if (!isTicking()) return;
    view.pausedForQuestion = true;
    void table.setPaused(true);
  }

  async function resume(): Promise<void> {
    if (view.pausedForQuestion) await table.setPaused(false);
    view.pausedForQuestion = false;
  }

  function pauseIfAway(): void {
    view.pausedForQuestion = false;
    if (isAway() && isTicking()) void table.setPaused(true);
  }

  // Deferred, because during teardown the route still reads as this screen.
  onMount(() => () => queueMicrotask(pauseIfAway));
}
