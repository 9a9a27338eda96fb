<script lang="ts">
  import type { Evaluation } from '../../bridge/analysis';
  import type { Color } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { scoreText, spokenScore } from './wording';

  let { evaluation, orientation }: { evaluation: Evaluation | undefined; orientation: Color } = $props();
  // It keeps its level until the next evaluation comes, so that it does not jump to the middle at each move.
  let white = $state(50);
  $effect.pre(() => {
    if (evaluation) white = evaluation.winPercent;
  });
</script>

<div
  class={['bar', `from-${orientation}`, { unknown: !evaluation }]}
  role="img"
  aria-label={evaluation
    ? t('analysis.engine.bar', { score: spokenScore(evaluation) })
    : t('analysis.engine.barUnknown')}
  data-testid="evaluation"
>
  <div class="white" style:transform="scaleY({white / 100})"></div>
  {#if evaluation}
    {const leader = $derived(white >= 50 ? 'white' : 'black')}
    <span class={['score numeric', `on-${leader}`, { near: leader === orientation }]}>
      {scoreText(evaluation)}
    </span>
  {/if}
</div>

<style>
  .bar {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--eval-black);
    box-shadow: var(--shadow-board);
    container-type: inline-size;
  }
  .bar::after {
    position: absolute;
    inset: 50% 0 auto;
    height: 1px;
    background: var(--line-control);
    content: '';
  }
  .unknown {
    opacity: 0.35;
    transition: opacity 200ms 400ms;
  }
  .white {
    height: 100%;
    background: var(--eval-white);
    transform-origin: bottom;
    transition: transform var(--slide);
  }
  .from-black .white {
    transform-origin: top;
  }
  .score {
    position: absolute;
    inset: var(--space-1) 0 auto;
    font-size: 0.6875rem;
    font-weight: var(--weight-strong);
    letter-spacing: -0.04em;
    text-align: center;
    white-space: nowrap;
  }
  .near {
    inset: auto 0 var(--space-1);
  }
  .on-white {
    background: var(--eval-white);
    color: #1a2228;
  }
  .on-black {
    background: var(--eval-black);
    color: #fff;
  }

  @container (max-width: 1.25rem) {
    .score {
      display: none;
    }
  }
</style>
