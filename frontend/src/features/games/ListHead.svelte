<!-- @component The column titles, which give way to the actions on a selection. -->
<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Tick from '../../ui/Tick.svelte';

  interface Props {
    selected: number;
    listed: number;
    /** What the list is, unless it is the whole library. */
    narrowed: 'found' | 'foundNew' | false;
    onSelectAll: (all: boolean) => void;
    /** Whether the list is of one collection, out of which games can be moved. */
    moves: boolean;
    onMove: () => void;
    onExport: () => void;
    onDelete: () => void;
  }

  let { selected, listed, narrowed, moves, onSelectAll, onMove, onExport, onDelete }: Props = $props();
  const actions = $derived([
    { label: t('collections.move.open', { moves }), icon: FolderInput, variant: 'soft', onclick: onMove },
    { label: t('games.export'), icon: Share, variant: 'soft', onclick: onExport },
    { label: t('games.delete'), icon: Trash, variant: 'danger', onclick: onDelete },
  ] as const);
</script>

<div class="head">
  <Tick
    label={t('games.selectAll')}
    checked={selected === listed}
    indeterminate={selected > 0 && selected < listed}
    onchange={() => onSelectAll(selected < listed)}
  />
  {#if selected > 0}
    <div class="selection row" data-testid="selection">
      <b class="numeric">{t('games.selected', { count: selected })}</b>
      {#each actions as { label, ...button } (button.icon)}
        <Button size="small" {label} {...button}><span class="word">{label}</span></Button>
      {/each}
    </div>
  {:else}
    <span aria-hidden="true">
      {narrowed ? t(`games.${narrowed}`, { count: listed }) : t('games.columns.players')}
    </span>
    <span aria-hidden="true" class="result">{t('games.columns.result')}</span>
    <span aria-hidden="true" class="wide">{t('games.columns.opening')}</span>
    <span aria-hidden="true" class="event">{t('games.columns.event')}</span>
    <span aria-hidden="true" class="wide">{t('games.columns.date')}</span>
  {/if}
  <p class="sr-only" role="status">{selected > 0 ? t('games.selected', { count: selected }) : ''}</p>
</div>

<style>
  .head {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    align-items: center;
    height: 2.25rem;
    padding-right: 0.625rem; /* the list's scroll bar */
    border-bottom: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  .head > span {
    line-height: 1.2;
    color: var(--text-3);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
  }
  .selection {
    grid-column: 2 / -1;
  }
  .selection :global(.button.small) {
    --height: 1.75rem;
  }
  b {
    margin-right: var(--space-2);
    line-height: 1.2;
  }

  @container screen (max-width: 58rem) {
    .event {
      display: none;
    }
  }
  @container screen (max-width: 40rem) {
    .head {
      height: 2.75rem;
      padding-right: var(--space-2);
    }
    .selection :global(.button.small) {
      --height: 2.25rem;
    }
    .word,
    .wide {
      display: none;
    }
    .result {
      text-align: center;
    }
    b {
      margin-right: auto;
    }
  }
</style>
