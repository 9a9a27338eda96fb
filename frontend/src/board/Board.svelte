<!-- @component A chess board as wide as its parent. It knows no rules: `position` lists the legal moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Color, Position, Target } from '../bridge/types';
  import { t } from '../text/catalogue';
  import { announce } from '../ui/overlays.svelte';
  import ArrowLayer from './ArrowLayer.svelte';
  import { penFor, toggleArrow } from './arrows';
  import BadgeLayer from './BadgeLayer.svelte';
  import BoardSquare from './BoardSquare.svelte';
  import { cornerOf, rowsOf, stepCursor } from './geometry';
  import { step, type InputEvent, type InputState } from './input';
  import PieceLayer from './PieceLayer.svelte';
  import { Pointer } from './pointer.svelte';
  import PromotionPicker from './PromotionPicker.svelte';
  import type { Arrow, Badge, BoardMove, Mark, Square } from './types';

  interface Props {
    position: Pick<Position, 'pieces'> & Partial<Position>;
    /** The side at the bottom. */
    orientation?: Color;
    /** Whose pieces may be picked up. By default the side to move, if there is an `onMove`. */
    movable?: Color | 'none';
    /** Where they may go, if not the position's legal moves. */
    targets?: readonly Target[];
    /** Whether the edges show letters and numbers. */
    coordinates: boolean;
    dots?: boolean;
    marks?: readonly Mark[];
    arrows?: readonly Arrow[];
    /** The colour of an arrow that is drawn with no key held. */
    pen?: Arrow['kind'];
    badge?: Badge;
    /** Turns the top side's pieces and promotion picker. */
    faceToFace?: boolean;
    /** Makes the board a mere picture with this description. */
    picture?: string;
    /** The piece waits on its new square until a returned promise settles. */
    onMove?: (move: BoardMove) => unknown;
    /** A try that is not among the targets. The square flashes, unless this answers true. */
    onIllegal?: (move: BoardMove) => unknown;
    /** Any press on the board. Answering true uses the press up. */
    onTouch?: () => unknown;
    /** Takes arrows drawn with the right button. Without it the board keeps them until the next press. */
    onDraw?: (arrow: Arrow) => void;
    /** For an editor: taps come here, and any piece may be dragged anywhere (`to` is "" off the board). With `onDraw`, a drag draws instead. */
    onSquare?: (square: Square) => void;
  }

  let {
    position,
    orientation = 'white',
    movable,
    targets,
    coordinates,
    dots = true,
    marks = [],
    arrows = [],
    pen = 'drawn',
    badge,
    faceToFace = false,
    picture,
    onMove,
    onIllegal,
    onTouch,
    onDraw,
    onSquare,
  }: Props = $props();

  const FLASH_MILLIS = 900;

  let grid: HTMLElement;
  let input = $state.raw<InputState>({});
  const pointer = new Pointer(() => ({ grid, orientation }));
  let landing = $state.raw<BoardMove>();
  let refused = $state<Square>();
  let sketches = $state.raw<Arrow[]>([]);
  let strokePen = $state<Arrow['kind']>('drawn');
  let cursor = $state<Square>();
  let flashTimer: ReturnType<typeof setTimeout>;
  let clickFollowsPointer = false;

  const fen = $derived(position.fen);
  const pieces = $derived(new Map(position.pieces.map((piece) => [piece.square, piece])));
  const side = $derived(movable ?? (onMove ? position.turn : 'none'));
  const allowed = $derived(targets ?? position.moves ?? []);
  const reachable = $derived(
    new Map(
      allowed.filter(({ from }) => dots && from === input.selected).map((target) => [target.to, target]),
    ),
  );
  const rows = $derived(rowsOf(orientation));
  const tabStop = $derived(cursor ?? (orientation === 'white' ? 'e2' : 'e7'));
  const { stroke, square: pointed } = $derived(pointer);
  const dragDraws = $derived(!!onSquare && !!onDraw);
  const isDrawing = $derived(stroke?.draws || (dragDraws && stroke?.moved));
  const held = $derived(stroke?.moved && !isDrawing && (onSquare || input.grip) ? stroke : undefined);
  const sketching = $derived<Arrow[]>(
    stroke && isDrawing && pointed ? [{ from: stroke.square, to: pointed, kind: strokePen }] : [],
  );
  const shownArrows = $derived([...arrows, ...sketches, ...sketching]);

  const canPickUp = (square: Square): boolean =>
    pieces.has(square) && !dragDraws && (!!onSquare || pieces.get(square)?.color === side);

  // A new position ends what was begun in the old one, except that a piece picked up while waiting stays in
  // hand, and a pawn that was sent to the last rank keeps its picker if it can still go there.
  let wasWaiting = false;
  $effect.pre(() => {
    void [fen, side];
    untrack(() => {
      const { selected, promoting } = input;
      const stays = selected
        ? canPickUp(selected)
        : allowed.some(({ from, to }) => from === promoting?.from && to === promoting.to);
      if (!(wasWaiting && stays)) input = {};
      wasWaiting = side !== position.turn;
      landing = refused = undefined;
      sketches = [];
    });
  });

  /** Flashes the red outline on a square. */
  export function flash(square: Square): void {
    refused = square;
    clearTimeout(flashTimer);
    flashTimer = setTimeout(() => (refused = undefined), FLASH_MILLIS);
  }

  /** Opens the promotion picker, as for a typed move that named no piece. */
  export function askPromotion(from: Square, to: Square): void {
    input = { promoting: { from, to } };
  }

  async function land(move: BoardMove): Promise<void> {
    landing = move;
    try {
      await onMove?.(move);
    } finally {
      if (landing === move) landing = undefined;
    }
  }

  async function dispatch(event: InputEvent): Promise<void> {
    const { state, move, illegal } = step(input, event, { canPickUp, targets: allowed });
    input = state;
    if (move) await land(move);
    if (illegal && (await onIllegal?.(illegal)) !== true) flash(illegal.to);
  }

  function pointerdown(event: PointerEvent): void {
    clickFollowsPointer = true;
    const begun = pointer.down(event);
    if (begun) strokePen = penFor(event, pen);
    if (!begun || begun.draws) return;
    // Only the keyboard puts the focus on the board, so that after a click the arrows still browse the game.
    grid.closest('main')?.focus({ preventScroll: true });
    sketches = [];
    if (onTouch?.() === true) pointer.stroke = undefined;
    else if (!onSquare) dispatch({ type: 'press', square: begun.square });
  }

  function pointerup(event: PointerEvent): void {
    const ended = pointer.up(event);
    if (!ended) return;
    const { from, to, draws } = ended;
    if (draws || (dragDraws && to !== from)) {
      if (to) draw({ from, to, kind: strokePen });
    } else if (!onSquare) dispatch({ type: 'release', square: to });
    else if (to === from) onSquare(from);
    else if (pieces.has(from)) onMove?.({ from, to: to ?? '' });
  }

  function pointercancel(): void {
    pointer.stroke = undefined;
    dispatch({ type: 'release' });
  }

  function draw(arrow: Arrow): void {
    if (onDraw) onDraw(arrow);
    else sketches = toggleArrow(sketches, arrow);
  }

  function tap(square: Square): void {
    if (onTouch?.() === true) return;
    if (onSquare) return onSquare(square);
    const before = input.selected;
    dispatch({ type: 'tap', square });
    const piece = pieces.get(square);
    if (piece && input.selected === square) announce(t('board.selected', piece));
    else if (before === square) announce(t('board.deselected'));
  }

  const squareOf = ({ target }: Event): Square | undefined => (target as HTMLElement).dataset.square;

  // A screen reader activates a cell with a click that no pointer came before.
  function click(event: MouseEvent): void {
    const square = squareOf(event);
    if (square && (!clickFollowsPointer || event.detail === 0)) tap(square);
    clickFollowsPointer = false;
  }

  function keydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = stepCursor(tabStop, event.key, orientation);
    if (next) grid.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') tap(tabStop);
    else if (event.key === 'Escape' && input.selected) dispatch({ type: 'cancel' });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const preventDefault = (event: Event): void => event.preventDefault();
  const gridAttributes = $derived(
    picture
      ? { role: 'img', 'aria-label': picture }
      : {
          role: 'grid',
          'aria-label': t('board.label'),
          onpointerdown: pointerdown,
          onpointermove: (event: PointerEvent) => pointer.move(event) && dispatch({ type: 'drag' }),
          onpointerup: pointerup,
          onpointercancel: pointercancel,
          onmousedown: preventDefault,
          oncontextmenu: preventDefault,
          onclick: click,
          onkeydown: keydown,
          onfocusin: (event: FocusEvent) => (cursor = squareOf(event)),
        },
  );
