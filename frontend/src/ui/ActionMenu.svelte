<!-- @component A button that opens a short list of commands. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { tick } from 'svelte';
  import Button from './Button.svelte';
  import type { Icon } from './icon';

  interface Props {
    label: string;
    /** Words on the button, beside its icon. */
    caption?: string;
    icon?: Icon;
    /** Those with `checked` are a choice of one. */
    actions: ({ label: string; run: () => unknown } & ({ icon: Icon } | { checked: boolean }))[];
  }

  let { label, caption, icon = Ellipsis, actions }: Props = $props();
  let root: HTMLElement;
  let open = $state(false);

  const items = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[role^=menuitem]')];

  function close(): void {
    open = false;
    root.querySelector('button')?.focus();
  }

  async function toggle(): Promise<void> {
    open = !open;
    await tick();
    root.querySelector('[role=menu]')?.scrollIntoView({ block: 'nearest' });
    items()[0]?.focus();
  }

  function choose(run: () => unknown): void {
    close();
    run();
  }

  function keydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') return close();
    const all = items();
    const at = all.findIndex((item) => item === event.target);
    const next = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    all.at(next)?.focus();
  }
</script>

<svelte:window onpointerdown={({ target }) => (open &&= target instanceof Node && root.contains(target))} />

{#snippet words()}<span class="caption truncate">{caption}</span>{/snippet}

<div class="anchor" bind:this={root}>
  <Button
    size="small"
    variant="ghost"
    {icon}
    {label}
    aria-haspopup="menu"
    aria-expanded={open}
    onclick={toggle}
    children={caption ? words : undefined}
  />
  {#if open}
    <div class="card menu" role="menu" aria-label={label} tabindex="-1" onkeydown={keydown}>
      {#each actions as action, index (index)}
        {const onclick = () => choose(action.run)}
        {#if 'icon' in action}
          <button class="row" role="menuitem" tabindex="-1" {onclick}><action.icon />{action.label}</button>
        {:else}
          <button class="row" role="menuitemradio" aria-checked={action.checked} tabindex="-1" {onclick}>
            <Check />{action.label}
          </button>
        {/if}
      {/each}
    </div>
  {/if}
</div>

<style>
  .anchor {
    position: relative;
    display: flex;
  }
  .caption {
    order: -1;
    max-width: 14rem;
  }
  .menu {
    position: absolute;
    top: calc(100% + var(--space-1));
    right: 0;
    z-index: 10;
    display: grid;
    width: max-content;
    max-width: 18rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    box-shadow: var(--shadow-board);
  }
  .row {
    gap: var(--space-3);
    min-height: 2.25rem;
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    outline-offset: -2px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  [aria-checked='false'] > :global(svg) {
    visibility: hidden;
  }
  .row:hover {
    background: var(--surface-raised);
  }
</style>
