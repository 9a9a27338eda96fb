<!-- @component Wins, draws and losses against each opponent. -->
<script lang="ts">
  import type { OpponentResults } from '../../bridge/practice';
  import { progressText as text } from '../../text/practice';
  import Section from './Section.svelte';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  let { opponents }: { opponents: OpponentResults[] } = $props();
</script>

<Section title={text.opponents} note={opponents.length > 0 ? undefined : text.noOpponents}>
  {#if opponents.length > 0}
    <ul data-testid="results">
      {#each opponents as { name, tally }, index (index)}
        <li>
          <span class="truncate" title={name}>{name}</span>
          <span class="bar numeric" role="img" aria-label={text.tally(tally)} title={text.tally(tally)}>
            {#each OUTCOMES.filter((outcome) => tally[outcome] > 0) as outcome (outcome)}
              <span class={outcome} style:flex-grow={tally[outcome]}>
                {tally[outcome]}
                {text.outcomes[outcome]}
              </span>
            {/each}
          </span>
        </li>
      {/each}
    </ul>
  {/if}
</Section>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(4rem, 8.5rem) minmax(min-content, 1fr);
    align-items: center;
    gap: var(--space-2);
  }
  .bar {
    display: flex;
    gap: 2px;
    font-size: var(--text-xs);
    font-weight: var(--weight-strong);
    line-height: 1.5rem;
    text-align: center;
    white-space: nowrap;
  }
  .bar > span {
    flex-basis: 0;
    padding: 0 0.375rem;
    border-radius: 0.25rem;
  }
  .wins {
    background: var(--accent);
    color: var(--on-accent);
  }
  .draws {
    background: var(--line);
  }
  .losses {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
