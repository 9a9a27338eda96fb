<!-- @component The day's round, then each thing to practise, then the puzzle rating's graph. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { learn, type Course } from '../../bridge/learn';
  import { practice, type Overview } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import CourseCard from './course/CourseCard.svelte';
  import DueCard from './DueCard.svelte';
  import OwnCard from './OwnCard.svelte';
  import PuzzlesCard from './PuzzlesCard.svelte';
  import RatingChart from './RatingChart.svelte';
  import SubpageCard from './SubpageCard.svelte';
  import TodayCard from './TodayCard.svelte';

  let overview = $state.raw<Overview>();
  let progress = $state.raw<Course>();
  let failure = $state('');

  async function refresh(): Promise<void> {
    try {
      [overview, progress] = await Promise.all([practice.overview(), learn.course()]);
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
  {:else if overview && progress}
    <TodayCard today={overview.today} {progress} />
    <div class="cards">
      <CourseCard {progress} list="lessons" />
      <PuzzlesCard {overview} />
      <DueCard {overview} />
      <CourseCard {progress} list="endings" />
    </div>
    <div class="cards">
      <SubpageCard
        name="repertoire"
        icon={BookOpen}
        title={t('repertoire.title')}
        note={t('repertoire.summary', overview.repertoire)}
      />
      <SubpageCard
        name="insights"
        icon={ChartColumn}
        title={t('practice.insights.title')}
        note={t('practice.insights.note')}
      />
    </div>
    <OwnCard count={overview.own} />
    {#if overview.rating.puzzles > 0}<RatingChart rating={overview.rating} />{/if}
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-4);
  }
  /* An odd card out takes the whole row. */
  .cards > :global(section:nth-of-type(odd):last-of-type) {
    grid-column: 1 / -1;
  }
</style>
