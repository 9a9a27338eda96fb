<!-- @component The end of an import's report: the person's new games, or the question who they are. -->
<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { news } from './news.svelte';
  import { search } from './search.svelte';

  const { summary } = $derived(news);
</script>

{#if summary?.games || summary?.likelyName}
  {const { games, won, lost, drawn, next, likelyName: name } = $derived(summary)}
  <div class="news row" data-testid="news">
    <p role="status">
      <b>{name ? t('games.names.question') : t('games.news.games', { count: games })}</b>
      <span>{name ? t('games.names.likely', { name }) : t('games.news.results', { won, lost, drawn })}</span>
    </p>
    <div class="row flows">
      {#if name}
        <Button size="small" onclick={() => news.refuseName()}>{t('games.names.no')}</Button>
      {:else}
        <Button size="small" onclick={() => (search.showsImport ? search.clear() : news.list())}>
          {search.showsImport ? t('games.news.showAll') : t('games.news.showNew')}
        </Button>
      {/if}
      <!-- One button, so that the keyboard goes on from Yes to the first review. -->
      {#if name || next}
        <Button
          size="small"
          variant="primary"
          icon={name ? undefined : ChartSpline}
          onclick={() => (name ? news.acceptName(name) : news.reviewNext())}
        >
          {name ? t('games.names.yes') : t('games.news.reviewNext')}
        </Button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .news {
    flex: 0 0 100%;
    flex-wrap: wrap;
    justify-content: space-between;
    min-width: 0;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  span {
    color: var(--text-2);
  }
</style>
