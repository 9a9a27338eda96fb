<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { numbered, reviewText } from '../../text/analysis';
  import Button from '../../ui/Button.svelte';
  import { mistakes, showLine, visitPly } from './actions';
  import type { SecondTry } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study, attempt }: { study: Study; attempt: SecondTry } = $props();
  const { outcome } = $derived(attempt);
  const next = $derived(mistakes(study).find((ply) => ply > attempt.ply));
</script>

{#if outcome?.board.last}
  {const wording = $derived(
    outcome.right ? reviewText.right : outcome.same ? reviewText.same : reviewText.wrong,
  )}
  <div class={['row', { right: outcome.right, wrong: !outcome.right }]}>
    {#if outcome.right}<CircleCheck />{:else}<CircleX />{/if}
    <h2>{wording(numbered(outcome.board.last))}</h2>
  </div>
  {#if outcome.text}<p class="selectable" data-testid="sentence">{outcome.text}</p>{/if}
{:else}
  <h2>{reviewText.findBetter(attempt.played.color)}</h2>
  <p>{attempt.checking ? reviewText.checking : reviewText.played(numbered(attempt.played))}</p>
{/if}
<div class="choices">
  {#if outcome?.right}
    <Button onclick={() => (study.detour = undefined)}>{reviewText.back}</Button>
    {#if next}
      <Button variant="primary" onclick={() => visitPly(study, next)}>{reviewText.nextMistake}</Button>
    {/if}
  {:else}
    <Button onclick={() => showLine(study, 'better')}>{reviewText.answer}</Button>
    {#if outcome}
      <Button variant="primary" onclick={() => (attempt.outcome = undefined)}>{reviewText.tryAgain}</Button>
    {:else}
      <Button onclick={() => (study.detour = undefined)}>{reviewText.back}</Button>
    {/if}
  {/if}
</div>

<style>
  .right {
    color: var(--turn-text);
  }
  .wrong {
    color: var(--danger);
  }
</style>
