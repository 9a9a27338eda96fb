<script lang="ts">
  import type { Color } from '../bridge/types';
  import QualityBadge from '../ui/QualityBadge.svelte';
  import { cornerOf } from './geometry';
  import type { Badge } from './types';

  let { badge, orientation }: { badge: Badge; orientation: Color } = $props();
  const { x, y } = $derived(cornerOf(badge.square, orientation));
</script>

<span style:left="{Math.min(x + 0.94, 7.8) * 12.5}%" style:top="{Math.max(y + 0.06, 0.2) * 12.5}%">
  <QualityBadge quality={badge.quality} />
</span>

<style>
  span {
    --badge-size: max(18px, 4.2cqw);
    --badge-text: max(10px, 2.2cqw);
    --badge-radius: 50%;
    position: absolute;
    z-index: 4;
    display: flex;
    border: 2px solid #fff;
    border-radius: 50%;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
