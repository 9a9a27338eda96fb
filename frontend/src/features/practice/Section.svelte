<!-- @component A card of the overview, with its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    testid?: string;
    children?: Snippet;
    /** The buttons at its foot. */
    actions?: Snippet;
  }

  let { title, note, testid, children, actions }: Props = $props();
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id} data-testid={testid}>
  <div>
    <h2 {id}>{title}</h2>
    {#if note}<p class="muted">{note}</p>{/if}
  </div>
  {@render children?.()}
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-4) var(--space-5) var(--space-5);
  }
  h2 {
    font-size: var(--text-lg);
  }
  .actions {
    flex-wrap: wrap;
    margin-top: auto;
  }
</style>
