<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { Point } from '../../board/geometry';
  import { pieceImage } from '../../board/images';
  import type { Color, Kind } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import type { Draft, Tool } from './draft.svelte';

  let { draft }: { draft: Draft } = $props();
  const { tool } = $derived(draft);
  const KINDS: Kind[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
  const SIDES: Color[] = ['white', 'black'];
  const tools: Tool[] = [...SIDES.flatMap((color) => KINDS.map((kind) => ({ color, kind }))), undefined];

  /** A press on a piece, and where it has been dragged once it has left its place. */
  let drag = $state.raw<{ piece: NonNullable<Tool>; at?: Point }>();

  type Press = PointerEvent & { currentTarget: HTMLElement };

  function pickUp(event: Press, piece: Tool): void {
    if (!piece || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { piece };
  }

  function carry({ clientX: x, clientY: y, currentTarget }: Press): void {
    if (drag && (drag.at || document.elementFromPoint(x, y) !== currentTarget))
      drag = { ...drag, at: { x, y } };
  }

  function drop({ clientX, clientY }: Press): void {
    const square = document
      .elementsFromPoint(clientX, clientY)
      .map((element) => element.getAttribute('data-square'))
      .find(Boolean);
    if (drag && square) void draft.drop({ ...drag.piece, square });
    drag = undefined;
  }

  // The panel would clip the piece on its way to the board.
  function aboveAll(image: HTMLElement): () => void {
    document.body.append(image);
    return () => image.remove();
  }
</script>

<div class="palette" role="radiogroup" aria-label={t('editor.pieces')}>
  {#each tools as choice, index (index)}
    {const name = $derived(
      choice ? t('editor.piece', { side: choice.color, kind: choice.kind }) : t('editor.eraser'),
    )}
    {const checked = $derived(choice?.color === tool?.color && choice?.kind === tool?.kind)}
    <label class={{ checked, eraser: !choice }} title={name}>
      <input
        type="radio"
        name="piece"
        aria-label={name}
        {checked}
        onchange={() => (draft.tool = choice)}
        onpointerdown={(event) => pickUp(event, choice)}
        onpointermove={carry}
        onpointerup={drop}
        onpointercancel={() => (drag = undefined)}
      />
      {#if choice}<img src={pieceImage(choice.color, choice.kind)} alt="" />{:else}<Eraser />{/if}
    </label>
  {/each}
</div>

{#if drag?.at}
  <img
    class="carried"
    src={pieceImage(drag.piece.color, drag.piece.kind)}
    alt=""
    style:left="{drag.at.x}px"
    style:top="{drag.at.y}px"
    {@attach aboveAll}
  />
{/if}

<style>
  .palette {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    padding: 0.1875rem;
    border-radius: var(--radius-md);
    background: var(--capture-tray);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius-sm);
    color: #1a2228;
    font-size: var(--text-lg);
  }
  .eraser {
    grid-area: 1 / 7 / 3;
  }
  .checked {
    background: var(--mark-selected);
    box-shadow: inset 0 0 0 2px var(--mark-selected-frame);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
    touch-action: none;
  }
  img {
    width: 100%;
    max-width: 3rem;
  }
  .carried {
    position: fixed;
    z-index: 10;
    max-width: 4rem;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
