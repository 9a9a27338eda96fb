<!-- @component A screen with a heading. It scrolls, unless `fill` gives its children exactly the room that is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** The widest that the content gets. */
    width?: string;
    fill?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, width = '64rem', fill = false, actions, children }: Props = $props();
</script>

<div class="page">
  <div class={['column', { fill }]} style:max-width={width}>
    <header>
      <h1>{title}</h1>
      {#if subtitle}<p>{subtitle}</p>{/if}
      {#if actions}<div class="actions row">{@render actions()}</div>{/if}
    </header>
    {@render children()}
  </div>
</div>

<style>
  .page {
    position: relative;
    height: 100%;
    padding: 0 clamp(var(--space-3), 3vw, var(--space-8));
    overflow-y: auto;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 100%;
    margin: 0 auto;
    padding: clamp(var(--space-3), min(4vh, 3vw), 2.75rem) 0;
  }
  .fill {
    height: 100%;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--space-2) 0.875rem;
  }
  p {
    color: var(--text-3);
    font-size: var(--text-lg);
  }
  .actions {
    flex-wrap: wrap;
    align-self: center;
    margin-left: auto;
  }
  /* Where all three do not fit on a line, the subtitle is the one to go down. */
  @container screen (max-width: 32rem) {
    p:has(+ .actions) {
      order: 1;
      width: 100%;
      margin-top: calc(-1 * var(--space-2));
    }
  }
</style>
