<!-- @component One press for a puzzle at the person's rating. A theme, a range and imports are options. -->
<script lang="ts" module>
  import { onReopened } from '../../bridge/runtime';

  const ANY = { theme: '', minRating: 0, maxRating: 0 };
  // Kept between rounds, so that the last choice is still there.
  let filter = $state.raw(ANY);
  onReopened(() => (filter = ANY));
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { practice, type Overview, type PuzzleFilter } from '../../bridge/practice';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import PuzzleImporter from './PuzzleImporter.svelte';
  import { rounds } from './rounds.svelte';
  import Section from './Section.svelte';
  import { themeName } from './wording';
  import WorksheetDialog from './WorksheetDialog.svelte';

  let { overview }: { overview: Overview } = $props();
  const { puzzles: shelf, rating } = $derived(overview);
  let open = $state(
    untrack(() => !!(filter.theme || filter.maxRating) || overview.import?.state === 'running'),
  );
  let printing = $state(false);

  const themes = $derived(shelf.themes.toSorted((a, b) => themeName(a).localeCompare(themeName(b))));
  const theme = $derived(themes.includes(filter.theme) ? filter.theme : '');
  const imported = $derived(shelf.count);
  let ranges = $state.raw<PuzzleFilter[]>([]);

  // Only ranges that have puzzles are offered, and a choice moves to the nearest of them.
  async function offerRanges(forTheme: string): Promise<void> {
    ranges = await practice.ranges(forTheme);
    if (filter.maxRating) setRange(filter.minRating, filter.maxRating);
  }

  function setRange(from: number, to: number): void {
    const first = ranges.find((range) => range.minRating >= from) ?? ranges.at(-1);
    const last = ranges.findLast((range) => range.maxRating <= to);
    filter =
      from < 0 || !first
        ? { ...ANY, theme }
        : { ...first, theme, maxRating: Math.max(first.maxRating, last?.maxRating ?? 0) };
  }

  $effect(() => {
    void imported;
    if (open) void offerRanges(theme);
  });
</script>

<Section
  title={t('practice.puzzles.title')}
  note={rating.puzzles > 0
    ? listOf('facts', [t('practice.rating.yours', rating), t('practice.puzzles.solved', shelf)])
    : t('practice.puzzles.intro')}
  testid="puzzles"
>
  {#snippet actions()}
    <Button variant="soft" onclick={() => rounds.puzzles({ ...filter, theme })}>
      {t('practice.puzzles.start')}
    </Button>
    <Button variant="ghost" aria-expanded={open} onclick={() => (open = !open)}>
      {t('practice.puzzles.options')}{#if open}<ChevronUp />{:else}<ChevronDown />{/if}
    </Button>
    {#if open}
      <div class="options">
        <div class="filter">
          <label class="theme" data-room={theme ? themeName(theme) : t('practice.puzzles.anyTheme')}>
            <span class="muted">{t('practice.puzzles.theme')}</span>
            <select
              class="input"
              name="theme"
              bind:value={() => theme, (theme) => (filter = { ...filter, theme })}
            >
              <option value="">{t('practice.puzzles.anyTheme')}</option>
              {#each themes as name (name)}<option value={name}>{themeName(name)}</option>{/each}
            </select>
          </label>
          <label data-room={t('practice.puzzles.atRating')}>
            <span class="muted">{t('practice.puzzles.from')}</span>
            <select
              class="input"
              name="minRating"
              bind:value={
                () => (filter.maxRating ? filter.minRating : -1), (from) => setRange(from, filter.maxRating)
              }
            >
              <option value={-1}>{t('practice.puzzles.atRating')}</option>
              {#each ranges as { minRating } (minRating)}<option value={minRating}>{minRating}</option>{/each}
            </select>
          </label>
          {#if filter.maxRating}
            <label>
              <span class="muted">{t('practice.puzzles.to')}</span>
              <select
                class="input"
                name="maxRating"
                bind:value={() => filter.maxRating, (to) => setRange(filter.minRating, to)}
              >
                {#each ranges.filter((range) => range.minRating >= filter.minRating) as { maxRating } (maxRating)}
                  <option value={maxRating}>{maxRating}</option>
                {/each}
              </select>
            </label>
          {/if}
          <Button icon={Printer} onclick={() => (printing = true)}>{t('paper.sheet.open')}</Button>
        </div>
        <PuzzleImporter lastImport={overview.import} count={shelf.count} />
      </div>
    {/if}
  {/snippet}
</Section>

{#if printing}<WorksheetDialog source={{ ...filter, theme }} onClose={() => (printing = false)} />{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 100%;
  }
  .filter {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2);
  }
  label {
    flex: 1 1 7rem;
  }
  label span {
    display: block;
    margin-bottom: var(--space-1);
  }
  .theme {
    flex: 2 1 11rem;
  }
  select {
    width: 100%;
  }
</style>
