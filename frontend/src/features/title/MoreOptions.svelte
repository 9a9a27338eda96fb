<!-- @component The clock and Chess960, folded away. `valid` is false while a custom time is wrong. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Options } from '../../bridge/types';
  import { optionsText } from '../../text/title';
  import Toggle from '../../ui/Toggle.svelte';
  import { presetIndex, PRESETS, readCustom } from './timeControls';

  let { options = $bindable(), valid = $bindable() }: { options: Options; valid: boolean } = $props();

  const id = $props.id();
  const preset = presetIndex(options);
  let open = $state(false);
  let choice = $state(options.clockSeconds === 0 ? 'off' : preset < 0 ? 'custom' : String(preset));
  const custom = $state({
    minutes: String(Number(((options.clockSeconds || 600) / 60).toFixed(2))),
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
    <span class="grow">{optionsText.more}</span>
    <span class="muted">{optionsText.summary(options)}</span>
  </summary>
  <div class="options">
    <label class="row">
      <span class="grow">{optionsText.clock}</span>
      <select class="input" bind:value={choice} data-testid="clock-choice">
        <option value="off">{optionsText.off}</option>
        {#each PRESETS as { speed, clockSeconds, incrementSeconds }, index (index)}
          <option value={String(index)}>
            {optionsText.timeControl(clockSeconds, incrementSeconds)}
            {optionsText.speeds[speed]}
          </option>
        {/each}
        <option value="custom">{optionsText.custom}</option>
      </select>
    </label>
    {#if choice === 'custom'}
      <div class="custom">
        {#each ['minutes', 'increment'] as const as name (name)}
          <label>
            <span class="muted">{optionsText.boxes[name].label}</span>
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
          {#if typeof control === 'string'}{optionsText.boxes[control].problem}{/if}
        </p>
      </div>
    {/if}
    <Toggle label={optionsText.chess960} hint={optionsText.chess960Hint} bind:checked={options.chess960} />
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
