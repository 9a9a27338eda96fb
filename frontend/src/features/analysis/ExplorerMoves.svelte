<script lang="ts">
  import { tick } from 'svelte';
  import type { ExplorerRow } from '../../bridge/explorer';
  import { t, written } from '../../text/catalogue';
  import ResultBar from './ResultBar.svelte';

  interface Props {
    rows: ExplorerRow[];
    rating: number;
    onPlay: (uci: string) => void;
  }

  let { rows, rating, onPlay }: Props = $props();
  /** So many moves are listed until the rest are asked for, which keeps the games within reach. */
  const FEW = 8;
  let showsAll = $state(false);
  let body = $state<HTMLElement>();

  const anyPlayed = $derived(rows.some((row) => row.scores.games > 0));
  const shown = $derived(showsAll || rows.length <= FEW + 1 ? rows : rows.slice(0, FEW));

  /** Gives the keyboard a row, if the button that had it is about to go. */
  async function keepFocus(place: number): Promise<void> {
    await tick();
    if (document.activeElement !== document.body) return;
    body?.children[place]?.querySelector('button')?.focus({ preventScroll: true });
  }

  $effect.pre(() => {
    void rows;
    if (body?.contains(document.activeElement)) void keepFocus(0);
  });

  function showAll(): void {
    showsAll = true;
    void keepFocus(FEW);
  }

  function estimate({ likelihood }: ExplorerRow): string {
    const percent = Math.round(100 * likelihood);
    return percent > 0 ? t('explorer.percent', { percent }) : t('explorer.underOnePercent');
  }

  function name({ via }: ExplorerRow, opening: string): string {
    return via.length > 0 ? t('explorer.via', { opening, moves: written(via.join(' ')) }) : opening;
  }

  /** A row has room for the variation only, and its tooltip has the whole name. */
  const shortName = (row: ExplorerRow): string => name(row, row.opening.replace(/^.*: /, ''));
</script>

<table class="numeric">
  <thead>
    <tr>
      <th scope="col" class="move">{t('explorer.column.move')}</th>
      {#if anyPlayed}<th scope="col" class="games">{t('explorer.column.games')}</th>{/if}
      <th scope="col">{anyPlayed ? t('explorer.column.results') : t('explorer.column.opening')}</th>
      <th scope="col" class="estimate">{t('explorer.column.estimate')}</th>
    </tr>
  </thead>
  <tbody bind:this={body}>
    <!-- By place, so that the keyboard stays on its row when a move is played. -->
    {#each shown as row, place (place)}
      <tr
        data-testid="explored-move"
        data-subject={row.move.uci}
        title={row.opening ? t('explorer.name', { eco: row.eco, name: name(row, row.opening) }) : undefined}
        onclick={() => row.move.from && onPlay(row.move.uci)}
      >
        <th scope="row" class="move">
          <!-- Its click, by key too, is the row's. -->
          <button aria-label={t('explorer.play', { move: written(row.move.san) })} disabled={!row.move.from}>
            {written(row.move.san)}
          </button>
        </th>
        {#if anyPlayed}
          <td class="games">
            {row.scores.games > 0 ? t('explorer.count', { count: row.scores.games }) : ''}
          </td>
        {/if}
        <td class="results">
          {#if row.scores.games > 0}<ResultBar scores={row.scores} />{/if}
          {#if row.opening}<div class="name truncate" data-endless>{shortName(row)}</div>{/if}
        </td>
        <td class="estimate">{row.move.from ? estimate(row) : ''}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if shown.length < rows.length}
  <button class="more" onclick={showAll}>
    {t('explorer.moreMoves', { count: rows.length - shown.length })}
  </button>
{/if}
<p class="muted">{t('explorer.aboutEstimate', { rating })}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  thead th {
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  tbody tr {
    height: 1.625rem;
    cursor: pointer;
  }
  tbody tr:hover,
  .more:hover {
    background: var(--surface-raised);
  }
  th,
  td {
    padding: 0.125rem var(--space-1);
    text-align: start;
    vertical-align: top;
  }
  .move {
    min-width: 3.75rem;
    padding-left: var(--space-3);
  }
  .move button {
    color: inherit;
    font-weight: var(--weight-strong);
  }
  /* It takes what the other columns leave, however long a name is. */
  .results {
    width: 100%;
    max-width: 0;
  }
  .games {
    min-width: 3.5rem;
    padding-right: var(--space-2);
    text-align: end;
  }
  .estimate {
    min-width: 3.75rem;
    padding-right: var(--space-2);
    color: var(--text-2);
    text-align: end;
  }
  /* Under a bar, a name has the estimate's column too. */
  .name:not(:first-child) {
    width: calc(100% + 3.25rem);
  }
  .name {
    color: var(--text-2);
    font-size: var(--text-xs);
  }
  .more {
    width: 100%;
    min-height: 1.75rem;
    color: var(--accent);
    font-weight: var(--weight-medium);
    outline-offset: -2px;
  }
  p {
    padding: var(--space-1) var(--space-3) var(--space-2);
    font-size: var(--text-xs);
  }
</style>
