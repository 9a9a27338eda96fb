<script lang="ts">
  import type { Color } from '../bridge/types';
  import { arrowShape } from './arrows';
  import { centreOf } from './geometry';
  import type { Arrow } from './types';

  let { arrows, orientation }: { arrows: readonly Arrow[]; orientation: Color } = $props();
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  {#each arrows as arrow, index (index)}
    {const from = $derived(centreOf(arrow.from, orientation))}
    <g
      style:color="var(--mark-arrow-{arrow.kind})"
      opacity={arrow.faint ? 0.5 : 0.86}
      data-arrow={arrow.from + arrow.to}
    >
      {#if arrow.from === arrow.to}
        <circle cx={from.x} cy={from.y} r="0.45" fill="none" stroke="currentColor" stroke-width="0.07" />
      {:else}
        {const { start, neck, width, head } = $derived(
          arrowShape(from, centreOf(arrow.to, orientation), arrow),
        )}
        <line
          x1={start.x}
          y1={start.y}
          x2={neck.x}
          y2={neck.y}
          stroke="currentColor"
          stroke-width={width}
          stroke-linecap="round"
          stroke-dasharray={arrow.dotted ? '0.001 0.14' : undefined}
        />
        <polygon points={head} fill="currentColor" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 3;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
