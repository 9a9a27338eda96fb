<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onChange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onChange }: Props = $props();
  const id = $props.id();
</script>

<label class="toggle">
  <span class="grow">
    <span id="{id}-label" class="name">{label}</span>
    {#if hint}<span id="{id}-hint" class="muted">{hint}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={hint && `${id}-hint`}
    bind:checked
    onchange={(event) => onChange?.(event.currentTarget.checked)}
  />
</label>

<style>
  .toggle {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 2.25rem;
    cursor: pointer;
  }
  .grow {
    display: grid;
  }
  .name {
    font-weight: var(--weight-medium);
  }
  input {
    --knob: var(--line-control);
    flex: none;
    width: 2.5rem;
    height: 1.5rem;
    border: 1.5px solid var(--line-control);
    border-radius: var(--radius-full);
    background: radial-gradient(circle closest-side, var(--knob) 68%, transparent 76%) left / 1.375rem 100%
      no-repeat var(--surface-sunken);
    cursor: pointer;
    appearance: none;
    transition: background-position var(--slide);
  }
  input:checked {
    --knob: var(--on-accent);
    border-color: var(--accent);
    background-color: var(--accent);
    background-position: right;
  }
</style>
