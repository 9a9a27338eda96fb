<!-- @component A step of a lesson, or an ending, beside the board. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Arrow } from '../../../board/types';
  import { say, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import FeedbackCard from '../FeedbackCard.svelte';
  import HeaderCard from '../HeaderCard.svelte';
  import { rounds } from '../rounds.svelte';
  import SolverView from '../SolverView.svelte';
  import { themeName } from '../wording';
  import { course, type Sitting } from './course.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  const { exercise: task, feedback, isOpen, isRefuted, isEnding, origin } = $derived(sitting);
  const { finish, ring, hintMove } = $derived(task);
  const tried = $derived(feedback?.line[0]?.board.last);

  const title = $derived.by(() => {
    if (tried && isRefuted) return t(isEnding ? 'learn.thrown' : 'practice.round.wrong', tried);
    if (!isOpen && (isEnding || finish)) return t('learn.wellDone');
    return tried && !isEnding ? t('practice.round.right', tried) : t('practice.round.toMove', task);
  });

  const drawn: Arrow[] = $derived([
    ...(ring && isOpen ? [{ from: ring, to: ring, kind: 'best' } as const] : []),
    ...(hintMove && sitting.awaitsMove
      ? [{ from: hintMove.from, to: hintMove.to, kind: 'best' } as const]
      : []),
  ]);
</script>

<SolverView solver={sitting} subject={task.node} {drawn} teaching={!isEnding}>
  <HeaderCard
    title={say(task.title)}
    subtitle={isEnding ? t('learn.youPlay', task) : t('learn.step', task)}
    done={task.step - (isOpen ? 1 : 0)}
    total={task.steps}
    leaveLabel={origin.back && t('learn.backToAnalysis')}
    onLeave={course.leave}
  />

  <FeedbackCard
    solver={sitting}
    {title}
    tone={isEnding && isOpen && !isRefuted ? undefined : feedback?.verdict}
    hint={hintMove && t('learn.hintMove', hintMove)}
  >
    {#if tried && isOpen && !isRefuted && task.board.last && task.board.last.color !== task.side}
      <p>{t('practice.round.lastMove', task.board.last)}</p>
    {/if}
    {#if feedback?.reason}<p data-testid="reason">{say(feedback.reason)}</p>{/if}
    {#if finish}
      <p>{t('learn.remember', finish)}</p>
    {:else if !isRefuted && (isOpen || !isEnding)}
      <p class={{ muted: !!feedback }} data-testid="sentence">{say(task.words)}</p>
    {/if}
  </FeedbackCard>

  {#snippet actions(keepingFocus)}
    {#if finish}
      {#if origin.back}
        <Button variant="primary" icon={ArrowLeft} onclick={course.leave}>{t('learn.backToAnalysis')}</Button>
      {:else if finish.next}
        <Button
          variant="primary"
          icon={ArrowRight}
          onclick={() => course.open('lessons', finish.next, origin)}
        >
          {t('learn.nextLesson')}
        </Button>
      {/if}
      {#if finish.theme}
        <Button onclick={() => course.giveWayTo(rounds.puzzles({ theme: finish.theme }))}>
          {t('learn.puzzles', { theme: themeName(finish.theme) })}
        </Button>
      {/if}
      {#if origin.beforeToday}
        <Button onclick={() => course.giveWayTo(rounds.today())}>{t('learn.restOfToday')}</Button>
      {/if}
    {:else if !isOpen}
      <Button variant="primary" icon={ArrowRight} onclick={() => keepingFocus(sitting.next())}>
        {isEnding ? t('learn.otherColour', task) : t('learn.nextStep')}
      </Button>
      {#if isEnding}<Button onclick={course.leave}>{t('practice.round.done')}</Button>{/if}
    {:else}
      {#if isRefuted}
        <Button
          variant="primary"
          icon={RotateCcw}
          onclick={() => keepingFocus(Promise.resolve(sitting.retry()))}
        >
          {t(isEnding ? 'learn.takeBack' : 'practice.round.tryAgain')}
        </Button>
      {:else if hintMove}
        <Button
          icon={Lightbulb}
          onclick={() =>
            keepingFocus(
              sitting.answer({ from: hintMove.from, to: hintMove.to, promotion: hintMove.promotion }),
            )}
        >
          {t('learn.playHint', hintMove)}
        </Button>
      {:else}
        <Button icon={Lightbulb} onclick={() => keepingFocus(sitting.hint())}>
          {t(task.hint ? 'learn.showMove' : 'practice.round.hint')}
        </Button>
      {/if}
      {#if isEnding}<Button variant="ghost" onclick={() => sitting.next()}>
          {t('learn.newPosition')}
        </Button>{/if}
    {/if}
  {/snippet}
</SolverView>
