<!-- @component The clock and Chess960, folded away. `valid` is false while a custom time is wrong. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Options } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import Toggle from '../../ui/Toggle.svelte';
  import { presetIndex, PRESETS, readCustom } from './timeControls';

  let { options = $bindable(), valid = $bindable() }: { options: Options; valid: boolean } = $props();

  const inMinutes = (seconds: number): number => Number((seconds / 60).toFixed(2));

  const id = $props.id();
  const preset = presetIndex(options);
  let open = $state(false);
  let choice = $state(options.clockSeconds === 0 ? 'off' : preset < 0 ? 'custom' : String(preset));
  const custom = $state({
    minutes: String(inMinutes(options.clockSeconds || 600)),
    increment: String(options.incrementSeconds),
  });

  const control = $derived(
    choice === 'custom'
      ? readCustom(custom.minutes, custom.increment)
      : (PRESETS[Number(choice)] ?? { clockSeconds: 0, incrementSeconds: 0 }),
  );

  $effect(() => {
    valid = typeof control !== 'string';
    if (typeof control === 'string') open = true;
    else [options.clockSeconds, options.incrementSeconds] = [control.clockSeconds, control.incrementSeconds];
  });
</script>

<details bind:open>
  <summary class="row">
    <ChevronRight />
    <span class="grow">{t('home.options.more')}</span>
    <span class="muted">
      {t('home.options.summary', {
        minutes: inMinutes(options.clockSeconds),
        increment: options.incrementSeconds,
        chess960: options.chess960,
      })}
    </span>
  </summary>
  <div class="options">
    <label class="row">
      <span class="grow">{t('home.options.clock')}</span>
      <select class="input" bind:value={choice} data-testid="clock-choice">
        <option value="off">{t('home.options.off')}</option>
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
    <Toggle
      label={t('home.options.chess960')}
      hint={t('home.options.chess960Hint')}
      bind:checked={options.chess960}
    />
  </div>
</details>

<style>
  summary {
    gap: 0.375rem;
    min-height: 1.75rem;
    border-radius: var(--radius-sm);
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary .muted {
    font-weight: var(--weight-regular);
  }
  [open] summary :global(svg) {
    transform: rotate(90deg);
  }
  .options {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-2);
  }
  .options .grow {
    font-weight: var(--weight-medium);
  }
  .custom {
    display: grid;
    grid-template-columns: 1fr 1fr;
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
