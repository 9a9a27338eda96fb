<!-- @component What the review has to say about the position on the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Playback, SecondTry } from './detours.svelte';
  import MoveVerdict from './MoveVerdict.svelte';
  import PlaybackPanel from './PlaybackPanel.svelte';
  import ReviewSummary from './ReviewSummary.svelte';
  import SecondTryPanel from './SecondTryPanel.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  let card: HTMLElement;
  let hadFocus = false;
  const { detour, verdict, node } = $derived(study);
  const content = $derived([detour, node, detour instanceof SecondTry && detour.outcome]);

  // A button here often replaces itself. The keyboard then carries on from the card.
  $effect.pre(() => {
    void content;
    hadFocus = !!untrack(() => card)?.contains(document.activeElement);
  });
  $effect(() => {
    void content;
    if (hadFocus && !card.contains(document.activeElement)) card.focus({ preventScroll: true });
  });
</script>

<div class="card verdict" bind:this={card} tabindex="-1" aria-live="polite" data-testid="verdict">
  {#if detour instanceof Playback}
    <PlaybackPanel {study} playback={detour} />
  {:else if detour}
    <SecondTryPanel {study} attempt={detour} />
  {:else if verdict && node.board.last}
    <MoveVerdict {study} {verdict} move={node.board.last} />
  {:else}
    <ReviewSummary {study} />
  {/if}
</div>

<style>
  .verdict {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 12.25rem;
    padding: 0.875rem var(--space-4) var(--space-4);
    outline: none;
  }
  .verdict :global(h2) {
    font-size: var(--text-lg);
  }
  .verdict :global(.choices) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: auto;
    padding-top: var(--space-1);
  }
  .verdict :global(.choices > :not(.square)) {
    flex: 1;
    padding: 0 var(--space-2);
  }

  @container screen (max-height: 42rem) {
    .verdict {
      min-height: 0;
    }
  }
  @container screen (max-aspect-ratio: 1) {
    .verdict {
      order: -1;
      min-height: 0;
    }
  }
</style>
