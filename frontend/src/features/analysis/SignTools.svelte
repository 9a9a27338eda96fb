<!-- @component The signs that a move can be given: one for the move, and one for the position. -->
<script lang="ts">
  import { analysis } from '../../bridge/analysis';
  import { t } from '../../text/catalogue';
  import { legibleSigns } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import type { Study } from './study.svelte';

  const GROUPS = {
    move: { good: '!', brilliant: '!!', interesting: '!?', dubious: '?!', mistake: '?', blunder: '??' },
    position: {
      whiteWins: '+-',
      whiteBetter: '±',
      whiteEdge: '⩲',
      equal: '=',
      unclear: '∞',
      blackEdge: '⩱',
      blackBetter: '∓',
      blackWins: '-+',
    },
  };
  type Name = keyof typeof GROUPS.move | keyof typeof GROUPS.position;

  let { study }: { study: Study } = $props();
</script>

{#each ['move', 'position'] as const as group (group)}
  <div role="group" aria-label={t(`details.signGroups.${group}`)}>
    {#each Object.entries(GROUPS[group]) as [name, sign] (name)}
      <Button
        size="small"
        label={t(`details.signs.${name as Name}`)}
        aria-pressed={study.node.signs.includes(sign)}
        disabled={study.node.ply === 0}
        onclick={() => study.run(analysis.toggleSign(study.node.id, sign))}
      >
        {legibleSigns(sign)}
      </Button>
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }
  div > :global(.button.small) {
    --height: 1.75rem;
    flex: 1;
    padding: 0;
    font-size: var(--text-md);
    font-variant-ligatures: none;
  }
</style>
