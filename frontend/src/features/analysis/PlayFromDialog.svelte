<!-- @component Asks whom to play from a position. -->
<script lang="ts">
  import { session } from '../../bridge/session.svelte';
  import type { Options, Position } from '../../bridge/types';
  import OpponentChoice from '../../shared/OpponentChoice.svelte';
  import { playFrom } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { position, onClose }: { position: Pick<Position, 'fen' | 'turn'>; onClose: () => void } = $props();
  let computer = $state({ ...session.snapshot.computerOptions });

  function start(options: Options): void {
    // A position is for trying out, so the last game's clock would be a surprise.
    void playFrom(position.fen, { ...options, clockSeconds: 0, incrementSeconds: 0 });
    onClose();
  }
</script>

<Dialog title={t('analysis.playFromHere')} {onClose}>
  <p>{t('analysis.youPlay', { side: position.turn })}</p>
  <div class="opponents"><OpponentChoice bind:options={computer} /></div>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button onclick={() => start(session.snapshot.togetherOptions)}>{t('home.together')}</Button>
    <Button variant="primary" autofocus onclick={() => start(computer)}>{t('home.start')}</Button>
  {/snippet}
</Dialog>

<style>
  .opponents {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    margin-top: var(--space-4);
    color: var(--text);
  }
</style>
