<!-- @component What a position has besides its pieces: the turn, castling and en passant. -->
<script lang="ts">
  import type { SetupCheck } from '../../bridge/analysis';
  import type { Color } from '../../bridge/types';
  import { t } from '../../text/catalogue';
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
  label={t('editor.turn')}
  options={SIDES.map((value) => ({ value, label: t('editor.toMove', { side: value }) }))}
  value={setup.turn}
  onChange={(turn) => draft.change(() => ({ turn }))}
/>
<fieldset>
  <legend class="muted">{t('editor.castling')}</legend>
  <div class="rights">
    {#each check.castling as { color, side, rook } (color + side)}
      <label class={['row', { muted: !rook }]}>
        <input
          type="checkbox"
          disabled={!rook}
          bind:checked={() => setup.castling.includes(rook), (allowed) => allow(rook, allowed)}
        />
        {t('editor.right', { color, side })}
      </label>
    {/each}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => setup.chess960, (chess960) => draft.change(() => ({ chess960 }))}
      />
      {t('editor.chess960')}
    </label>
  </div>
</fieldset>
{#if check.enPassant.length > 0}
  <label class="row">
    <span class="grow">{t('editor.enPassant')}</span>
    <select
      class="input"
      bind:value={() => setup.enPassant, (enPassant) => draft.change(() => ({ enPassant }))}
    >
      <option value="">{t('editor.none')}</option>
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
