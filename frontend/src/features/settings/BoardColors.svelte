<script lang="ts">
  import { settingsText } from '../../text/settings';

  let { value, onChange }: { value: string; onChange: (palette: string) => void } = $props();

  const chosen = $derived(value in settingsText.palettes ? value : 'slate');
</script>

<fieldset>
  <legend>{settingsText.boardColors}</legend>
  <div>
    {#each Object.entries(settingsText.palettes) as [palette, name] (palette)}
      <label class={{ chosen: palette === chosen }}>
        <input
          type="radio"
          name="palette"
          data-board={palette}
          checked={palette === chosen}
          onchange={() => onChange(palette)}
        />
        {name}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    font-weight: var(--weight-medium);
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
  label {
    display: grid;
    justify-items: center;
    gap: 0.375rem;
    color: var(--text-2);
    font-size: var(--text-xs);
    cursor: pointer;
  }
  .chosen {
    color: var(--accent);
    font-weight: var(--weight-strong);
  }
  input {
    width: 3.25rem;
    height: 3.25rem;
    border-radius: var(--radius-md);
    outline-offset: 5px;
    background: repeating-conic-gradient(var(--sq-dark) 0 25%, var(--sq-light) 0 50%);
    box-shadow: var(--shadow-card);
    cursor: pointer;
    appearance: none;
  }
  input:checked {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--accent);
  }
</style>
