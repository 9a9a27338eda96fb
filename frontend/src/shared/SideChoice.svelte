<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { pieceImage } from '../board/images';
  import type { Options } from '../bridge/types';
  import { t } from '../text/catalogue';
  import Segmented from '../ui/Segmented.svelte';

  const sides = $derived([
    { value: 'white', label: t('play.opponent.sides.white'), image: pieceImage('white', 'king') },
    { value: 'black', label: t('play.opponent.sides.black'), image: pieceImage('black', 'king') },
    { value: 'random', label: t('play.opponent.sides.random'), icon: Dices },
  ] as const);

  let { side = $bindable() }: { side: Options['side'] } = $props();
</script>

<div>
  <b>{t('home.side')}</b>
  <Segmented label={t('home.side')} options={sides} bind:value={side} />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
