<!-- @component Imported puzzles: choosing some to solve, and importing more. -->
<script lang="ts" module>
  // Kept between rounds, so that the last choice is still there. The first suits a casual player.
  const filter = $state({ theme: '', minRating: 800, maxRating: 1400 });
</script>

<script lang="ts">
  import type { PuzzleFilter, PuzzleImport, PuzzleShelf } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import PuzzleImporter from './PuzzleImporter.svelte';
  import Section from './Section.svelte';
  import { themeName } from './wording';

  const STEP = 100;

  interface Props {
    shelf: PuzzleShelf;
    lastImport?: PuzzleImport;
    onStart: (filter: PuzzleFilter) => void;
  }

  let { shelf, lastImport, onStart }: Props = $props();

  const themes = $derived(
    shelf.themes.toSorted((a, b) => themeName(a.name).localeCompare(themeName(b.name))),
  );
  const lowest = $derived(Math.floor(shelf.minRating / STEP) * STEP);
  const highest = $derived(Math.ceil(shelf.maxRating / STEP) * STEP);
  const ratings = $derived(
    Array.from({ length: (highest - lowest) / STEP + 1 }, (_, n) => lowest + n * STEP),
  );
  const chosen: PuzzleFilter = $derived({
    theme: themes.some(({ name }) => name === filter.theme) ? filter.theme : '',
    minRating: ratings.includes(filter.minRating) ? filter.minRating : lowest,
    maxRating: ratings.includes(filter.maxRating) ? filter.maxRating : highest,
  });

  /** Moves one end of the range, and takes the other along if it is passed. */
  function setRating(end: 'minRating' | 'maxRating', rating: number): void {
    if (rating > chosen.maxRating) filter.maxRating = Math.min(rating + STEP, highest);
    if (rating < chosen.minRating) filter.minRating = Math.max(rating - STEP, lowest);
    filter[end] = rating;
  }
</script>

{#snippet ratingChoice(label: string, end: 'minRating' | 'maxRating')}
  <label>
    <span class="muted">{label}</span>
    <select class="input" name={end} bind:value={() => chosen[end], (rating) => setRating(end, rating)}>
      {#each ratings as rating (rating)}<option value={rating}>{rating}</option>{/each}
    </select>
  </label>
{/snippet}

<Section
  title={t('practice.puzzles.title')}
  note={shelf.count > 0
    ? t('practice.puzzles.shelf', { count: shelf.count, solved: shelf.solved })
    : t('practice.puzzles.empty')}
>
  {#if shelf.count > 0}
    <div class="filter">
      <label class="theme">
        <span class="muted">{t('practice.puzzles.theme')}</span>
        <select class="input" name="theme" bind:value={() => chosen.theme, (theme) => (filter.theme = theme)}>
          <option value="">{t('practice.puzzles.anyTheme')}</option>
          {#each themes as { name, count } (name)}
            <option value={name}>
              {t('practice.puzzles.themeCount', { theme: themeName(name), count })}
            </option>
          {/each}
        </select>
      </label>
      {@render ratingChoice(t('practice.puzzles.from'), 'minRating')}
      {@render ratingChoice(t('practice.puzzles.to'), 'maxRating')}
    </div>
  {/if}
  <PuzzleImporter {lastImport} canRemove={shelf.count > 0}>
    {#if shelf.count > 0}<Button variant="soft" onclick={() => onStart(chosen)}>
        {t('practice.puzzles.start')}
      </Button>{/if}
  </PuzzleImporter>
</Section>

<style>
  .filter {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  label {
    display: grid;
    flex: 1 1 5.5rem;
    gap: var(--space-1);
  }
  .theme {
    flex: 3 1 15rem;
  }
  select {
    width: 100%;
  }
</style>
