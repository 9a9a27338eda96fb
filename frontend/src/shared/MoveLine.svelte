<!-- @component The moves of a short line, each a button that shows its position. -->
<script lang="ts">
  import { t, written } from '../text/catalogue';
  import { numbered } from '../text/moves';
  import type { LinePlayer } from './linePlayer.svelte';

  let { player }: { player: LinePlayer } = $props();
</script>

<div role="group" aria-label={t('analysis.line')} data-testid="shown-line">
  {#each player.moves as move, index (index)}
    {const position = $derived(index + player.firstMove)}
    <button
      type="button"
      aria-current={position === player.index || undefined}
      onclick={() => player.show(position)}
    >
      {index === 0 || move.color === 'white' ? numbered(move) : written(move.san)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    margin: 0 -0.375rem;
  }
  button {
    height: 1.625rem;
    padding: 0 0.375rem;
    border-radius: var(--radius-sm);
    font-weight: var(--weight-medium);
  }
  button:hover {
    background: var(--surface-raised);
  }
  button[aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 0 -2px currentColor;
    color: var(--accent);
  }
</style>
