<!-- @component Values in the order of time. -->
<script lang="ts">
  import { dayText } from '../../text/dates';

  /** The percentage of the width that is kept clear at each end. */
  const INSET = 3;

  interface Props {
    points: { day: number; value: number }[];
    floor: number;
    ceiling: number;
    label: (value: number) => string;
  }

  let { points, floor, ceiling, label }: Props = $props();
  const places = $derived(
    points.map(({ value }, index) => ({
      x: points.length === 1 ? 50 : INSET + ((100 - 2 * INSET) * index) / (points.length - 1),
      y: (100 * (ceiling - value)) / (ceiling - floor),
    })),
  );
  const dates = $derived([...new Set([points[0], points.at(-1)].map((point) => dayText(point?.day ?? 0)))]);
</script>

<div class="chart muted numeric">
  <div class="scale" aria-hidden="true">
    {#each [ceiling, (ceiling + floor) / 2, floor] as value (value)}<span>{label(value)}</span>{/each}
  </div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0H100M0 50H100M0 100H100" />
      <polyline points={places.map(({ x, y }) => `${x},${y}`).join(' ')} />
    </svg>
    {#each places.slice(-1) as { x, y } (x)}<div class="point" style:left="{x}%" style:top="{y}%">
        <i></i>
      </div>{/each}
  </div>
  <div class="dates" aria-hidden="true">
    {#each dates as date (date)}<span>{date}</span>{/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    flex: 1;
    grid-template: minmax(7rem, 1fr) auto / auto 1fr;
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-xs);
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -0.5em 0;
    line-height: 1;
    text-align: right;
  }
  .plot {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  path,
  polyline {
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .point {
    position: absolute;
    display: grid;
    transform: translate(-50%, -50%);
  }
  i {
    padding: 0.25rem;
    border-radius: 50%;
    background: var(--accent);
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .dates :only-child {
    margin: auto;
  }
</style>
