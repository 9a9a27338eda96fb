<!-- @component The live game's board, with what is said and sounded as the game goes on. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import Board from '../../board/Board.svelte';
  import type { Badge, BoardMove, Mark } from '../../board/types';
  import { table } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import { playSound } from '../../shared/sounds';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays.svelte';
  import { move, setPaused, wantsPicker } from './actions';
  import { changeBetween } from './changes';
  import { view } from './view.svelte';

  let board: Board;

  const { game, settings } = $derived(session);
  const premoving = $derived(game.premoves.length > 0);
  const movable = $derived(
    view.earlier ? 'none' : game.canMove ? game.board.turn : (premoving && game.you) || 'none',
  );

  const marks = $derived.by((): Mark[] => {
    if (view.earlier) return [];
    if (game.premove)
      return [game.premove.from, game.premove.to].map((square) => ({ square, kind: 'premove' }));
    return game.advice?.square ? [{ square: game.advice.square, kind: 'hint' }] : [];
  });
  const badge = $derived.by((): Badge | undefined => {
    const [quality, square] = [game.objection?.mark, game.board.last?.to];
    return quality && square && !view.earlier && !view.reasonLine ? { quality, square } : undefined;
  });

  let previous = session.game;
  $effect(() => {
    const change = changeBetween(previous, game);
    previous = game;
    untrack(() => {
      change.spoken.forEach(announce);
      if (change.sound) playSound(change.sound);
    });
  });

  /** Plays a typed move, and answers whether its text has been dealt with. */
  export async function playTyped(text: string): Promise<boolean> {
    const refusal = await move({ text });
    if (!refusal) return true;
    if (wantsPicker(refusal)) board?.askPromotion(refusal.from, refusal.to);
    else if (refusal.to) board?.flash(refusal.to);
    return wantsPicker(refusal);
  }

  const tryMove = async (attempt: BoardMove): Promise<boolean> => !(await move(attempt));

  function touch(): boolean {
    const wasLooking = !!view.earlier;
    view.showPresent();
    if (game.premove) table.cancelPremove();
    return wasLooking;
  }

  // The Pause button has just gone, and the next Enter should resume.
  const takeFocus = (button: HTMLElement): void => button.focus({ preventScroll: true });

  function resume({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest('main')?.focus();
    setPaused(false);
  }
</script>

<div class="frame">
  <Board
    bind:this={board}
    position={(view.reasonLine ?? view.shown).board}
    coordinates={session.settings.coordinates}
    orientation={view.orientation}
    faceToFace={view.faceToFace}
    targets={premoving ? game.premoves : undefined}
    dots={game.you ? settings.dotsComputer : settings.dotsTogether}
    {movable}
    {marks}
    arrows={view.arrows}
    {badge}
    onMove={tryMove}
    onIllegal={tryMove}
    onTouch={touch}
  />
  {#if game.clock?.paused && !game.outcome && !view.earlier && !view.pausedForQuestion}
    <div class="paused" data-testid="paused">
      <div class="card">
        <h2>{t('play.paused')}</h2>
        <Button variant="primary" size="large" icon={Play} onclick={resume} {@attach takeFocus}>
          {t('play.resume')}
        </Button>
      </div>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
  }
  .paused {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: var(--radius-sm);
    background: var(--scrim);
  }
  .card {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-8) var(--space-6);
  }
</style>
