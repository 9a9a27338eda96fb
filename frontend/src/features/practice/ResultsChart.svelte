<!-- @component Wins, draws and losses against each opponent. -->
<script lang="ts">
  import type { OpponentResults } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Section from './Section.svelte';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  let { opponents }: { opponents: OpponentResults[] } = $props();
</script>

<Section
  title={t('practice.progress.opponents')}
  note={opponents.length > 0 ? undefined : t('practice.progress.noOpponents')}
>
  {#if opponents.length > 0}
    <ul data-testid="results">
      {#each opponents as { name, tally }, index (index)}
        <li>
          <span class="truncate" title={name}>{name}</span>
          <span
            class="bar numeric"
            role="img"
            aria-label={t('practice.progress.tally', tally)}
            title={t('practice.progress.tally', tally)}
          >
            {#each OUTCOMES.filter((outcome) => tally[outcome] > 0) as outcome (outcome)}
              <span class={outcome} style:flex-grow={tally[outcome]}>
                {t(`practice.progress.outcomes.${outcome}`, { count: tally[outcome] })}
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
