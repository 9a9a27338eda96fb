<!-- @component The main line in two columns, broken by comments and indented variations. -->
<script lang="ts">
  import type { ListedMove } from '../../bridge/analysis';
  import { listOf, t, written } from '../../text/catalogue';
  import { formatClock } from '../../text/clock';
  import { legibleSigns, numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import QualityBadge from '../../ui/QualityBadge.svelte';
  import { visit } from './actions';
  import { excerpt } from './excerpt';
  import { PAGE, pageSpan, rowsOf } from './rows';
  import type { Study } from './study.svelte';
  import { ownSigns } from './wording';

  let { study }: { study: Study } = $props();
  const DEEPEST_INDENT = 5;
  let scroller: HTMLElement;
  let height = $state(0);

  const { moves, comment } = $derived(study.list);
  const current = $derived(study.node.id);
  const index = $derived(
    Math.max(
      0,
      moves.findIndex(({ node }) => node === current),
    ),
  );
  const { start, end } = $derived(pageSpan(moves, Math.floor(index / PAGE)));
  const rows = $derived(rowsOf(moves.slice(start, end)));
  const tabStop = $derived(moves[index]?.node);
  const timed = $derived(moves.some(({ clockMillis }) => clockMillis !== undefined));
  const verdicts = $derived(study.review?.moves);

  $effect(() => {
    void [current, rows, height];
    const button = scroller.querySelector<HTMLElement>('[aria-current]');
    if (!button) return scroller.scrollTo(0, 0);
    const [inner, outer] = [button.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const margin = Math.min(inner.height, (outer.height - inner.height) / 2);
    // A move that is out of sight goes to the middle. One that may be under the pointer shifts as little as it can.
    const shift = Math.min(inner.top - outer.top - margin, Math.max(0, inner.bottom - outer.bottom + margin));
    const toMiddle = inner.top - outer.top - (outer.height - inner.height) / 2;
    scroller.scrollTop += Math.abs(shift) > 2 * inner.height ? toMiddle : shift;
    if (scroller.contains(document.activeElement)) button.focus({ preventScroll: true });
  });
</script>

{#snippet moveButton(move: ListedMove, withNumber: boolean)}
  {const mark = $derived(move.depth === 0 ? verdicts?.[move.ply - 1]?.mark : undefined)}
  {const signs = $derived(legibleSigns(ownSigns(move.signs, mark)))}
  <button
    tabindex={move.node === tabStop ? 0 : -1}
    aria-current={move.node === current || undefined}
    aria-label={listOf('items', [numbered(move) + signs, mark && t(`chess.qualities.${mark}`)])}
    data-mark={mark}
    onclick={() => visit(study, move.node)}
  >
    {withNumber ? numbered(move) : written(move.san)}{signs}
    {#if mark}<QualityBadge quality={mark} />{/if}
  </button>
{/snippet}

{#snippet remark(text: string | undefined)}
  {#if text}
    {const { shown, rest } = $derived(excerpt(text))}
    <span class="comment selectable">{rest ? t('analysis.excerpt', { shown }) : shown}</span>
  {/if}
{/snippet}

{#snippet pager(label: string, move: ListedMove | undefined)}
  {#if move}
    <div class="pager">
      <Button size="small" onclick={() => visit(study, move.node)}>{label}</Button>
    </div>
  {/if}
{/snippet}

<div class="scroller" bind:this={scroller} bind:clientHeight={height} data-testid="move-tree">
  {@render pager(t('analysis.earlier'), moves[start - 1])}
  {#if start === 0 && comment}<p class="opening-remark">{@render remark(comment)}</p>{/if}
  {#if moves.length === 0}
    <p class="muted empty">{t('analysis.invitation')}</p>
  {:else}
    <ol class={{ timed }} aria-label={t('analysis.moves')}>
      {#each rows as { depth, moves: run } (run[0]?.node)}
        {#if depth === 0}
          <li class={['main', { striped: (run[0]?.number ?? 0) % 2 === 0 }]}>
            {@render remark(run[0]?.preface)}
            <span class="number muted numeric" aria-hidden="true">{run[0]?.number}</span>
            {#each run as move (move.node)}
              <span class="half {move.color}">
                {@render moveButton(move, false)}
                {#if move.clockMillis !== undefined}
                  {const time = $derived(formatClock(move.clockMillis))}
                  <time class="numeric" title={t('analysis.clocks.left', { time })}>{time}</time>
                {/if}
              </span>
            {/each}
            {@render remark(run.at(-1)?.comment)}
          </li>
        {:else}
          <li class="variation" style:--depth={Math.min(depth, DEEPEST_INDENT)}>
            <span class="sr-only">{t('analysis.variation')}</span>
            {#each run as move, at (move.node)}
              {@render remark(move.preface)}
              {@render moveButton(move, at === 0 || move.color === 'white' || !!run[at - 1]?.comment)}
              {@render remark(move.comment)}
            {/each}
          </li>
        {/if}
      {/each}
    </ol>
  {/if}
  {@render pager(t('analysis.later'), moves[end])}
</div>

<style>
  .scroller {
    position: relative;
    flex: 1 1 0;
    min-height: 5.5rem;
    padding: var(--space-1) 0;
    overflow: hidden auto;
  }
  .empty {
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
  .pager {
    padding: var(--space-2);
    text-align: center;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  .main {
    display: grid;
    grid-template-columns: 2.375rem 7.25rem minmax(0, 1fr);
    align-items: center;
    padding: 0.125rem var(--space-2) 0.125rem var(--space-4);
  }
  .striped {
    background: var(--surface-sunken);
  }
  .number {
    grid-column: 1;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-self: start;
    gap: 0.375rem;
    min-width: 1.5rem;
    height: 1.5rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    outline-offset: -2px;
    font-weight: var(--weight-medium);
    white-space: nowrap;
  }
  .half {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    max-width: 8.5rem;
  }
  time {
    margin-right: var(--space-1);
    color: var(--text-3);
    font-size: var(--text-xs);
  }
  .timed .main {
    grid-template-columns: 2rem repeat(2, minmax(0, 8.5rem)) 1fr;
  }
  .main .black {
    grid-column: 3;
  }
  button:hover {
    background: var(--surface-raised);
  }
  .variation {
    margin: 0.125rem var(--space-2) 0.125rem calc(0.375rem + var(--depth) * 0.75rem);
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
    color: var(--text-2);
    font-size: var(--text-sm);
  }
  .variation button {
    padding: 0 0.1875rem;
  }
  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .opening-remark {
    padding: var(--space-1) var(--space-4);
  }
  .comment {
    grid-column: 1 / -1;
    color: var(--text-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    white-space: pre-line;
    unicode-bidi: isolate;
  }
  .variation .comment {
    color: var(--text-3);
  }

  @container screen (max-aspect-ratio: 1) {
    .scroller {
      min-height: 11rem;
    }
  }
</style>
