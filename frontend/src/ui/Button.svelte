<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'soft' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: Icon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
  }

  let {
    variant = 'plain',
    size = 'medium',
    icon: Glyph,
    label,
    children,
    class: extra,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={['button', variant, size, !children && 'square', extra]}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    /* Its words wrap only when a whole row is too short for them. */
    min-width: fit-content;
    min-height: var(--height);
    padding: 0 var(--space-4);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    font-weight: var(--weight-strong);
    line-height: 1.2;
  }
  .button:hover:enabled {
    background: var(--line);
  }
  .small {
    --height: 2rem;
    gap: 0.375rem;
    padding: 0 0.625rem;
    font-size: var(--text-sm);
  }
  .large {
    --height: var(--control-touch);
    padding: 0 var(--space-5);
    font-size: var(--text-lg);
  }
  .square {
    flex: none;
    width: var(--height);
    min-width: auto;
    padding: 0;
    font-size: var(--text-md);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:hover:enabled {
    background: var(--accent-hover);
  }
  .soft,
  .button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .ghost {
    background: none;
    color: var(--text-2);
    font-weight: var(--weight-medium);
  }
  .ghost:hover:enabled {
    background: var(--surface-raised);
    color: var(--text);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .soft:hover:enabled,
  .button[aria-pressed='true']:hover:enabled {
    background: var(--accent-soft);
    color: var(--accent);
    box-shadow: inset 0 0 0 1px currentColor;
  }
  .danger:hover:enabled {
    background: var(--danger-soft);
    box-shadow: inset 0 0 0 1px currentColor;
  }
</style>
