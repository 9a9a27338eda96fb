<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GamePlayer, GameRow } from '../../bridge/games';
  import { listOf, t } from '../../text/catalogue';
  import { dayText } from '../../text/dates';
  import Button from '../../ui/Button.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { storedEvent } from '../../text/storedTags';
  import { openingLines, playerNames } from './wording';

  interface Props {
    id: string;
    index: number;
    top: number;
    row: GameRow;
    active: boolean;
    selected: boolean;
    onSelect: (range: boolean) => void;
    onOpen: () => void;
    onReview: () => void;
    onResume: () => void;
    onExport: () => void;
    onDelete: () => void;
  }

  let {
    id,
    index,
    top,
    row,
    active,
    selected,
    onSelect,
    onOpen,
    onReview,
    onResume,
    onExport,
    onDelete,
  }: Props = $props();
  let hovered = $state(false);
  const players = $derived(playerNames(row));
  const opening = $derived(openingLines(row));
  const occasion = $derived(storedEvent(row.event));
  const tabindex = $derived(active ? 0 : -1);

  // A finger would land on the buttons that its own arrival had shown.
  function hover({ type, pointerType }: PointerEvent): void {
    if (pointerType !== 'touch') hovered = type === 'pointerenter';
  }

  function click(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('.actions')) return;
    if (target.closest('.select') || event.shiftKey || event.ctrlKey || event.metaKey)
      onSelect(event.shiftKey);
    else onOpen();
  }
</script>

