<!-- @component White's winning chances through the game. It is also a slider over the main line. -->
<script lang="ts">
  import type { Review } from '../../bridge/analysis';
  import { listOf, t } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import { visitPly } from './actions';
  import ClockGraph from './ClockGraph.svelte';
  import { clocksOf } from './clocks';
  import type { Study } from './study.svelte';
  import { spokenScore } from './wording';

  let { study, review }: { study: Study; review: Review } = $props();

  const plies = $derived(study.game.plies);
  const { ply, mainLine, board } = $derived(study.node);
  const clocks = $derived(clocksOf(study.list.moves));
  const across = (at: number): number => (100 * at) / plies;
  // A margin keeps the dots of a decided game inside the frame.
  const down = (winPercent: number): number => 96 - 0.92 * winPercent;

  const area = $derived.by(() => {
    const evaluations =
      review.moves.length > 0 ? [review.start, ...review.moves.map(({ after }) => after)] : [];
    const points = evaluations.map(({ winPercent }, at) => `${across(at)},${down(winPercent)}`);
    return `0,100 ${points.join(' ')} ${across(review.moves.length)},100`;
  });
  const dots = $derived(
    review.moves.flatMap(({ mark, after }, index) =>
      mark ? { mark, at: index + 1, top: down(after.winPercent) } : [],
    ),
  );
  const spoken = $derived.by(() => {
    const evaluation = mainLine && study.reviewedAt(ply);
    const place = board.last ? numbered(board.last) : t('analysis.startPosition');
    return listOf('items', [place, evaluation && spokenScore(evaluation)]);
  });

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const dot = event.target instanceof HTMLElement ? event.target.dataset.ply : undefined;
    const wanted = dot ? Number(dot) : Math.round(((event.clientX - left) / width) * plies);
    if (wanted !== ply || !mainLine || study.detour) visitPly(study, wanted);
  }

  // The other keys of a slider already mean the same on the whole screen.
  function keydown(event: KeyboardEvent): void {
    const offset = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (!offset || event.shiftKey) return;
    event.preventDefault();
    visitPly(study, ply + offset);
  }
</script>

<div
  class="graph"
  role="slider"
  tabindex="0"
  aria-label={t('analysis.review.graph')}
  aria-valuemin={0}
  aria-valuemax={plies}
  aria-valuenow={Math.min(ply, plies)}
  aria-valuetext={spoken}
  data-testid="graph"
  onpointerdown={point}
  onpointermove={point}
  onkeydown={keydown}
>
  <div class="chances">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect width={across(review.moves.length)} height="100" fill="var(--eval-black)" />
      <polygon points={area} fill="var(--eval-white)" />
      <line class="level" x1="0" x2="100" y1="50" y2="50" />
    </svg>
    {#each dots as { mark, at, top } (at)}
      <span class="dot {mark}" style:left="{across(at)}%" style:top="{top}%" data-ply={at}></span>
    {/each}
  </div>
  {#if clocks}<ClockGraph {clocks} {ply} {plies} />{/if}
  {#if mainLine}<span class="cursor" style:left="{across(ply)}%"></span>{/if}
</div>

<style>
  .graph {
    position: relative;
    border-radius: var(--radius-sm);
    box-shadow: 0 0 0 1px var(--line);
    cursor: pointer;
    touch-action: pan-y;
  }
  .chances {
    position: relative;
    height: var(--graph-height, 4.75rem);
    border-radius: inherit;
  }
  .chances:has(+ :global(.clocks)) {
    height: calc(0.8 * var(--graph-height, 4.75rem));
    border-radius: var(--radius-sm) var(--radius-sm) 0 0;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--surface-raised);
  }
  .level {
    stroke: var(--line-control);
    stroke-dasharray: 2 3;
    vector-effect: non-scaling-stroke;
  }
  .cursor {
    position: absolute;
    top: 0;
    width: 2px;
    height: 100%;
    margin-left: -1px;
    background: #5ba3cf;
  }
  .dot {
    position: absolute;
    z-index: 1;
    width: 0.4375rem;
    aspect-ratio: 1;
    border: 1px solid var(--on-badge);
    border-radius: 50%;
    background: var(--badge-inaccuracy);
    translate: -50% -50%;
  }
  .mistake {
    width: 0.5rem;
    border-radius: 1px;
    background: var(--badge-mistake);
    rotate: 45deg;
  }
  .blunder {
    width: 0.6875rem;
    border: 1.5px solid #fff;
    background: var(--badge-blunder);
  }
</style>
