<!-- @component A control with its label above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  let { label, class: extra, children }: { label: string; class?: ClassValue; children: Snippet } = $props();
</script>

<label class={extra}>
  <span class="muted">{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
    min-width: 0;
    color: var(--text);
  }
  label > :global(select) {
    text-overflow: ellipsis;
  }
</style>
