<!-- @component The games that were found, as a grid with one tab stop. Only the rows in view exist. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { onReviewed } from '../../bridge/games';
  import { resumeLeft } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import { hasShortcutKey, shortcutLetter } from '../../ui/keys';
  import { exportGames, openGame, reviewGame } from './actions';
  import { deletions } from './deletions.svelte';
  import GameLine from './GameLine.svelte';
  import ListHead from './ListHead.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import { Rows } from './rows.svelte';
  import { search } from './search.svelte';
  import { listed, NONE, toggled, withRange } from './selection';
  import { Viewport } from './viewport';

  const COLUMNS = ['selected', 'players', 'result', 'opening', 'event', 'date', 'actions'] as const;
  const OUTCOMES = ['win', 'loss', 'draw', 'abandoned'] as const;
  const id = $props.id();
  const rows = new Rows();
  let grid: HTMLElement;
  let height = $state(0);
  const widths = $state({ result: 0, action: 0 });
  let moving = $state.raw<number[]>();
  let ruler = $state.raw<DOMRectReadOnly>();

  const ids = $derived(search.ids);
  const chosen = $derived(listed(search.selection, ids));
  const viewport = $derived(new Viewport(ids.length, ruler?.height || 34, height));
  const { first, end, top } = $derived(viewport.at(search.scrollTop));
  const shown = $derived({ first, ids: ids.slice(first, end) });
  // A row that scrolls away lends its elements to the one that appears, which is far cheaper than making them.
  const slots = $derived((rows.lines.at(-1)?.index ?? 0) - (rows.lines[0]?.index ?? 0) + 1);
  const activeRow = $derived(rows.lines.find(({ index }) => index === search.active)?.row);

  $effect(() => void rows.load(shown));
  onMount(() => onReviewed(() => void rows.load(shown)));
  $effect(() => {
    if (!ruler || !height || !search.revealsActive) return;
    search.revealsActive = false;
    search.scrollTop = viewport.reveal(search.active, search.scrollTop);
  });
  $effect(() => {
    if (ruler && grid.scrollTop !== search.scrollTop) grid.scrollTop = search.scrollTop;
  });

  function select(index: number, range: boolean): void {
    const gameId = ids[index];
    if (gameId === undefined) return;
    grid.focus();
    search.selection = range
      ? withRange(search.selection, ids, search.active, index)
      : toggled(search.selection, gameId);
    search.active = index;
  }

  function choose(index: number, action: (gameId: number) => unknown): void {
    const gameId = ids[index];
    if (gameId === undefined) return;
    search.active = index;
    action(gameId);
  }

  function remove(games: number[]): void {
    if (games === chosen) search.selection = NONE;
    grid.focus();
    void deletions.delete(games);
  }

  function moveTo(wanted: number, extend: boolean): void {
    const index = Math.max(0, Math.min(ids.length - 1, wanted));
    if (extend) select(index, true);
    search.active = index;
    search.scrollTop = viewport.reveal(index, search.scrollTop);
    grid.focus();
  }

  function commandFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { active } = search;
    if (hasShortcutKey(event) && shortcutLetter(event) === 'a')
      return () => (search.selection = new Set(ids));
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -viewport.rowsPerPage,
      PageDown: viewport.rowsPerPage,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step) return () => moveTo(active + step, event.shiftKey);
    if (event.target !== grid || hasShortcutKey(event) || event.altKey || event.repeat) return undefined;
    switch (event.key) {
      case 'Enter':
        return () => choose(active, openGame);
      case ' ':
        return () => select(active, false);
      case 'Escape':
        return () => (search.selection = NONE);
      case 'Delete':
      case 'Backspace':
        return () => remove(chosen.length > 0 ? chosen : ids.slice(active, active + 1));
    }
    if (shortcutLetter(event) === 'c' && activeRow?.outcome === 'abandoned')
      return () => choose(active, resumeLeft);
    return shortcutLetter(event) === 'r' ? () => choose(active, reviewGame) : undefined;
  }

  function keydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  }
