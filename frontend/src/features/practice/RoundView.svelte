<!-- @component One drill or puzzle after another, beside the board. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, tick } from 'svelte';
  import { onMenu } from '../../app/menu';
  import Board from '../../board/Board.svelte';
  import BoardLayout from '../../board/BoardLayout.svelte';
  import type { Arrow, BoardMove, Mark } from '../../board/types';
  import { session } from '../../bridge/session.svelte';
  import { copyFEN } from '../../shared/copy';
  import MoveBox from '../../shared/MoveBox.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { hasShortcutKey, isDialogOpen, isTextField } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import Feedback from './Feedback.svelte';
  import type { Round } from './round.svelte';
  import RoundHeader from './RoundHeader.svelte';

  let { round, onLeave }: { round: Round; onLeave: () => void } = $props();

  let chessboard = $state<Board>();
  let moveBox = $state<MoveBox>();
  let actions = $state<HTMLElement>();

  const exercise = $derived(round.exercise);
  const isOpen = $derived(exercise.status === 'open');
  const isRefuted = $derived(round.feedback?.verdict === 'wrong');
  const marks: Mark[] = $derived(
    exercise.hint && round.awaitsMove ? [{ square: exercise.hint, kind: 'hint' }] : [],
  );
  const arrows: Arrow[] = $derived.by(() => {
    if (round.arrows.length > 0) return round.arrows;
    const refutation =
      isRefuted && round.player?.index === 0 ? round.feedback?.line[1]?.board.last : undefined;
    return refutation ? [{ from: refutation.from, to: refutation.to, kind: 'threat' }] : [];
  });

  onMount(() => {
    const shown = round;
    const stopListening = onMenu({
      flip: () => (round.flipped = !round.flipped),
      'copy-fen': () => copyFEN(round.position.fen),
      undo: () => isRefuted && round.retry(),
    });
    return () => {
      stopListening();
      shown.leave();
    };
  });

  async function move(input: BoardMove): Promise<boolean> {
    return !(await keepingFocus(round.answer(input)));
  }

  async function type(text: string): Promise<boolean> {
    round.retry();
    const refusal = await keepingFocus(round.answer({ text }));
    if (refusal?.code !== 'needs-promotion') return !refusal;
    chessboard?.askPromotion(refusal.from, refusal.to);
    return true;
  }

  /** As in play, typing anywhere goes to the move box. */
  function catchTyping(event: KeyboardEvent): void {
    if (hasShortcutKey(event) || event.altKey || isTextField(event.target) || isDialogOpen()) return;
    if (/^[a-z0-9]$/i.test(event.key)) moveBox?.focus();
  }

  /** The control in use may go as the exercise changes state, and a keyboard user must not be left nowhere. */
  async function keepingFocus<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    await tick();
    if (document.activeElement === document.body) actions?.querySelector('button')?.focus();
    return result;
  }
</script>

<svelte:window onkeydown={catchTyping} />

{#if round.finished}
  <Page title={t('practice.title')}>
    <EmptyState
      icon={CircleCheck}
      title={t('practice.round.finished')}
      text={t('practice.round.score', { clean: round.solvedClean, all: exercise.number })}
    >
      <Button variant="primary" onclick={onLeave} {@attach (button) => button.focus()}>
        {t('practice.round.back')}
      </Button>
    </EmptyState>
  </Page>
{:else}
  <BoardLayout pinned share={49}>
    {#snippet board()}
      <Board
        bind:this={chessboard}
        position={round.position}
        coordinates={session.settings.coordinates}
        orientation={(exercise.side === 'white') === round.flipped ? 'black' : 'white'}
        movable={round.awaitsMove ? exercise.side : 'none'}
        dots={session.settings.dotsComputer}
        {marks}
        {arrows}
        onMove={move}
        onIllegal={move}
        onTouch={() => isRefuted && round.retry()}
      />
    {/snippet}

    <RoundHeader {round} {onLeave} />

    <Feedback {round} />

    <div class="controls card">
      {#if isOpen}<MoveBox bind:this={moveBox} onSubmit={type} />{/if}
      <div class="actions" data-subject={exercise.number} bind:this={actions}>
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
      </div>
    </div>
  </BoardLayout>
{/if}

<style>
  .controls {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .actions {
    display: flex;
    gap: var(--space-2);
  }
  .actions > :global(button) {
    flex: auto;
    padding: 0 var(--space-2);
  }

  /* Under the board the buttons stay in view, however long the answer. */
  @container screen (max-aspect-ratio: 1) {
    .controls {
      position: sticky;
      bottom: 0;
      padding: var(--space-2);
    }
  }
</style>
