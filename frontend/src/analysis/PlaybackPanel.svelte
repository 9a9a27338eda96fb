<script lang="ts">
  import { analysis } from '../bridge/analysis';
  import { numbered, reviewText } from '../text/analysis';
  import Button from '../ui/Button.svelte';
  import type { Playback } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study, playback }: { study: Study; playback: Playback } = $props();
  const FIRST_MOVE_MILLIS = 450;
  const MOVE_MILLIS = 1000;

  $effect(() => {
    if (!playback.running || playback.atEnd) return;
    const timer = setTimeout(() => playback.index++, playback.index === 0 ? FIRST_MOVE_MILLIS : MOVE_MILLIS);
    return () => clearTimeout(timer);
  });

  function keep(): void {
    const moves = playback.moves.map(({ uci }) => uci);
    study.run(analysis.addLine(playback.line.node, moves));
  }
</script>

<h2>{reviewText.lineTitles[playback.kind]}</h2>
<p class="line" data-testid="shown-line">
  {#each playback.moves as move, at (at)}
    <button aria-current={playback.index === at + 1 || undefined} onclick={() => playback.show(at + 1)}>
      {at === 0 || move.color === 'white' ? numbered(move) : move.san}
    </button>
  {/each}
</p>
<div class="choices">
  <Button onclick={keep}>{reviewText.keepLine}</Button>
  <Button variant="primary" onclick={() => (study.detour = undefined)}>{reviewText.back}</Button>
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    margin: 0 -0.3125rem;
  }
  button {
    height: 1.5rem;
    padding: 0 0.3125rem;
    border-radius: var(--radius-sm);
    font-weight: var(--weight-medium);
  }
  button:hover {
    background: var(--surface-raised);
  }
  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
