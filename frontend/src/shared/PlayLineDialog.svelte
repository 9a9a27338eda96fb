<!-- @component Asks whom to play, and with which side, from the end of a line. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../bridge/session.svelte';
  import type { Color, Options, Way } from '../bridge/types';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import OpponentChoice from './OpponentChoice.svelte';
  import SideChoice from './SideChoice.svelte';
  import { playLine } from './startGame';

  let { way, side, onClose }: { way: Way; side: Color; onClose: () => void } = $props();
  let computer = $state<Options>({ ...session.snapshot.computerOptions, side: untrack(() => side) });

  function start(options: Options): void {
    void playLine(way, options);
    onClose();
  }
</script>

<Dialog title={t('play.opening.play')} {onClose}>
  <div class="choices">
    <p class="moves">{way.text}</p>
    <p class="muted">{t('play.opening.about')}</p>
    <OpponentChoice bind:options={computer} />
    <SideChoice bind:side={computer.side} />
  </div>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button onclick={() => start(session.snapshot.togetherOptions)}>{t('home.together')}</Button>
    <Button variant="primary" autofocus onclick={() => start(computer)}>{t('home.start')}</Button>
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    color: var(--text);
  }
  .moves {
    display: -webkit-box;
    overflow: hidden;
    font-weight: var(--weight-medium);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
