<!-- @component Says why there is nothing here. Its children are the buttons that lead on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';
  import IconTile from './IconTile.svelte';

  let { icon, title, text, children }: { icon: Icon; title: string; text: string; children?: Snippet } =
    $props();
</script>

<div class="empty">
  <IconTile {icon} />
  <h2>{title}</h2>
  <p>{text}</p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-8) var(--space-4);
    text-align: center;
  }
  p {
    max-width: 26rem;
    color: var(--text-2);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
</style>
