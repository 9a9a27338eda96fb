<!-- @component Asks whom to play, and with which side, from the end of a line. -->
<script lang="ts">
  import type { Color, Way } from '../bridge/types';
  import { t, written } from '../text/catalogue';
  import StartDialog from './StartDialog.svelte';
  import { playLine } from './startGame';

  let { way, side, onClose }: { way: Way; side: Color; onClose: () => void } = $props();
</script>

<StartDialog title={t('play.opening.play')} {side} onStart={(options) => playLine(way, options)} {onClose}>
  <p class="moves">{written(way.text)}</p>
  <p class="muted">{t('play.opening.about')}</p>
</StartDialog>

<style>
  .moves {
    display: -webkit-box;
    overflow: hidden;
    font-weight: var(--weight-medium);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
