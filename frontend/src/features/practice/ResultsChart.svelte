<!-- @component Wins, draws and losses against each opponent. -->
<script lang="ts">
  import type { OpponentResults } from '../../bridge/practice';
  import { t, say } from '../../text/catalogue';
  import Section from './Section.svelte';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  let { opponents }: { opponents: OpponentResults[] } = $props();
  // One scale for all the bars, so that any two lengths compare.
  const most = $derived(Math.max(...opponents.map(({ tally }) => tally.wins + tally.draws + tally.losses)));
</script>

<Section title={t('practice.progress.opponents')}>
  <ul data-testid="results">
    {#each opponents as { name, tally }, index (index)}
      {const outcomes = $derived(OUTCOMES.filter((outcome) => tally[outcome] > 0))}
      <li>
        <div class="row">
          <span class="grow truncate" title={say(name)}>{say(name)}</span>
          {#each outcomes as outcome (outcome)}
            <span class="count muted numeric {outcome}">
              {t(`practice.progress.outcomes.${outcome}`, { count: tally[outcome] })}
            </span>
          {/each}
        </div>
        <div class="bar" aria-hidden="true">
          {#each outcomes as outcome (outcome)}<span
              class={outcome}
              style:width="{(100 * tally[outcome]) / most}%"
            ></span>{/each}
        </div>
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .count {
    white-space: nowrap;
  }
  .count::before {
    content: '';
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-right: var(--space-1);
    border-radius: 50%;
    background: var(--outcome);
  }
  .bar {
    display: flex;
    height: 0.625rem;
  }
  .bar > span {
    border-radius: 0.1875rem;
    background: var(--outcome);
    box-shadow: inset -1px 0 var(--surface);
  }
  .wins {
    --outcome: var(--accent);
  }
  .draws {
    --outcome: var(--line-control);
  }
  .losses {
    --outcome: var(--danger);
  }
</style>
