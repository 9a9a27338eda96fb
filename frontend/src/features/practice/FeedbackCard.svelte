<!-- @component The task, or the answer to the last try with its moves. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Eye from '@lucide/svelte/icons/eye';
  import { onMount, type Snippet } from 'svelte';
  import { pieceImage } from '../../board/images';
  import MoveLine from '../../shared/MoveLine.svelte';
  import { t } from '../../text/catalogue';
  import { refusalText } from '../../text/refusals';
  import { announce } from '../../ui/overlays.svelte';
  import type { Solver } from './solver.svelte';

  interface Props {
    solver: Solver;
    title: string;
    /** The verdict that the title gives, if any. */
    tone?: 'right' | 'wrong' | 'solution';
    /** Replaces the words for the hint. */
    hint?: string;
    children: Snippet;
    /** What is said once the exercise is over. */
    afterword?: Snippet;
  }

  const ICONS = { right: CircleCheck, wrong: CircleX, solution: Eye };

  let { solver, title, tone, hint, children, afterword }: Props = $props();

  const { exercise, isOpen, player } = $derived(solver);
  const verdict = $derived(solver.feedback?.verdict);
  const Glyph = $derived(tone && ICONS[tone]);
  let words: HTMLElement;

  // A live region is read only when it changes, which would leave the first task unsaid.
  onMount(() => words.innerText.split(/\n+/).forEach(announce));
</script>

<div class="feedback card" data-testid="feedback">
  <div class="words" bind:this={words} aria-live="polite">
    <h2 class={['row', tone]}>
      {#if Glyph}<Glyph />{:else}<img src={pieceImage(exercise.side, 'king')} alt="" />{/if}{title}
    </h2>
    {@render children()}

    {#if solver.refusal}
      {const { text, detail } = $derived(refusalText(solver.refusal))}
      <p class="wrong">{text} <span class="muted">{detail}</span></p>
    {:else if exercise.hint && !verdict}
      <p><b>{hint ?? t('practice.round.hintGiven', { square: exercise.hint })}</b></p>
    {/if}
  </div>

  {#if solver.checking}
    <p class="checking muted">{t('practice.round.checking')}</p>
  {:else if player && player.moves.length > 1 && (verdict !== 'right' || !isOpen)}
    <MoveLine {player} />
  {/if}

  <div class="words afterword" aria-live="polite">
    {#if !isOpen}{@render afterword?.()}{/if}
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
