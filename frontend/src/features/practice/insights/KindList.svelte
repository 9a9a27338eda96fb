<!-- @component The kinds of mistake, commonest first, each with what to do about it. -->
<script lang="ts">
  import { navigate } from '../../../app/router.svelte';
  import type { InsightReport } from '../../../bridge/insights';
  import { isId, listOf, say, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import { rounds } from '../rounds.svelte';
  import Section from '../Section.svelte';
  import { motifName } from '../wording';
  import { returnsHere, view } from './view.svelte';

  const AT_FIRST = 3;

  let { report }: { report: InsightReport } = $props();
  const { kinds, all, fewForKinds } = $derived(report);
  const most = $derived(Math.max(...kinds.map(({ count }) => count)));
</script>

<Section
  title={t('insights.kinds.title')}
  note={t('insights.kinds.note', { reviewed: all.reviewed, few: fewForKinds })}
  testid="mistakes"
>
  <ol>
    {#each view.showsAllKinds ? kinds : kinds.slice(0, AT_FIRST) as kind (kind.motif)}
      {const { motif, count, games, gameId, ply } = $derived(kind)}
      {const advice = $derived(`insights.advice.${motif}`)}
      <li>
        <div class="row flows">
          <h3 class="grow" id="kind-{motif}">{motifName(motif)}</h3>
          <span class="muted numeric">{t('insights.kinds.count', { count, games })}</span>
        </div>
        <div class="bar" style:width="{(100 * count) / most}%"></div>
        <p>{listOf('sentences', [...kind.patterns.map(say), isId(advice) && t(advice)])}</p>
        <div class="row flows" role="group" aria-labelledby="kind-{motif}">
          {#if view.trainable.includes(motif)}
            <Button
              size="small"
              variant="soft"
              id="practise-{motif}"
              onclick={() => rounds.kind(motif)}
              {@attach returnsHere}
            >
              {t('insights.kinds.practise')}
            </Button>
          {/if}
          <Button
            size="small"
            id="latest-{motif}"
            onclick={() => navigate('analysis', { gameId, ply, review: true, from: 'practice' })}
            {@attach returnsHere}
          >
            {t('insights.kinds.latest')}
          </Button>
          <Button
            size="small"
            id="games-{motif}"
            onclick={() => view.showGames('mistake', motif, motifName(motif))}
            {@attach returnsHere}
          >
            {t('insights.kinds.games')}
          </Button>
        </div>
      </li>
    {:else}
      {#if all.reviewed > 0 && report.unread === 0}<li>{t('insights.kinds.none')}</li>{/if}
    {/each}
  </ol>
  {#if kinds.length > AT_FIRST}
    <Button size="small" variant="ghost" onclick={() => (view.showsAllKinds = !view.showsAllKinds)}>
      {view.showsAllKinds ? t('insights.fewer') : t('insights.more', { count: kinds.length - AT_FIRST })}
    </Button>
  {/if}
</Section>

<style>
  ol {
    display: grid;
    gap: var(--space-5);
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  h3 {
    font-size: var(--text-md);
  }
  p {
    color: var(--text-2);
    font-size: var(--text-sm);
  }
  .bar {
    height: 0.5rem;
    margin-top: calc(-1 * var(--space-1));
    border-radius: 0.1875rem;
    background: var(--text-3);
  }
</style>
