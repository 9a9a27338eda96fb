<!-- @component A checkbox that fills its cell, so that a near miss does not open the game. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { label, ...input }: HTMLInputAttributes & { label: string } = $props();
</script>

<span class="tick">
  <input type="checkbox" aria-label={label} {...input} />
  <span class={['box', { on: input.checked || input.indeterminate }]}>
    {#if input.indeterminate}<Minus strokeWidth={3.5} />{:else if input.checked}<Check
        strokeWidth={3.5}
      />{/if}
  </span>
</span>

<style>
  .tick {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: pointer;
    appearance: none;
  }
  .box {
    display: grid;
    place-items: center;
    width: 1.125rem;
    height: 1.125rem;
    border-radius: 0.3125rem;
    border: 1px solid var(--line-control);
    color: var(--on-accent);
    font-size: 0.625rem;
  }
  .on {
    background: var(--accent);
    border-color: var(--accent);
  }
  input:focus-visible + .box {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
</style>
