<!-- @component One drill or puzzle after another, beside the board. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import NextLesson from './course/NextLesson.svelte';
  import Feedback from './Feedback.svelte';
  import type { Round } from './round.svelte';
  import RoundHeader from './RoundHeader.svelte';
  import SolverView from './SolverView.svelte';

  let { round, onLeave }: { round: Round; onLeave: () => void } = $props();
  const { exercise, isOpen, isRefuted } = $derived(round);
</script>

{#snippet back()}
  <Button variant="primary" onclick={onLeave} {@attach (button) => button.focus()}>
    {t('practice.round.back')}
  </Button>
{/snippet}

{#if round.finished}
  <Page title={t('practice.title')}>
    <EmptyState
      icon={CircleCheck}
      title={t('practice.round.finished')}
      text={t('practice.round.score', { clean: round.solvedClean, all: exercise.number })}
    >
      {#if round.isToday}<NextLesson children={back} />{:else}{@render back()}{/if}
    </EmptyState>
  </Page>
{:else}
  <SolverView solver={round} subject={exercise.number}>
    <RoundHeader {round} {onLeave} />
    <Feedback {round} />
    {#snippet actions(keepingFocus)}
      {#if !isOpen}
        <Button variant="primary" icon={ArrowRight} onclick={() => keepingFocus(round.next())}>
          {t(exercise.number === exercise.total ? 'practice.round.done' : 'practice.round.next')}
        </Button>
      {:else}
        {#if isRefuted}
          <Button
            variant="primary"
            icon={RotateCcw}
            onclick={() => keepingFocus(Promise.resolve(round.retry()))}
          >
            {t('practice.round.tryAgain')}
          </Button>
        {:else}
          <Button icon={Lightbulb} onclick={() => round.hint()}>{t('practice.round.hint')}</Button>
        {/if}
        <Button icon={Eye} onclick={() => keepingFocus(round.solution())}>
          {t('practice.round.solution')}
        </Button>
        <Button variant="ghost" onclick={() => round.next()}>{t('practice.round.skip')}</Button>
      {/if}
    {/snippet}
  </SolverView>
{/if}
