<!-- @component A card of the overview, with its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, note, children }: { title: string; note?: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <div>
    <h2 {id}>{title}</h2>
    {#if note}<p class="muted">{note}</p>{/if}
  </div>
  {@render children()}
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
</style>
