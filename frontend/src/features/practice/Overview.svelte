<!-- @component What is due, the charts of progress, and the puzzles. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { practice, type Overview, type PuzzleFilter } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import AccuracyChart from './AccuracyChart.svelte';
  import DueCard from './DueCard.svelte';
  import MistakesChart from './MistakesChart.svelte';
  import PuzzlesCard from './PuzzlesCard.svelte';
  import ResultsChart from './ResultsChart.svelte';

  interface Props {
    onDrills: (motif?: string) => void;
    onPuzzles: (filter: PuzzleFilter) => void;
  }

  let { onDrills, onPuzzles }: Props = $props();
  let overview = $state.raw<Overview>();
  let failure = $state('');

  async function refresh(): Promise<void> {
    try {
      overview = await practice.overview();
      failure = '';
    } catch (error) {
      failure = errorText(error);
    }
  }

  onMount(() => {
    void refresh();
    void practice.watch(true);
    const stopListening = practice.onChange(refresh);
    return () => {
      stopListening();
      void practice.watch(false);
    };
  });
</script>

<!-- The day may have changed while the window was left open. -->
<svelte:window onfocus={refresh} />

<Page title={t('practice.title')}>
  {#if failure}
    <EmptyState icon={TriangleAlert} title={t('practice.unavailable')} text={failure}>
      <Button onclick={refresh}>{t('common.tryAgain')}</Button>
    </EmptyState>
  {:else if overview}
    <DueCard {overview} onStart={() => onDrills()} />
    <div class="cards">
      {#if overview.drills + overview.accuracy.length + overview.opponents.length > 0}
        <AccuracyChart games={overview.accuracy} />
        <MistakesChart mistakes={overview.mistakes} onPick={onDrills} />
        <ResultsChart opponents={overview.opponents} />
      {/if}
      <PuzzlesCard shelf={overview.puzzles} lastImport={overview.import} onStart={onPuzzles} />
    </div>
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-4);
  }
</style>
