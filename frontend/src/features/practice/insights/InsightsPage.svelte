<!-- @component The person's results, accuracy and kinds of mistake over a period. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import { onMount } from 'svelte';
  import { navigate } from '../../../app/router.svelte';
  import { library } from '../../../bridge/games';
  import { insights } from '../../../bridge/insights';
  import { practice } from '../../../bridge/practice';
  import PlayersDialog from '../../../shared/PlayersDialog.svelte';
  import { listOf, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import SubpageFrame from '../SubpageFrame.svelte';
  import KindList from './KindList.svelte';
  import ResultRow from './ResultRow.svelte';
  import ResultTable from './ResultTable.svelte';
  import { view } from './view.svelte';

  const PERIODS = [0, 1, 3, 12];

  const { report, refresh } = $derived(view);
  let naming = $state(false);

  function choose(months: number): void {
    view.months = months;
    void refresh();
  }

  onMount(() => {
    void refresh();
    void practice.watch(true);
    const stops = [insights.onChange(refresh), practice.onChange(refresh)];
    return () => {
      stops.forEach((stop) => stop());
      void practice.watch(false);
      view.report = undefined;
    };
  });
</script>

<svelte:window onfocus={refresh} />

<SubpageFrame title={t('practice.insights.title')} failure={view.failure} onRetry={refresh}>
  <select
    class="input"
    name="period"
    aria-label={t('insights.period.label')}
    bind:value={() => view.months, choose}
  >
    {#each PERIODS as months (months)}
      <option value={months}>{t('insights.period.option', { months })}</option>
    {/each}
  </select>
  {#if report}
    {const { all, reviewing, reviewable, unread, uncounted, undated, needsNames } = $derived(report)}
    <div class="card summary" data-testid="insights">
      {#if all.games > 0}
        <ResultRow row={all} by="" most={all.games} />
      {:else}
        <EmptyState
          icon={ChartColumn}
          title={t('insights.empty.title', { months: view.months })}
          text={t('insights.empty.text')}
        >
          {#if view.months > 0}
            <Button onclick={() => choose(0)}>{t('insights.empty.allTime')}</Button>
          {:else if !needsNames}
            <Button variant="primary" onclick={() => navigate('play')}>{t('practice.play')}</Button>
            <Button onclick={library.chooseFiles}>{t('practice.importGames')}</Button>
          {/if}
        </EmptyState>
      {/if}
      <div class="row flows">
        <p class="grow muted" role="status">
          {listOf('sentences', [
            needsNames && t('insights.needsNames'),
            unread > 0 && t('insights.unread', { count: unread }),
            reviewing > 0 && t('insights.reviewing', { count: reviewing }),
            uncounted > 0 && t('insights.uncounted', { count: uncounted }),
            undated > 0 && t('insights.undated', { count: undated }),
          ])}
        </p>
        {#if needsNames}
          <Button size="small" variant="soft" onclick={() => (naming = true)}>
            {t('practice.choosePlayer')}
          </Button>
        {:else if reviewable > 0}
          <Button
            size="small"
            disabled={reviewing > 0}
            onclick={() => insights.reviewMore(view.months).then(refresh)}
          >
            {t('insights.reviewMore', { count: reviewable })}
          </Button>
        {/if}
      </div>
    </div>
    {#if all.games > 0}
      <div class="cards">
        <KindList {report} />
        <ResultTable tables={report.tables} />
      </div>
    {/if}
  {/if}
</SubpageFrame>

{#if naming}<PlayersDialog current={[]} onClose={() => (naming = false)} />{/if}

<style>
  select {
    align-self: start;
  }
  .summary {
    padding: var(--space-3) var(--space-5);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
