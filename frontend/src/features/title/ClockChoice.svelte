<!-- @component A preset or custom time control. `onChange` gets nothing while a custom time is wrong. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../text/catalogue';
  import { inMinutes, presetIndex, PRESETS, readCustom, type TimeControl } from './timeControls';

  interface Props {
    label: string;
    /** What a time of 0 is called. */
    none: string;
    testid: string;
    initial: TimeControl;
    onChange: (control?: TimeControl) => void;
  }

  let { label, none, testid, initial, onChange }: Props = $props();

  const id = $props.id();
  const first = untrack(() => ({ ...initial }));
  const preset = presetIndex(first);
  let choice = $state(first.clockSeconds === 0 ? 'off' : preset < 0 ? 'custom' : String(preset));
  const custom = $state({
    minutes: String(inMinutes(first.clockSeconds || 600)),
    increment: String(first.incrementSeconds),
  });

  const control = $derived(
    choice === 'custom'
      ? readCustom(custom.minutes, custom.increment)
      : (PRESETS[Number(choice)] ?? { clockSeconds: 0, incrementSeconds: 0 }),
  );

  $effect(() => {
    const chosen = typeof control === 'string' ? undefined : control;
    untrack(() => onChange(chosen));
  });
</script>

<label class="row flows">
  <span class="grow">{label}</span>
  <select class="input" bind:value={choice} data-testid={testid}>
    <option value="off">{none}</option>
    {#each PRESETS as { speed, clockSeconds, incrementSeconds }, index (index)}
      <option value={String(index)}>
        {t('home.options.preset', {
          minutes: inMinutes(clockSeconds),
          increment: incrementSeconds,
          speed,
        })}
      </option>
    {/each}
    <option value="custom">{t('home.options.custom')}</option>
  </select>
</label>
{#if choice === 'custom'}
  <div class="custom">
    {#each ['minutes', 'increment'] as const as name (name)}
      <label>
        <span class="muted">{t(`home.options.boxes.${name}.label`)}</span>
        <input
          class="input"
          inputmode={name === 'minutes' ? 'decimal' : 'numeric'}
          aria-invalid={control === name}
          aria-describedby={id}
          bind:value={custom[name]}
        />
      </label>
    {/each}
    <p {id} role="alert">
      {#if typeof control === 'string'}{t(`home.options.boxes.${control}.problem`)}{/if}
    </p>
  </div>
{/if}

<style>
  .grow {
    font-weight: var(--weight-medium);
  }
  .custom {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0 var(--space-3);
  }
  .custom label {
    display: grid;
    gap: 0.125rem;
  }
  p {
    grid-column: span 2;
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
