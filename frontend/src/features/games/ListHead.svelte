<!-- @component The column titles, which give way to the actions on a selection. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    selected: number;
    listed: number;
    /** What the list is, unless it is the whole library. */
    narrowed: 'found' | 'foundNew' | false;
    onSelectAll: (all: boolean) => void;
    onExport: () => void;
    onDelete: () => void;
  }

  let { selected, listed, narrowed, onSelectAll, onExport, onDelete }: Props = $props();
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
      <b class="numeric truncate">{t('games.selected', { count: selected })}</b>
      <Button size="small" variant="soft" icon={Share} onclick={onExport}>{t('games.export')}</Button>
      <Button size="small" variant="danger" icon={Trash} onclick={onDelete}>{t('games.delete')}</Button>
    </div>
  {:else}
    <span aria-hidden="true">
      {narrowed ? t(`games.${narrowed}`, { count: listed }) : t('games.columns.players')}
    </span>
    <span aria-hidden="true" class="result">{t('games.columns.result')}</span>
    <span aria-hidden="true" class="wide">{t('games.columns.opening')}</span>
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
    height: 2.75rem;
    padding-right: 0.625rem; /* the list's scroll bar */
    border-bottom: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  span {
    color: var(--text-3);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
  }
  .selection {
    grid-column: 2 / -1;
  }
  b {
    margin-right: var(--space-2);
  }

  @container screen (max-width: 40rem) {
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