</script>

<div class="list" style:--result-words="{widths.result}px" style:--action-words="{widths.action}px">
  <ListHead
    selected={chosen.length}
    listed={ids.length}
    narrowed={search.isNarrowed && (search.showsImport ? 'foundNew' : 'found')}
    onSelectAll={(all) => (search.selection = all ? new Set(ids) : NONE)}
    moves={!!search.collection}
    onMove={() => (moving = chosen)}
    onExport={() => exportGames(chosen)}
    onDelete={() => remove(chosen)}
  />
  <div
    bind:this={grid}
    bind:clientHeight={height}
    class="grid"
    role="grid"
    tabindex="0"
    aria-label={t('games.title')}
    aria-describedby="{id}-keys"
    aria-multiselectable="true"
    aria-rowcount={ids.length + 1}
    aria-activedescendant={activeRow && `${id}-${activeRow.id}`}
    onkeydown={keydown}
    onscroll={() => (search.scrollTop = grid.scrollTop)}
  >
    <div class="sr-only" role="row" aria-rowindex="1">
      {#each COLUMNS as column (column)}<span role="columnheader">{t(`games.columns.${column}`)}</span>{/each}
    </div>
    <div class="content" role="rowgroup" style:height="{viewport.contentHeight}px">
      {#each rows.lines as { index, row } (index % slots)}
        <GameLine
          id="{id}-{row.id}"
          {index}
          top={top + (index - first) * viewport.rowHeight}
          {row}
          active={index === search.active}
          selected={search.selection.has(row.id)}
          onSelect={(range) => select(index, range)}
          onOpen={() => choose(index, openGame)}
          onReview={() => choose(index, reviewGame)}
          onResume={() => choose(index, resumeLeft)}
          onExport={() => exportGames([row.id])}
          onDelete={() => remove([row.id])}
        />
      {/each}
    </div>
  </div>
  <p id="{id}-keys" class="keys muted">
    {activeRow?.outcome === 'abandoned' ? t('games.keysOnLeft') : t('games.keys')}
  </p>
  <div class="ruler" bind:contentRect={ruler}></div>
  <!-- Each row is a grid of its own, so the longest words of a column are measured for them all. -->
  <div
    class="words"
    data-room={[t('games.columns.result'), ...OUTCOMES.map((one) => t(`games.outcomes.${one}`))].join('\n')}
    bind:clientWidth={widths.result}
  ></div>
  <div
    class="words"
    data-room={[t('games.review'), t('games.resume')].join('\n')}
    bind:clientWidth={widths.action}
  ></div>
</div>

{#if moving}<MoveDialog games={moving} onClose={() => ((moving = undefined), grid?.focus())} />{/if}

<style>
  .list {
    --row: 2.125rem;
    --result: max(3.75rem, var(--result-words));
    --actions: max(9rem, var(--action-words) + 4.5rem);
    --columns: 2.75rem minmax(0, 3.8fr) var(--result) minmax(0, 1.7fr) minmax(0, 0.95fr) 5.75rem
      var(--actions);
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    height: 11rem;
  }
  .grid {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden scroll;
    outline: none;
  }
  .grid:focus-visible {
    --cursor: var(--focus);
  }
  .content {
    position: relative;
    overflow: hidden;
  }
  .ruler {
    position: absolute;
    width: 0;
    height: var(--row);
  }
  .words {
    position: absolute;
    font-size: var(--text-sm);
    font-weight: var(--weight-strong);
  }
  .keys {
    display: none;
    flex: none;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }
  .grid:focus-visible + .keys {
    display: block;
  }

  @container screen (max-width: 58rem) {
    .list {
      --columns: 2.75rem minmax(0, 2fr) var(--result) minmax(0, 1fr) 5.75rem 2.5rem;
    }
  }
  @container screen (max-width: 40rem) {
    .list {
      --row: 4.25rem;
      --columns: 2.5rem minmax(0, 1fr) minmax(max(5.25rem, var(--result)), max-content) 2.5rem;
    }
  }
</style>
