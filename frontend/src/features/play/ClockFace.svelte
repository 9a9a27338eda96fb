<!-- @component One side's time. It counts down only for show: Go alone calls a flag. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { session } from '../../bridge/session.svelte';
  import type { Clock, Color } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { formatClock, millisToNextTick } from '../../text/clock';

  let { clock, color }: { clock: Clock; color: Color } = $props();

  const LOW_MILLIS = 20_000;
  const running = $derived(clock.running === color);
  let left = $state(0);

  $effect.pre(() => {
    const stated = color === 'white' ? clock.whiteMillis : clock.blackMillis;
    const readAt = session.receivedAt;
    let timer: ReturnType<typeof setTimeout>;
    function update(): void {
      const millis = running ? stated - Math.round(performance.now() - readAt) : stated;
      left = millis;
      if (running && millis > 0) timer = setTimeout(update, millisToNextTick(millis));
    }
    update();
    return () => clearTimeout(timer);
  });
</script>

<span
  class={['clock numeric', { running, low: left < LOW_MILLIS }]}
  role="timer"
  aria-label={t('play.card.clock', { side: color })}
  data-testid="clock"
>
  {#if left < LOW_MILLIS}<Hourglass />{/if}
  <b>{formatClock(left)}</b>
</span>

<style>
  .clock {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.125rem;
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    color: var(--text-2);
    font-size: var(--text-xs);
  }
  b {
    font-size: var(--text-xl);
    line-height: 1.3;
  }
  .running {
    background: var(--turn-soft);
    color: var(--turn-text);
  }
  .low {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
