<!-- @component How some games ended. Those without a result leave their part of the bar empty. -->
<script lang="ts">
  import type { Scores } from '../../bridge/explorer';
  import { t } from '../../text/catalogue';

  let { scores }: { scores: Scores } = $props();
  /** A narrower part has no room for its figure. */
  const LEAST_LABELLED = 28;
  const label = $derived(
    t('explorer.results', { ...scores, open: scores.games - scores.white - scores.draws - scores.black }),
  );
</script>

<div class="bar" role="img" aria-label={label} title={label}>
  {#each ['white', 'draws', 'black'] as const as part (part)}
    {const percent = $derived((100 * scores[part]) / scores.games)}
    <span class={part} style:width="{percent}%">
      {percent >= LEAST_LABELLED ? t('explorer.percent', { percent: Math.round(percent) }) : ''}
    </span>
  {/each}
</div>

<style>
  .bar {
    display: flex;
    height: 1rem;
    margin-top: 1px;
    overflow: hidden;
    border: 1px solid var(--line-control);
    border-radius: 0.25rem;
    font-size: 0.6875rem;
    line-height: 0.875rem;
    text-align: center;
  }
  span {
    overflow: hidden;
  }
  .white {
    background: var(--eval-white);
    color: #1a2228;
  }
  .draws {
    background: #9aa3ab;
    color: #1a2228;
  }
  .black {
    background: var(--eval-black);
    color: #fff;
  }
</style>
