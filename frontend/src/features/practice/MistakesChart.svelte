<!-- @component The kinds of mistake, commonest first. Each bar starts a round of that kind. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { NamedCount } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Section from './Section.svelte';
  import { motifName } from './wording';

  let { mistakes, onPick }: { mistakes: NamedCount[]; onPick: (motif: string) => void } = $props();
  const most = $derived(Math.max(...mistakes.map(({ count }) => count)));
</script>

<Section title={t('practice.progress.mistakes')} note={t('practice.progress.pickMistake')}>
  <div class="bars" data-testid="mistakes">
    {#each mistakes as { name, count } (name)}
      <button
        type="button"
        aria-label={t('practice.progress.practise', { motif: motifName(name), count })}
        onclick={() => onPick(name)}
      >
        <span class="truncate">{motifName(name)}</span>
        <span class="bar" style:width="{(100 * count) / most}%"></span>
        <b class="numeric">{count}</b>
        <ChevronRight />
      </button>
    {/each}
  </div>
</Section>

<style>
  .bars {
    margin: 0 calc(-1 * var(--space-2));
  }
  button {
    display: grid;
    grid-template-columns: 8.5rem 1fr 2rem auto;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 2rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
  .bar {
    min-width: 0.25rem;
    height: 0.625rem;
    border-radius: 0.1875rem;
    background: var(--accent);
  }
  b {
    text-align: right;
  }
</style>
