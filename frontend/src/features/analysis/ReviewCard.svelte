<script lang="ts">
  import { untrack } from 'svelte';
  import { reviews } from '../../bridge/analysis';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays.svelte';
  import Progress from '../../ui/Progress.svelte';
  import EvaluationGraph from './EvaluationGraph.svelte';
  import type { Study } from './study.svelte';
  import { playerName, outcomeText } from './wording';

  let { study }: { study: Study } = $props();
  const { game, review } = $derived(study);
  const phase = $derived(review?.state);
  const outcome = $derived(outcomeText(game));

  $effect(() => {
    if (phase === 'done') untrack(() => announce(t('analysis.review.finished')));
  });
</script>

<section
  class={['card', { leads: study.node.ply === 0 }]}
  aria-labelledby="review-title"
  data-testid="review"
  data-state={phase}
>
  <div class="row flows head">
    <h2 id="review-title">{t('analysis.review.title')}</h2>
    <span class="grow muted" title={outcome}>{outcome}</span>
  </div>
  {#if game.plies === 0}
    <p class="muted">{t('analysis.review.noMoves')}</p>
  {:else if review?.state === 'running'}
    <div class="figures">
      <div class="progress">
        <span class="muted numeric">
          {t('analysis.review.reviewing', {
            move: Math.ceil(Math.min(review.moves.length + 1, game.plies) / 2),
            moves: Math.ceil(game.plies / 2),
          })}
        </span>
        <Button size="small" onclick={reviews.stop}>{t('analysis.review.stop')}</Button>
        <Progress label={t('analysis.review.progress')} value={review.moves.length} max={game.plies} />
      </div>
    </div>
    <EvaluationGraph {study} {review} />
  {:else if review?.state === 'done'}
    <dl class="figures">
      {#each ['white', 'black'] as const as color (color)}
        {const accuracy = $derived(review[`${color}Accuracy`])}
        <div class="side" data-testid="accuracy-{color}">
          <dt class="row">
            <span class="swatch" style:background="var(--eval-{color})"></span>
            <span class="truncate">{playerName(game, color)}</span>
          </dt>
          <dd>
            {#if accuracy === undefined}<b>–</b>{:else}<b>{Math.round(accuracy)}<small>%</small></b>{/if}
            <span class="muted">{t('analysis.review.accuracy')}</span>
          </dd>
        </div>
      {/each}
    </dl>
    <EvaluationGraph {study} {review} />
    {#if review.error}<p class="error" role="alert">
        {t('analysis.review.notStored', { cause: review.error })}
      </p>{/if}
  {:else if review}
    {#if review.error}
      <p class="error" role="alert">{t('analysis.review.failed', { cause: review.error })}</p>
    {:else}
      <p class="muted">{t('analysis.review.offer')}</p>
    {/if}
    <Button variant="primary" onclick={() => study.openReview()}>{t('analysis.review.start')}</Button>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    padding: 0.875rem var(--space-4) var(--space-4);
  }
  h2 {
    font-size: var(--text-lg);
  }
  .head {
    row-gap: 0;
    align-items: baseline;
    text-align: right;
  }
  .head > .grow {
    flex-basis: auto;
  }
  .figures {
    display: flex;
    gap: var(--space-2);
    min-height: 3.125rem;
  }
  .progress {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
  .progress > :global(:last-child) {
    grid-column: 1 / -1;
  }
  .side {
    flex: 1;
    min-width: 0;
  }
  dt {
    gap: 0.375rem;
    color: var(--text-2);
    font-size: var(--text-sm);
  }
  .swatch {
    flex: none;
    width: 0.6875rem;
    height: 0.6875rem;
    border: 1px solid var(--line-control);
    border-radius: 0.1875rem;
  }

  b {
    margin-right: 0.125rem;
    font-size: var(--text-2xl);
    line-height: 1.1;
    letter-spacing: -0.02em;
  }
  small {
    font-size: var(--text-lg);
  }
  dd .muted {
    font-size: var(--text-xs);
  }
  .error {
    color: var(--danger);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  /* Under the board, the progress and the accuracies come first until a move is chosen. */
  @container screen (max-aspect-ratio: 1) {
    .leads {
      order: -1;
    }
  }
  @container screen (max-height: 42rem) and (min-aspect-ratio: 1) {
    section {
      --graph-height: 2.75rem;
      gap: var(--space-1);
      padding-block: var(--space-2) var(--space-3);
    }
  }
</style>
