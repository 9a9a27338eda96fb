<!-- @component The overview's way into a page of its own. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Icon } from '../../ui/icon';
  import IconTile from '../../ui/IconTile.svelte';
  import { subpage, type SubpageName } from './subpage.svelte';

  let { name, icon, title, note }: { name: SubpageName; icon: Icon; title: string; note: string } = $props();
</script>

<button
  type="button"
  class="card row"
  data-testid="open-{name}"
  onclick={() => (subpage.name = name)}
  {@attach subpage.takeFocusBack(name)}
>
  <IconTile {icon} />
  <span class="grow"><b>{title}</b> <span class="muted">{note}</span></span>
  <ChevronRight />
</button>

<style>
  button {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
  b {
    display: block;
    font-size: var(--text-lg);
  }
</style>
