<!-- @component A choice of one among a few, built on native radio buttons. -->
<script lang="ts" generics="T extends string | number">
  import type { Icon } from './icon';

  interface Props {
    label: string;
    options: readonly { value: T; label: string; icon?: Icon; image?: string }[];
    value: T | undefined;
    onChange?: (value: T) => void;
  }

  let { label, options, value = $bindable(), onChange }: Props = $props();
  const name = $props.id();

  function choose(chosen: T): void {
    value = chosen;
    onChange?.(chosen);
  }
</script>

<div class="segmented" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value }}>
      <input
        type="radio"
        {name}
        value={option.value}
        checked={option.value === value}
        onchange={() => choose(option.value)}
      />
      {#if option.image}<img src={option.image} alt="" />{/if}
      {#if option.icon}<option.icon />{/if}
      {option.label}
    </label>
  {/each}
</div>

<style>
  .segmented {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 0.1875rem;
    border-radius: 0.625rem;
    background: var(--surface-raised);
  }
  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.375rem;
    min-width: fit-content;
    min-height: 2.375rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-md);
    color: var(--text-2);
    font-weight: var(--weight-medium);
  }
  label:hover {
    color: var(--text);
  }
  label.chosen {
    background: var(--surface);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--accent);
    font-weight: var(--weight-strong);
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
    width: 1.625rem;
    padding: 1px;
    border-radius: var(--radius-sm);
    background: var(--capture-tray);
    pointer-events: none;
  }
</style>
