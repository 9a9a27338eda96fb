<script lang="ts">
  import { t } from '../../text/catalogue';

  let { value, onChange }: { value: string; onChange: (palette: string) => void } = $props();

  const PALETTES = ['slate', 'walnut', 'sea', 'heather', 'stone'] as const;
  const chosen = $derived(PALETTES.find((palette) => palette === value) ?? 'slate');
</script>

<fieldset>
  <legend>{t('settings.boardColors')}</legend>
  <div>
    {#each PALETTES as palette (palette)}
      <label class={{ chosen: palette === chosen }}>
        <input
          type="radio"
          name="palette"
          data-board={palette}
          checked={palette === chosen}
          onchange={() => onChange(palette)}
        />
        {t(`settings.palettes.${palette}`)}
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
    flex-wrap: wrap;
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
