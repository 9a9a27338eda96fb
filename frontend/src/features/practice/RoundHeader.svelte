<!-- @component Where the round stands and where the exercise comes from, with the ways out of it. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Microscope from '@lucide/svelte/icons/microscope';
  import { navigate } from '../../app/router.svelte';

  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import HeaderCard from './HeaderCard.svelte';
  import { openOnBoard } from './repertoire/board';
  import type { Round } from './round.svelte';
  import { exerciseHeading, sourceText } from './wording';

  let { round, onLeave }: { round: Round; onLeave: () => void } = $props();
  const { exercise, isOpen } = $derived(round);
</script>

<HeaderCard
  title={exerciseHeading(exercise)}
  subtitle={sourceText(exercise)}
  done={exercise.number - (isOpen ? 1 : 0)}
  total={exercise.total}
  {onLeave}
>
  <!-- Both would give the answer away. -->
  {#if !isOpen && exercise.drill?.gameId}
    {const { gameId, ply } = $derived(exercise.drill)}
    <Button
      size="small"
      icon={BookOpen}
      onclick={() => navigate('analysis', { gameId, ply, from: 'practice' })}
    >
      {t('practice.round.openGame')}
    </Button>
  {:else if !isOpen && exercise.prepared}
    {const { fen, moves } = $derived(exercise.prepared.way)}
    <Button size="small" icon={Microscope} onclick={() => openOnBoard(exercise.side, { fen, moves })}>
      {t('practice.round.analyse')}
    </Button>
  {:else if !isOpen}
    <Button
      size="small"
      icon={Microscope}
      onclick={() => navigate('analysis', { fen: exercise.own?.fen ?? round.position.fen, from: 'practice' })}
    >
      {t('practice.round.analyse')}
    </Button>
  {/if}
</HeaderCard>
