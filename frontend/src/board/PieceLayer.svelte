<script lang="ts">
  import type { Color, Piece } from '../bridge/types';
  import { cornerOf, type Point } from './geometry';
  import { pieceImage } from './images';
  import { track, type TrackedPiece } from './motion';
  import type { BoardMove, Square } from './types';

  interface Props {
    pieces: readonly Piece[];
    orientation: Color;
    faceToFace: boolean;
    /** The piece in the hand, and where the pointer is. */
    held?: { square: Square; at: Point };
    /** A move that is drawn as made while it awaits its promotion or its answer. */
    landing?: BoardMove;
  }

  let { pieces, orientation, faceToFace, held, landing }: Props = $props();

  let previous: TrackedPiece[] = [];
  const tracked = $derived.by(() => (previous = track(previous, pieces)));

  function transform({ square, color }: Piece): string {
    const { x, y } =
      held?.square === square
        ? { x: held.at.x - 0.5, y: held.at.y - 0.5 }
        : cornerOf(landing?.from === square ? landing.to : square, orientation);
    return `translate(${x * 100}%, ${y * 100}%) rotate(${faceToFace && color !== orientation ? 180 : 0}deg)`;
  }
</script>

<!-- Turning the board redraws the pieces, which would otherwise all slide through its centre. -->
{#key orientation}
  {#each tracked as piece (piece.id)}
    <img
      src={pieceImage(piece.color, piece.kind)}
      alt=""
      class={{ held: held?.square === piece.square, landing: landing?.from === piece.square }}
      style:transform={transform(piece)}
      data-piece="{piece.color} {piece.kind}"
      data-on={piece.square}
    />
  {/each}
{/key}

<style>
  img {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    width: 12.5%;
    height: 12.5%;
    pointer-events: none;
    transition: transform var(--slide);
  }
  .landing {
    z-index: 2;
  }
  .held {
    z-index: 5;
    transition: none;
  }
</style>
