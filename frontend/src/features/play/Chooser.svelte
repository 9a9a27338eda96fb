<!-- @component Text that opens a native list. It shows `children` whatever is picked, until its parent changes them. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: string;
    options: Snippet;
    children: Snippet;
    onChoose: (value: string) => Promise<unknown>;
  }

  let { label, value, options, children, onChoose }: Props = $props();

  async function change({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    await onChoose(select.value);
    select.value = value;
    // What is typed next is a move.
    select.closest('main')?.focus();
  }

  // On a closed list these keys would choose at once, and so start a game.
  function keydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    if (event.altKey || !/^(Arrow|Page|Home|End)/.test(event.key)) return;
    event.preventDefault();
    event.currentTarget.showPicker?.();
  }

  function keypress(event: KeyboardEvent): void {
    if (event.key !== ' ' && event.key !== 'Enter') event.preventDefault();
  }
</script>

<span class="chooser">
  {@render children()}
  <ChevronDown />
  <select
    aria-label={label}
    title={label}
    {value}
    onchange={change}
    onkeydown={keydown}
    onkeypress={keypress}
  >
    {@render options()}
  </select>
</span>

<style>
  .chooser {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.125rem;
    min-width: 0;
    margin: 0 -0.25rem;
    padding: 0 0.125rem 0 0.25rem;
    /* The unseen list is as wide as its words. */
    overflow-x: clip;
    border-radius: var(--radius-sm);
    color: var(--text-3);
    font-size: var(--text-sm);
  }
  .chooser:hover {
    background: var(--surface-raised);
  }
  .chooser:has(:focus-visible) {
    outline: 2px solid var(--focus);
  }
  select {
    position: absolute;
    inset: -0.25rem 0;
    width: 100%;
    height: auto;
    opacity: 0;
    cursor: pointer;
    appearance: none;
  }
</style>
