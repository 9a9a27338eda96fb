<script lang="ts" module>
  import type { Color, Kind } from '../../bridge/types';

  /** The piece that a tap places. With none, a tap removes. */
  export type Tool = { color: Color; kind: Kind } | undefined;
</script>

<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { pieceImage } from '../../board/images';
  import { t } from '../../text/catalogue';

  let { tool = $bindable() }: { tool: Tool } = $props();
  const KINDS: Kind[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
  const SIDES: Color[] = ['white', 'black'];
  const tools: Tool[] = [...SIDES.flatMap((color) => KINDS.map((kind) => ({ color, kind }))), undefined];
</script>

<div class="palette" role="radiogroup" aria-label={t('editor.pieces')}>
  {#each tools as choice, index (index)}
    {const name = $derived(
      choice ? t('editor.piece', { side: choice.color, kind: choice.kind }) : t('editor.eraser'),
    )}
    {const checked = $derived(choice?.color === tool?.color && choice?.kind === tool?.kind)}
    <label class={{ checked, eraser: !choice }} title={name}>
      <input type="radio" name="piece" aria-label={name} {checked} onchange={() => (tool = choice)} />
      {#if choice}<img src={pieceImage(choice.color, choice.kind)} alt="" />{:else}<Eraser />{/if}
    </label>
  {/each}
</div>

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
  }
  img {
    width: 100%;
    max-width: 3rem;
  }
</style>
