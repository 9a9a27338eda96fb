<script lang="ts">
  import { untrack } from 'svelte';
  import { analysis } from '../../bridge/analysis';
  import MoveLine from '../../shared/MoveLine.svelte';
  import { t, say } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import type { Playback } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study, playback }: { study: Study; playback: Playback } = $props();
  const MOVE_MILLIS = 1000;

  $effect(() => {
    const player = playback;
    untrack(() => player.play(MOVE_MILLIS));
    return () => player.stop();
  });

  function keep(): void {
    const moves = playback.moves.map(({ uci }) => uci);
    study.run(analysis.addLine(study.node.id, playback.line.instead, moves));
  }
</script>

<h2>{t(`analysis.review.lineTitles.${playback.kind}`)}</h2>
{#if playback.line.text}<p class="selectable">{say(playback.line.text)}</p>{/if}
<MoveLine player={playback} />
<div class="choices">
  <Button onclick={keep}>{t('analysis.review.keepLine')}</Button>
  <Button variant="primary" onclick={() => (study.detour = undefined)}>{t('analysis.review.back')}</Button>
</div>
