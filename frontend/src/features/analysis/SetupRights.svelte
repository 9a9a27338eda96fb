<!-- @component What a position has besides its pieces: the turn, castling and en passant. -->
<script lang="ts">
  import type { SetupCheck } from '../../bridge/analysis';
  import type { Color } from '../../bridge/types';
  import { editorText } from '../../text/analysis';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Draft } from './draft.svelte';

  let { draft, check }: { draft: Draft; check: SetupCheck } = $props();
  const SIDES: Color[] = ['white', 'black'];
  const { setup } = $derived(check);

  function allow(rook: string, allowed: boolean): void {
    draft.change(({ castling }) => ({
      castling: allowed ? [...castling, rook] : castling.filter((square) => square !== rook),
    }));
  }
</script>

<Segmented
  label={editorText.turn}
  options={SIDES.map((value) => ({ value, label: editorText.toMove(value) }))}
  value={setup.turn}
  onChange={(turn) => draft.change(() => ({ turn }))}
/>
<fieldset>
  <legend class="muted">{editorText.castling}</legend>
  <div class="rights">
    {#each check.castling as { color, side, rook } (color + side)}
      <label class={['row', { muted: !rook }]}>
        <input
          type="checkbox"
          disabled={!rook}
          bind:checked={() => setup.castling.includes(rook), (allowed) => allow(rook, allowed)}
        />
        {editorText.right(color, side)}
      </label>
    {/each}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => setup.chess960, (chess960) => draft.change(() => ({ chess960 }))}
      />
      {editorText.chess960}
    </label>
  </div>
</fieldset>
{#if check.enPassant.length > 0}
  <label class="row">
    <span class="grow">{editorText.enPassant}</span>
    <select
      class="input"
      bind:value={() => setup.enPassant, (enPassant) => draft.change(() => ({ enPassant }))}
    >
      <option value="">{editorText.none}</option>
      {#each check.enPassant as square (square)}<option value={square}>{square}</option>{/each}
    </select>
  </label>
{/if}

<style>
  .rights {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  label {
    gap: 0.375rem;
    min-height: 1.75rem;
    font-size: var(--text-sm);
  }
  input {
    width: 1rem;
    height: 1rem;
  }
</style>
