<!-- @component What the review says of a move, with the way to the lesson on that kind of mistake. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { navigate, router } from '../../app/router.svelte';
  import type { ReviewedMove } from '../../bridge/analysis';
  import { say, t } from '../../text/catalogue';
  import type { AnalysisParams } from './screen';
  import type { Study } from './study.svelte';

  let { study, verdict }: { study: Study; verdict: ReviewedMove } = $props();

  function openLesson(): void {
    // Go keeps the game and the move, but not how they were being looked at.
    const { from, onNext }: AnalysisParams = router.route?.params ?? {};
    const left: AnalysisParams = {
      from,
      onNext,
      review: study.tab === 'review',
      why: !!study.why,
      bottom: study.orientation,
    };
    void navigate('practice', { lesson: verdict.motif, back: () => navigate('analysis', left) });
  }
</script>

{#if verdict.text}
  <p>
    <span class="selectable" data-testid="sentence">{say(verdict.text)}</span>
    {#if verdict.motif && verdict.motif !== 'positional'}
      <button type="button" title={t('analysis.lessonAbout')} onclick={openLesson}>
        <GraduationCap />{t('analysis.lesson')}
      </button>
    {/if}
  </p>
{/if}

<style>
  button {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-1);
    border-radius: var(--radius-sm);
    color: var(--accent);
    font-weight: var(--weight-strong);
    vertical-align: top;
  }
  button:hover {
    background: var(--accent-soft);
  }
</style>
