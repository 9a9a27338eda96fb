<!-- @component The task, or the answer to the last try with its moves. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Eye from '@lucide/svelte/icons/eye';
  import { pieceImage } from '../../board/images';
  import MoveLine from '../../shared/MoveLine.svelte';
  import { t } from '../../text/catalogue';
  import { refusalText } from '../../text/refusals';
  import Afterword from './Afterword.svelte';
  import type { Round } from './round.svelte';
  import { taskText, whyWrong } from './wording';

  let { round }: { round: Round } = $props();

  const exercise = $derived(round.exercise);
  const verdict = $derived(round.feedback?.verdict);
  const moves = $derived(round.player?.moves ?? []);
  const first = $derived(round.feedback?.line[0]?.board.last);
</script>

<div class="feedback card" data-testid="feedback">
  <div class="words" aria-live="polite">
    {#if first && round.feedback?.verdict === 'wrong'}
      <h2 class="row wrong"><CircleX />{t('practice.round.wrong', first)}</h2>
      <p>{whyWrong(round.feedback)}</p>
    {:else if first && verdict === 'right'}
      <h2 class="row right"><CircleCheck />{t('practice.round.right', first)}</h2>
      {#if exercise.status === 'open' && exercise.board.last}
        <p>{t('practice.round.lastMove', exercise.board.last)} {t('practice.round.keepGoing')}</p>
      {/if}
    {:else if first}
      <h2 class="row"><Eye />{t('practice.round.solutionIs', first)}</h2>
    {:else}
      <h2 class="row">
        <img src={pieceImage(exercise.side, 'king')} alt="" />{t('practice.round.toMove', {
          side: exercise.side,
        })}
      </h2>
      <p>
        {#if exercise.board.last}{t('practice.round.lastMove', exercise.board.last)}{/if}
        {taskText(exercise)}
      </p>
      {#if exercise.prepared?.way.text}<p class="muted">{exercise.prepared.way.text}</p>{/if}
      {#if exercise.puzzle?.outside}<p class="muted">{t('practice.puzzles.outside')}</p>{/if}
    {/if}

    {#if round.refusal}
      {const { text, detail } = $derived(refusalText(round.refusal))}
      <p class="wrong">{text} <span class="muted">{detail}</span></p>
    {:else if exercise.hint && !verdict}
      <p><b>{t('practice.round.hintGiven', { square: exercise.hint })}</b></p>
    {/if}
  </div>

  {#if round.checking}
    <p class="checking muted">{t('practice.round.checking')}</p>
  {:else if round.player && moves.length > 1 && (verdict !== 'right' || exercise.status !== 'open')}
    <MoveLine player={round.player} />
  {/if}

  <div class="words afterword" aria-live="polite">
    {#if exercise.status !== 'open'}<Afterword {round} {exercise} />{/if}
  </div>
</div>

<style>
  .feedback {
    display: grid;
    flex: 1 0 auto;
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
  .words {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .afterword:has(:global(*)) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .afterword:not(:has(:global(*))) {
    position: absolute;
  }
  img {
    width: 2rem;
    padding: 2px;
    border-radius: var(--radius-sm);
    background: var(--capture-tray);
  }
  .wrong {
    color: var(--danger);
  }
  .right {
    color: var(--accent);
  }
  .checking {
    /* Most answers come at once, and should not flicker. */
    animation: hold-back 300ms step-end;
  }
  @keyframes hold-back {
    from {
      visibility: hidden;
    }
  }

  @container screen (max-aspect-ratio: 1) {
    .feedback {
      flex: 1 0 auto;
      min-height: 0;
      padding: var(--space-3);
    }
    h2 {
      font-size: var(--text-lg);
    }
    img {
      width: 1.5rem;
    }
  }
</style>
