<script lang="ts">
  import { opposite } from '../../board/geometry';
  import { pieceImage } from '../../board/images';
  import { session } from '../../bridge/session.svelte';
  import type { Color } from '../../bridge/types';
  import { listOf, t, say } from '../../text/catalogue';
  import ClockFace from './ClockFace.svelte';
  import PlayerName from './PlayerName.svelte';
  import { view } from './view.svelte';

  interface Props {
    color: Color;
    turned?: boolean;
    /** Lays the card out as a column, without its picture. */
    narrow: boolean;
  }

  let { color, turned = false, narrow }: Props = $props();

  const { outcome, clock, board, you } = $derived(session.game);
  const player = $derived(view.shown[color]);
  const toMove = $derived(!outcome && board.turn === color);

  const status = $derived.by(() => {
    if (outcome && !outcome.winner) return t('play.card.drawn');
    if (outcome)
      return outcome.winner === color
        ? t('play.card.winner')
        : t('play.card.lost', { reason: outcome.reason });
    if (!toMove) return player.computer ? t('play.card.computer') : you ? '' : t('play.card.waiting');
    if (session.game.objection) return t('play.card.waiting');
    if (clock?.paused) return t('play.paused');
    return player.computer ? t('play.card.thinking') : t('play.card.yourMove');
  });
</script>

<div
  class={['card player', { 'to-move': toMove, turned, narrow }]}
  role="group"
  aria-label={say(player.name) === t(`chess.sides.${color}`)
    ? say(player.name)
    : t('play.card.player', { name: player.name, side: color })}
  data-card={color}
>
  <img class="avatar {color}" src={pieceImage(color, 'king')} alt="" />
  <div class="grow who">
    <div class="row name">
      <PlayerName {color} />
      {#if !clock}<span class="status">{status}</span>{/if}
    </div>
    {#if player.captured.length > 0 || player.lead > 0}
      <div class="row">
        {#if player.captured.length > 0}
          <span
            class="tray"
            role="img"
            aria-label={t('play.card.captured', {
              pieces: listOf(
                'items',
                player.captured.map((kind) => t('play.card.capturedPiece', { kind })),
              ),
            })}
            data-testid="captured"
          >
            {#each player.captured as kind, index (index)}
              <span class={{ stacked: kind === player.captured[index + 1] }}>
                <img src={pieceImage(opposite(color), kind)} alt="" />
              </span>
            {/each}
          </span>
        {/if}
        {#if player.lead > 0}<b data-testid="lead">{t('play.card.lead', { points: player.lead })}</b>{/if}
      </div>
    {/if}
  </div>
  {#if clock}
    <div class="timed">
      <ClockFace {clock} {color} />
      <span class="status">{status}</span>
    </div>
  {/if}
</div>

<style>
  .player {
    --name-size: var(--text-lg);
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--card-height);
    padding: 0 var(--space-3) 0 calc((var(--card-height) - var(--avatar)) / 2 - 0.125rem);
    border: 0.125rem solid transparent;
  }
  .to-move {
    border-color: var(--turn);
    box-shadow: 0 0 0 1px var(--turn-edge);
  }
  .turned {
    transform: rotate(180deg);
  }
  .avatar {
    flex: none;
    width: var(--avatar);
    height: var(--avatar);
    padding: 0.25rem;
    border-radius: var(--radius-md);
    background: var(--sq-light);
  }
  .avatar.white {
    background: var(--sq-dark);
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    line-height: 1.25rem;
  }
  .name {
    flex-wrap: wrap;
    row-gap: 0;
  }
  /* A long name is cut short before anything goes down a line. */
  .name > :global(b) {
    flex: 1 1 3.5rem;
    max-width: max-content;
  }
  .status {
    margin-left: auto;
    color: var(--text-3);
    font-size: var(--text-sm);
  }
  .to-move .status {
    color: var(--turn-text);
    font-weight: var(--weight-medium);
  }
  .timed {
    display: grid;
    flex: none;
    justify-items: end;
  }
  .timed .status {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  /* The pieces close up when the tray runs out of room. */
  .tray {
    display: flex;
    min-width: 0;
    height: 1.5rem;
    padding: 1px 0.4375rem 1px 0.125rem;
    border-radius: var(--radius-sm);
    background: var(--capture-tray);
  }
  .tray span {
    width: 1.1875rem;
    min-width: 0;
  }
  .tray .stacked {
    width: 0.5625rem;
  }
  .tray span:last-child {
    flex: none;
    width: 1.0625rem;
  }
  .tray img {
    display: block;
    width: 1.375rem;
  }

  .narrow {
    --name-size: var(--text-sm);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    min-height: 0;
    padding: 0.375rem;
  }
  .narrow .avatar {
    display: none;
  }

  .narrow .name .status {
    width: 100%;
  }
  .narrow .timed {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
</style>
