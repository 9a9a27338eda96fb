<!-- @component A group of games with its results and accuracy. Pressing it lists them. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Aspect, InsightRow } from '../../../bridge/insights';
  import { listOf, say, t } from '../../../text/catalogue';
  import { returnsHere, view } from './view.svelte';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  interface Props {
    row: InsightRow;
    by: Aspect | '';
    /** The games that fill the bar. All of a table's bars have one scale, so that any two lengths compare. */
    most: number;
  }

  let { row, by, most }: Props = $props();
  const { games, tally, accuracy, reviewed, tooFew } = $derived(row);
  const title = $derived(say(row.title));
</script>

<button
  type="button"
  id="row-{by}-{encodeURIComponent(row.key)}"
  onclick={() => view.showGames(by, row.key, title)}
  {@attach returnsHere}
>
  <span class="row">
    <b class="grow">{title}</b>
    <span class={['numeric', { muted: tooFew === 'games' }]}>
      {tooFew === 'games' ? t('insights.row.fewGames') : t('insights.row.score', { percent: row.score })}
    </span>
    <ChevronRight />
  </span>
  <span class="bar" aria-hidden="true">
    {#each OUTCOMES as outcome (outcome)}
      <span class={outcome} style:width="{(100 * tally[outcome]) / most}%"></span>
    {/each}
  </span>
  <span class="figures muted numeric">
    <span>{listOf('facts', [t('insights.row.games', { games }), t('insights.row.tally', tally)])}</span>
    <span>{t('insights.row.accuracy', { accuracy, reviewed, few: tooFew === 'reviews' })}</span>
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: calc(100% + 2 * var(--space-2));
    margin: 0 calc(-1 * var(--space-2));
    padding: var(--space-2);
    border-radius: var(--radius-md);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
  b + span {
    text-align: right;
  }
  b {
    min-width: 40%;
    overflow-wrap: anywhere;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-3);
  }
  .bar {
    display: flex;
    height: 0.5rem;
  }
  .bar > span {
    border-radius: 0.1875rem;
    box-shadow: inset -1px 0 var(--surface);
  }
  .wins {
    background: var(--accent);
  }
  .draws {
    background: var(--line-control);
  }
  .losses {
    background: var(--danger);
  }
</style>
