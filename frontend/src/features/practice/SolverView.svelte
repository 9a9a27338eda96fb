<!-- @component A position to solve: the board, the cards beside it, and the move box with its buttons. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { onMenu } from '../../app/menu';
  import Board from '../../board/Board.svelte';
  import BoardLayout from '../../board/BoardLayout.svelte';
  import type { Arrow, BoardMove, Mark } from '../../board/types';
  import { session } from '../../bridge/session.svelte';
  import { copyFEN } from '../../shared/copy';
  import MoveBox from '../../shared/MoveBox.svelte';
  import { hasShortcutKey, isDialogOpen, isTextField } from '../../ui/keys';
  import type { Solver } from './solver.svelte';

  interface Props {
    solver: Solver;
    /** Tells one exercise's buttons from the next one's. */
    subject: number;
    /** More to draw on the board. */
    drawn?: Arrow[];
    /** Names the squares and shows where a piece may go, whatever the settings say. */
    teaching?: boolean;
    children: Snippet;
    /** The buttons. Each that replaces itself wraps its work in the argument. */
    actions: Snippet<[typeof keepingFocus]>;
  }

  let { solver, subject, drawn = [], teaching = false, children, actions }: Props = $props();

  let chessboard = $state<Board>();
  let moveBox = $state<MoveBox>();
  let buttons = $state<HTMLElement>();

  const { exercise, isOpen, isRefuted } = $derived(solver);
  const marks: Mark[] = $derived(
    exercise.hint && solver.awaitsMove ? [{ square: exercise.hint, kind: 'hint' }] : [],
  );
  const explained: Arrow[] = $derived.by(() => {
    if (solver.arrows.length > 0) return solver.arrows;
    const refutation =
      isRefuted && solver.player?.index === 0 ? solver.feedback?.line[1]?.board.last : undefined;
    return refutation ? [{ from: refutation.from, to: refutation.to, kind: 'threat' }] : [];
  });

  onMount(() => {
    const shown = solver;
    const stopListening = onMenu({
      flip: () => (solver.flipped = !solver.flipped),
      'copy-fen': () => copyFEN(solver.position.fen),
      undo: () => isRefuted && solver.retry(),
    });
    return () => {
      stopListening();
      shown.leave();
    };
  });

  async function move(input: BoardMove): Promise<boolean> {
    return !(await keepingFocus(solver.answer(input)));
  }

  async function type(text: string): Promise<boolean> {
    solver.retry();
    const refusal = await keepingFocus(solver.answer({ text }));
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
    if (document.activeElement === document.body) buttons?.querySelector('button')?.focus();
    return result;
  }
</script>

<svelte:window onkeydown={catchTyping} />

<BoardLayout pinned share={49}>
  {#snippet board()}
    <Board
      bind:this={chessboard}
      position={solver.position}
      coordinates={teaching || session.settings.coordinates}
      orientation={(exercise.side === 'white') === solver.flipped ? 'black' : 'white'}
      movable={solver.awaitsMove ? exercise.side : 'none'}
      dots={teaching || session.settings.dotsComputer}
      {marks}
      arrows={[...explained, ...drawn]}
      onMove={move}
      onIllegal={move}
      onTouch={() => isRefuted && solver.retry()}
    />
  {/snippet}

  {@render children()}

  <div class="controls card">
    {#if isOpen}<MoveBox bind:this={moveBox} onSubmit={type} />{/if}
    <div class="actions" data-subject={subject} bind:this={buttons}>{@render actions(keepingFocus)}</div>
  </div>
</BoardLayout>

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
    flex-wrap: wrap;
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
