<script lang="ts">
  import { analysis } from '../../bridge/analysis';
  import MoveLine from '../../shared/MoveLine.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import type { Playback } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study, playback }: { study: Study; playback: Playback } = $props();
  const FIRST_MOVE_MILLIS = 450;
  const MOVE_MILLIS = 1000;
  const reason = $derived(playback.kind === 'reason' ? study.verdict?.text : undefined);

  $effect(() => {
    if (!playback.running || playback.atEnd) return;
    const timer = setTimeout(() => playback.index++, playback.index === 0 ? FIRST_MOVE_MILLIS : MOVE_MILLIS);
    return () => clearTimeout(timer);
  });

  function keep(): void {
    const moves = playback.moves.map(({ uci }) => uci);
    study.run(analysis.addLine(playback.line.node, moves));
  }
</script>

<h2>{t(`analysis.review.lineTitles.${playback.kind}`)}</h2>
{#if reason}<p class="selectable">{reason}</p>{/if}
<MoveLine moves={playback.moves} current={playback.index - 1} onPick={(index) => playback.show(index + 1)} />
<div class="choices">
  <Button onclick={keep}>{t('analysis.review.keepLine')}</Button>
  <Button variant="primary" onclick={() => (study.detour = undefined)}>{t('analysis.review.back')}</Button>
</div>
