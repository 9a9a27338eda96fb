<!-- @component The answer to "Why?" about the move that led to the position. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import X from '@lucide/svelte/icons/x';
  import type { Move } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import QualityBadge from '../../ui/QualityBadge.svelte';
  import { playThrough } from './actions';
  import BetterMove from './BetterMove.svelte';
  import Reason from './Reason.svelte';
  import type { Study } from './study.svelte';

  let { study, move }: { study: Study; move: Move } = $props();
  const answer = $derived(study.why?.answer);
</script>

<section class="card" aria-live="polite" data-testid="why">
  <div class="row head">
    {#if answer}
      {const { mark, best } = $derived(answer.verdict)}
      {#if mark}<span aria-hidden="true" class="row"><QualityBadge quality={mark} /></span>{/if}
      <h2 class="grow">
        {t('analysis.why.verdict', { move: numbered(move), mark, best, sound: answer.sound })}
      </h2>
      <Button
        size="small"
        variant="ghost"
        icon={Eye}
        label={t('analysis.review.showMe')}
        onclick={() => playThrough(study, answer.shown, answer.sound)}
      />
    {:else}
      <p class="grow muted">{t('analysis.why.thinking', { move: numbered(move) })}</p>
    {/if}
    <Button
      size="small"
      variant="ghost"
      icon={X}
      label={t('analysis.why.close')}
      onclick={() => study.closeWhy()}
    />
  </div>
  {#if answer}<Reason {study} verdict={answer.verdict} />{/if}
  {#if answer?.better}
    {const line = $derived(answer.better)}
    <BetterMove {move} verdict={answer.verdict} onShow={() => playThrough(study, line)} />
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-4) var(--space-3);
  }
  .head {
    margin-right: calc(-1 * var(--space-2));
  }
  h2 {
    font-size: var(--text-lg);
  }

  @container screen (max-aspect-ratio: 1) {
    section {
      order: -1;
    }
  }
</style>
