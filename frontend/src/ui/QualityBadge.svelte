<script lang="ts">
  import { t } from '../text/catalogue';
  import type { Quality } from './quality';

  let { quality }: { quality: Quality } = $props();
</script>

<span
  class="badge {quality}"
  role="img"
  aria-label={t(`chess.qualities.${quality}`)}
  title={t(`chess.qualities.${quality}`)}
>
  {t(`chess.glyphs.${quality}`)}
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
