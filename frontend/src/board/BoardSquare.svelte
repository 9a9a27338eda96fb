<!-- @component One cell of the board's grid with its marks. Every mark has a shape as well as a colour. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Piece } from '../bridge/types';
  import { listOf, t } from '../text/catalogue';
  import { isDark } from './geometry';
  import type { Mark, Square } from './types';

  interface Props {
    square: Square;
    piece?: Piece;
    showsFile: boolean;
    showsRank: boolean;
    /** Undefined on a board that is only a picture. */
    tabindex?: number;
    grabbable: boolean;
    selected: boolean;
    hovered: boolean;
    last: boolean;
    check: boolean;
    refused: boolean;
    target?: 'move' | 'capture';
    mark?: Mark['kind'];
  }

  let {
    square,
    piece,
    showsFile,
    showsRank,
    tabindex,
    grabbable,
    selected,
    hovered,
    last,
    check,
    refused,
    target,
    mark,
  }: Props = $props();

  const label = $derived.by(() => {
    const states = [check && 'check', target, mark, last && 'last'] as const;
    const content = t('board.square', { square, color: piece?.color, kind: piece?.kind });
    return listOf('items', [content, ...states.map((state) => state && t(`board.states.${state}`))]);
  });
  const semantics = $derived(
    tabindex === undefined
      ? {}
      : { role: 'gridcell', tabindex, 'aria-label': label, 'aria-selected': selected },
  );
</script>

<div
  class={[
    'square',
    { dark: isDark(square), grabbable, selected, hovered, last, check, refused },
    target,
    mark,
  ]}
  data-square={square}
  {...semantics}
>
  {#if last && !selected}<span class="fold"></span>{/if}
  {#if check}<span class="glow"></span>{/if}
  {#if mark}<span class="frame"></span>{/if}
  {#if target}<span class="target"></span>{/if}
  {#if showsRank}<span class="coordinate rank" aria-hidden="true" data-sign={square.charAt(1)}></span>{/if}
  {#if showsFile}<span class="coordinate file" aria-hidden="true" data-sign={square.charAt(0)}></span>{/if}
  {#if refused}<span class="refusal"><X strokeWidth={4} /></span>{/if}
</div>

<style>
  .square {
    --edge: max(2px, 0.42cqw);
    position: relative;
    outline: none;
    background: var(--sq-light);
    color: var(--coord-on-light);
  }
  .dark {
    background: var(--sq-dark);
    color: var(--coord-on-dark);
  }
  .last {
    background: var(--mark-last-light);
    color: var(--coord-on-dark);
  }
  .last.dark {
    background: var(--mark-last-dark);
  }
  .square.square.selected {
    background: var(--mark-selected);
    box-shadow: inset 0 0 0 var(--edge) var(--mark-selected-frame);
    color: var(--coord-on-dark);
  }
  .hovered {
    box-shadow: inset 0 0 0 var(--edge) var(--mark-target);
  }
  .grabbable {
    cursor: grab;
  }
  .move,
  .capture {
    cursor: pointer;
  }

  span {
    position: absolute;
    pointer-events: none;
  }
  .fold,
  .glow,
  .frame,
  .target,
  .refusal {
    inset: 0;
  }
  .fold {
    background: var(--mark-last-corner);
    clip-path: polygon(86% 0, 100% 0, 100% 14%);
  }
  .glow {
    background: var(--mark-check);
  }
  .move .target {
    inset: 37.5%;
    border-radius: 50%;
    background: var(--mark-target);
  }
  .capture .target {
    inset: 1%;
    border: 0.875cqw solid var(--mark-target);
    border-radius: 50%;
  }
  .hint .frame {
    border: calc(var(--edge) * 1.6) solid var(--mark-arrow-best);
    border-radius: 18%;
    background: rgba(120, 190, 245, 0.55);
  }
  .premove .frame {
    border: var(--edge) dashed var(--mark-premove);
    background: rgba(160, 130, 230, 0.4);
  }

  .coordinate {
    font: var(--weight-strong) clamp(9px, 1.6cqw, var(--text-xs)) / 1 var(--font);
  }
  .coordinate::before {
    content: attr(data-sign);
  }
  .rank {
    top: 5%;
    left: 4.5%;
  }
  .file {
    right: 3.5%;
    bottom: 3.5%;
  }

  .refusal {
    z-index: 4;
    border: max(3px, var(--edge)) solid var(--mark-refused);
    box-shadow: inset 0 0 0 1.5px var(--mark-refused-keyline);
    font-size: max(11px, 2cqw);
  }
  .refusal :global(svg) {
    position: absolute;
    top: 0;
    right: 0;
    padding: 1px 0 2px 2px;
    border-bottom-left-radius: 4px;
    background: var(--mark-refused);
    color: var(--mark-refused-keyline);
  }

  /* Two tones, so that the cursor shows on every square and mark. */
  .square:focus-visible::after {
    content: '';
    position: absolute;
    inset: var(--edge);
    z-index: 4;
    border: max(3px, var(--edge)) solid #10202b;
    border-radius: 12%;
    box-shadow:
      0 0 0 2px #fff,
      inset 0 0 0 2px #fff;
  }
</style>
