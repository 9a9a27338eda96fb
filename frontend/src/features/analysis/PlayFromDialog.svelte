<!-- @component Asks whom to play from a position. -->
<script lang="ts">
  import type { Options, Position } from '../../bridge/types';
  import StartDialog from '../../shared/StartDialog.svelte';
  import { playFrom } from '../../shared/startGame';
  import { t } from '../../text/catalogue';

  let { position, onClose }: { position: Pick<Position, 'fen' | 'turn'>; onClose: () => void } = $props();

  // A position is for trying out, so the last game's clock would be a surprise.
  const onStart = (options: Options): Promise<unknown> =>
    playFrom(position.fen, { ...options, clockSeconds: 0, incrementSeconds: 0 });
</script>

<StartDialog title={t('analysis.playFromHere')} {onStart} {onClose}>
  <p class="muted">{t('analysis.youPlay', { side: position.turn })}</p>
</StartDialog>
