<script lang="ts">
  import type { Quality } from '../board/types';
  import { qualityGlyphs, qualityNames } from '../text/chess';

  let { quality }: { quality: Quality } = $props();
</script>

<span class="badge {quality}" role="img" aria-label={qualityNames[quality]} title={qualityNames[quality]}>
  {qualityGlyphs[quality]}
</span>

<style>
  .badge {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--badge-size, 1.375rem);
    height: var(--badge-size, 1.0625rem);
    border-radius: var(--badge-radius, 0.3125rem);
    color: var(--on-badge);
    font: 700 var(--badge-text, var(--text-xs)) / 1 var(--font);
  }
  .inaccuracy {
    background: var(--badge-inaccuracy);
  }
  .mistake {
    background: var(--badge-mistake);
  }
  .blunder {
    background: var(--badge-blunder);
    color: var(--on-badge-blunder);
  }
</style>