{#snippet player(side: 'white' | 'black', { rating, accuracy }: GamePlayer, won: boolean)}
  <div class="row">
    <span class={['chip', side]}></span>
    <span class="sr-only">{t(`chess.sides.${side}`)}:</span>
    <bdi class={['name', 'truncate', { won }]} title={players[side]}>{players[side]}</bdi>
    {#if rating}<span class="muted numeric">{rating}</span>{/if}
    {#if accuracy !== undefined}
      <span class="accuracy numeric" title={t('games.accuracy')}>
        {t('common.percent', { percent: accuracy })}<span class="sr-only"> {t('games.accuracy')}</span>
      </span>
    {/if}
  </div>
{/snippet}

<!-- The grid handles the keys for its active row. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  {id}
  class={['line', { active }]}
  role="row"
  aria-rowindex={index + 2}
  aria-selected={selected}
  data-testid="game"
  style:top="{top}px"
  onclick={click}
  onpointerenter={hover}
  onpointerleave={hover}
>
  <div role="gridcell" class="select">
    <Tick label={t('games.select', players)} checked={selected} tabindex={-1} />
  </div>
  <div role="gridcell" class="players">
    {@render player('white', row.white, row.result === '1-0')}
    {@render player('black', row.black, row.result === '0-1')}
  </div>
  <div role="gridcell" class="result">
    <span
      class={['score', 'numeric', row.outcome]}
      title={t(`games.search.results.${row.result}`)}
      aria-hidden="true"
    >
      {row.outcome ? t(`games.outcomes.${row.outcome}`) : t(`chess.scores.${row.result}`)}
    </span>
    <span class="sr-only">
      {listOf('facts', [
        row.outcome && t(`games.outcomes.${row.outcome}`),
        t(`games.search.results.${row.result}`),
      ])}
    </span>
  </div>
  <div role="gridcell" class="opening truncate" title={listOf('facts', [opening.family, opening.detail])}>
    {#if row.source === 'analysis'}<span class="source">{t('games.analysed')}</span>{/if}
    {#if row.eco}<span class="eco numeric">{row.eco}</span>{/if}
    <span data-endless={row.opening ? true : undefined}>{opening.family}</span>
    <span class="muted detail">{opening.detail}</span>
  </div>
  <div role="gridcell" class="event muted truncate" title={occasion}><bdi>{occasion}</bdi></div>
  <div role="gridcell" class="date numeric">{dayText(row.day)}</div>
  <div role="gridcell" class="actions">
    {#if hovered || active}<span class="extra">
        <Button
          size="small"
          variant="ghost"
          icon={Share}
          label={t('games.exportOf', players)}
          {tabindex}
          onclick={onExport}
        />
        <Button
          size="small"
          variant="ghost"
          icon={Trash}
          label={t('games.deleteOf', players)}
          {tabindex}
          onclick={onDelete}
        />
      </span>{/if}
    {#if row.outcome === 'abandoned'}
      <Button
        size="small"
        variant="soft"
        icon={Play}
        label={t('games.resumeOf', players)}
        {tabindex}
        onclick={onResume}
      >
        <span class="word">{t('games.resume')}</span>
      </Button>
    {:else}
      <Button
        size="small"
        variant={hovered ? 'soft' : 'ghost'}
        icon={ChartSpline}
        label={t('games.reviewOf', players)}
        disabled={row.plies === 0}
        {tabindex}
        onclick={onReview}
      >
        <span class="word">{t('games.review')}</span>
      </Button>
    {/if}
  </div>
</div>

<style>
  .line {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    height: var(--row);
    border-bottom: 1px solid var(--line);
    cursor: pointer;
  }
  .line:hover {
    background: var(--surface-sunken);
  }
  .line[aria-selected='true'] {
    --text-3: var(--text-2); /* for contrast on the tint */
    background: var(--accent-soft);
  }
  .active {
    outline: 2px solid var(--cursor, transparent);
    outline-offset: -2px;
  }
  .select {
    align-self: stretch;
  }
  /* The row takes the click: with Shift, it does not simply toggle the box. */
  .select :global(input) {
    pointer-events: none;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: var(--space-3);
  }
  .players .row {
    gap: 0.375rem;
  }
  .players,
  .opening,
  .event {
    padding-right: var(--space-3);
  }
  .detail {
    margin-left: var(--space-1);
  }
  .date {
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  .chip {
    flex: none;
    width: 0.6875rem;
    height: 0.6875rem;
    border-radius: 0.1875rem;
    background: var(--eval-white);
    border: 1px solid var(--line-control);
  }
  .chip.black {
    background: var(--eval-black);
  }
  .won {
    font-weight: var(--weight-strong);
  }
  .accuracy,
  .eco {
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: var(--weight-strong);
  }
  .accuracy {
    margin-left: auto;
  }
  .eco {
    margin-right: var(--space-1);
  }
  .source {
    margin-right: var(--space-1);
    padding: 0.0625rem 0.375rem;
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  .score {
    display: inline-block;
    min-width: 3rem;
    padding: 0.125rem var(--space-1);
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    font-size: var(--text-sm);
    font-weight: var(--weight-strong);
    text-align: center;
  }
  .win {
    background: var(--trophy-soft);
    color: var(--trophy);
  }
  .loss {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .actions {
    display: flex;
    justify-content: flex-end;
    justify-self: end;
    padding-right: var(--space-1);
  }
  .actions :global(.button.small) {
    --height: 1.75rem;
    outline-offset: -2px;
  }
  .extra {
    display: flex;
  }

  @container screen (max-width: 58rem) {
    .event,
    .extra,
    .word {
      display: none;
    }
  }
  @container screen (max-width: 40rem) {
    .line {
      grid-template-areas: 'select players result actions' 'select opening date actions';
      align-content: center;
    }
    .players {
      grid-template-columns: minmax(0, 1fr);
    }
    .actions :global(.button.small) {
      --height: 2rem;
    }
    .select {
      grid-area: select;
    }
    .actions {
      grid-area: actions;
    }
    .players,
    .opening,
    .date {
      padding-right: 0;
    }
    .opening,
    .date {
      color: var(--text-3);
      font-size: var(--text-xs);
    }
    .eco {
      font-size: inherit;
    }
    .result,
    .date {
      text-align: center;
    }
    .detail {
      display: none;
    }
  }
</style>
