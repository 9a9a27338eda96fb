<!-- @component What a round says of its exercise, and of the last try. -->
<script lang="ts">
  import { t, written } from '../../text/catalogue';
  import Afterword from './Afterword.svelte';
  import FeedbackCard from './FeedbackCard.svelte';
  import type { Round } from './round.svelte';
  import { taskText, whyWrong } from './wording';

  const TITLES = { right: 'right', wrong: 'wrong', solution: 'solutionIs' } as const;

  let { round }: { round: Round } = $props();

  const { exercise, feedback } = $derived(round);
  const first = $derived(feedback?.line[0]?.board.last);
  const tone = $derived(first && feedback?.verdict);
</script>

<FeedbackCard
  solver={round}
  {tone}
  title={tone ? t(`practice.round.${TITLES[tone]}`, first) : t('practice.round.toMove', exercise)}
>
  {#if feedback && tone === 'wrong'}
    <p>{whyWrong(feedback)}</p>
  {:else if tone === 'right' && round.isOpen && exercise.board.last}
    <p>{t('practice.round.lastMove', exercise.board.last)} {t('practice.round.keepGoing')}</p>
  {:else if !tone}
    <p>
      {#if exercise.board.last}{t('practice.round.lastMove', exercise.board.last)}{/if}
      {taskText(exercise)}
    </p>
    {#if exercise.prepared?.way.text}<p class="muted">{written(exercise.prepared.way.text)}</p>{/if}
    {#if exercise.puzzle?.outside}<p class="muted">{t('practice.puzzles.outside')}</p>{/if}
  {/if}
  {#snippet afterword()}<Afterword {round} {exercise} />{/snippet}
</FeedbackCard>
