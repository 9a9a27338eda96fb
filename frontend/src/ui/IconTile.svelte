<script lang="ts">
  import type { Icon } from './icon';

  let { icon: Glyph }: { icon: Icon } = $props();
</script>

<span class="tile"><Glyph strokeWidth={1.75} /></span>

<style>
  .tile {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 0.625rem;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 1.125rem;
  }
</style>
