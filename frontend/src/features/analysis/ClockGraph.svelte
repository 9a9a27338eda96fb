<!-- @component The time that each side had left through the game. -->
<script lang="ts">
  import type { Color } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { formatClock } from '../../text/clock';
  import { timeAt, type Reading } from './clocks';

  let { clocks, ply, plies }: { clocks: Record<Color, Reading[]>; ply: number; plies: number } = $props();
  const SIDES: Color[] = ['white', 'black'];
  const most = $derived(
    [...clocks.white, ...clocks.black].reduce((top, { millis }) => Math.max(top, millis), 1),
  );

  const points = (side: Color): string =>
    clocks[side].map((at) => `${(100 * at.ply) / plies},${92 - (84 * at.millis) / most}`).join(' ');
</script>

<div class="clocks" data-testid="clock-graph">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each SIDES as side (side)}<polyline points={points(side)} stroke="var(--eval-{side})" />{/each}
  </svg>
  <p class="numeric">
    {#each SIDES as side (side)}
      {const millis = $derived(timeAt(clocks[side], ply))}
      {#if millis !== undefined}
        <span class={side} title={t('play.card.clock', { side })}>{formatClock(millis)}</span>
      {/if}
    {/each}
  </p>
</div>

<style>
  .clocks {
    position: relative;
    height: 1.75rem;
    border-top: 1px solid var(--surface);
  }
  /* A middle grey, on which both sides' lines show in either theme. */
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0 0 var(--radius-sm) var(--radius-sm);
    background: #8795a0;
  }
  polyline {
    fill: none;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  p {
    position: absolute;
    bottom: 0.125rem;
    left: 0.125rem;
    z-index: 1;
    display: flex;
    gap: 0.125rem;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  span {
    padding: 0 var(--space-1);
    border-radius: 0.1875rem;
    background: var(--eval-white);
    color: var(--eval-black);
  }
  .black {
    background: var(--eval-black);
    color: var(--eval-white);
  }
</style>
