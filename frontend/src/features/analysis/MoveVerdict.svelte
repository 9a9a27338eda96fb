<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { ReviewedMove } from '../../bridge/analysis';
  import type { Move } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import QualityBadge from '../../ui/QualityBadge.svelte';
  import { mistakes, showLine, tryAgain, visitPly } from './actions';
  import BetterMove from './BetterMove.svelte';
  import Reason from './Reason.svelte';
  import type { Study } from './study.svelte';
  import { scoreText } from './wording';

  let { study, verdict, move }: { study: Study; verdict: ReviewedMove; move: Move } = $props();
  const { ply } = $derived(study.node);
  const before = $derived(study.reviewedAt(ply - 1));
  const plies = $derived(mistakes(study));
  const previous = $derived(plies.findLast((at) => at < ply));
  const next = $derived(plies.find((at) => at > ply));
</script>

{#snippet jump(label: string, icon: typeof SkipBack, to: number | undefined)}
  <Button
    size="small"
    variant="ghost"
    {icon}
    {label}
    disabled={!to}
    onclick={() => to && visitPly(study, to)}
  />
{/snippet}

{#if verdict.mark}
  <div class="row head">
    <span aria-hidden="true" class="row"><QualityBadge quality={verdict.mark} /></span>
    <h2>{t('analysis.review.marked', { move: numbered(move), mark: verdict.mark })}</h2>
    {#if before}<span class="muted change">
        {t('analysis.review.change', { before: scoreText(before), after: scoreText(verdict.after) })}
      </span>{/if}
  </div>
  <Reason {study} {verdict} />
  <div class="better">
    <div class="jumps">
      {@render jump(t('analysis.review.previousMistake'), SkipBack, previous)}
      {@render jump(t('analysis.review.nextMistake'), SkipForward, next)}
    </div>
    <BetterMove {move} {verdict} onShow={() => showLine(study, 'better')} />
  </div>
  <div class="choices">
    <Button icon={Eye} onclick={() => showLine(study, 'reason')}>{t('analysis.review.showMe')}</Button>
    <Button icon={RotateCcw} variant="primary" onclick={() => tryAgain(study)}>
      {t('analysis.review.tryAgain')}
    </Button>
  </div>
{:else}
  <div class="row head">
    <h2>{t('analysis.review.unmarked', { best: verdict.best, move: numbered(move) })}</h2>
    <span class="muted change">{scoreText(verdict.after)}</span>
  </div>
  {#if verdict.onlyGood}<p>{t('analysis.review.onlyGood')}</p>{/if}
  {#if plies.length === 0 && study.review?.state === 'done'}<p class="muted">
      {t('analysis.review.noMistakes')}
    </p>{/if}
  <div class="choices">
    {#if previous && next}
      <Button
        icon={SkipBack}
        label={t('analysis.review.previousMistake')}
        onclick={() => visitPly(study, previous)}
      />
    {:else if previous}
      <Button icon={SkipBack} onclick={() => visitPly(study, previous)}>
        {t('analysis.review.previousMistake')}
      </Button>
    {/if}
    {#if next}
      <Button icon={SkipForward} variant="soft" onclick={() => visitPly(study, next)}>
        {t('analysis.review.nextMistake')}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .head {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .change {
    margin-left: auto;
    font-size: var(--text-xs);
  }
  .jumps {
    float: right;
    display: flex;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-1)) 0;
  }
</style>
