<!-- @component Results and accuracy, by the aspect that is chosen. -->
<script lang="ts">
  import type { Aspect, InsightReport } from '../../../bridge/insights';
  import { t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import Section from '../Section.svelte';
  import ResultRow from './ResultRow.svelte';
  import { view } from './view.svelte';

  const AT_FIRST = 6;

  let { tables }: { tables: InsightReport['tables'] } = $props();
  const rows = $derived(tables.find(({ by }) => by === view.by)?.rows ?? []);
  const most = $derived(Math.max(...rows.map(({ games }) => games)));

  function choose(by: Aspect): void {
    [view.by, view.showsAllRows] = [by, false];
  }
</script>

<Section title={t('insights.table.title')} testid="results">
  <select class="input" name="by" aria-label={t('insights.table.groupBy')} bind:value={() => view.by, choose}>
    {#each tables as { by } (by)}<option value={by}>{t('insights.table.by', { by })}</option>{/each}
  </select>
  {#if view.by === 'phase' || view.by === 'timeLeft'}<p class="muted">
      {t(`insights.table.about.${view.by}`)}
    </p>{/if}
  <ul>
    {#each view.showsAllRows ? rows : rows.slice(0, AT_FIRST) as row (`${view.by} ${row.key}`)}
      <li><ResultRow {row} by={view.by} {most} /></li>
    {:else}
      <li>{t('insights.table.none', { by: view.by })}</li>
    {/each}
  </ul>
  {#if rows.length > AT_FIRST}
    <Button size="small" variant="ghost" onclick={() => (view.showsAllRows = !view.showsAllRows)}>
      {view.showsAllRows ? t('insights.fewer') : t('insights.more', { count: rows.length - AT_FIRST })}
    </Button>
  {/if}
</Section>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
</style>
