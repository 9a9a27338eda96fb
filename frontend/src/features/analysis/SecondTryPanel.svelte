<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { t, say } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import { mistakes, showLine, visitPly } from './actions';
  import type { SecondTry } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study, attempt }: { study: Study; attempt: SecondTry } = $props();
  const { outcome } = $derived(attempt);
  const next = $derived(mistakes(study).find((ply) => ply > attempt.ply));
</script>

{#if outcome?.board.last}
  <div class={['row', { right: outcome.right, wrong: !outcome.right }]}>
    {#if outcome.right}<CircleCheck />{:else}<CircleX />{/if}
    <h2>
      {t('analysis.review.secondTry', {
        right: outcome.right,
        same: outcome.same,
        move: numbered(outcome.board.last),
      })}
    </h2>
  </div>
  {#if outcome.text}<p class="selectable" data-testid="sentence">{say(outcome.text)}</p>{/if}
{:else}
  <h2>{t('analysis.review.findBetter', { side: attempt.played.color })}</h2>
  <p>
    {attempt.checking
      ? t('analysis.review.checking')
      : t('analysis.review.played', { move: numbered(attempt.played) })}
  </p>
{/if}
<div class="choices">
  {#if outcome?.right}
    <Button onclick={() => (study.detour = undefined)}>{t('analysis.review.back')}</Button>
    {#if next}
      <Button variant="primary" onclick={() => visitPly(study, next)}>
        {t('analysis.review.nextMistake')}
      </Button>
    {/if}
  {:else}
    <Button onclick={() => showLine(study, 'better')}>{t('analysis.review.answer')}</Button>
    {#if outcome}
      <Button variant="primary" onclick={() => (attempt.outcome = undefined)}>
        {t('analysis.review.tryAgain')}
      </Button>
    {:else}
      <Button onclick={() => (study.detour = undefined)}>{t('analysis.review.back')}</Button>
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