</script>

<div class={['board', { dragging: held }]} data-testid="board" data-orientation={orientation} data-fen={fen}>
  <div class="grid" bind:this={grid} {...gridAttributes}>
    {#each rows as row, y (row[0]?.charAt(1))}
      <div class="rank" role={picture ? undefined : 'row'}>
        {#each row as square, x (square)}
          {const target = $derived(reachable.get(square))}
          <BoardSquare
            {square}
            piece={pieces.get(square)}
            showsFile={coordinates && y === 7}
            showsRank={coordinates && x === 0}
            tabindex={picture ? undefined : square === tabStop ? 0 : -1}
            grabbable={canPickUp(square)}
            selected={square === input.selected}
            hovered={!!held && square === pointed}
            last={square === position.last?.from || square === position.last?.to}
            check={square === position.check}
            refused={square === refused}
            target={target && (target.capture ? 'capture' : 'move')}
            mark={marks.find((mark) => mark.square === square)?.kind}
          />
        {/each}
      </div>
    {/each}
  </div>
  <PieceLayer
    pieces={position.pieces}
    {orientation}
    {faceToFace}
    {held}
    landing={input.promoting ?? landing}
  />
  {#if shownArrows.length > 0}<ArrowLayer arrows={shownArrows} {orientation} />{/if}
  {#if badge}<BadgeLayer {badge} {orientation} />{/if}
  {#if input.promoting}
    {const color = $derived(pieces.get(input.promoting.from)?.color ?? orientation)}
    <PromotionPicker
      {color}
      corner={cornerOf(input.promoting.to, orientation)}
      turned={faceToFace && color !== orientation}
      onChoose={(promotion) => dispatch({ type: 'promote', promotion })}
      onCancel={() => dispatch({ type: 'cancel' })}
    />
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
    isolation: isolate;
  }
  .grid {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: repeat(8, 1fr);
    overflow: hidden;
    border-radius: var(--radius-sm);
    box-shadow: var(--shadow-board);
  }
  .grid[role='grid'] {
    touch-action: none;
  }
  .dragging .grid {
    cursor: grabbing;
  }
  .rank {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
  }
</style>
