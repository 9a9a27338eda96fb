<!-- @component Where the round stands and where the exercise comes from, with the ways out of it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Microscope from '@lucide/svelte/icons/microscope';
  import { navigate } from '../../app/router.svelte';

  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { openOnBoard } from './repertoire/board';
  import type { Round } from './round.svelte';
  import { exerciseHeading, sourceText } from './wording';

  let { round, onLeave }: { round: Round; onLeave: () => void } = $props();
  const { exercise } = $derived(round);
  const isOpen = $derived(exercise.status === 'open');
</script>

<header class="card">
  <div class="row">
    <Button variant="ghost" icon={ArrowLeft} label={t('practice.round.back')} onclick={onLeave} />
    <div class="grow">
      <h1>{exerciseHeading(exercise)}</h1>
      <p class="muted truncate">{sourceText(exercise)}</p>
    </div>
  </div>
  {#if exercise.total > 1}
    <div class="progress">
      <Progress
        label={exerciseHeading(exercise)}
        value={exercise.number - (isOpen ? 1 : 0)}
        max={exercise.total}
      />
    </div>
  {/if}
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
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
  }
  h1 {
    font-size: var(--text-lg);
  }
  @container screen (max-aspect-ratio: 1) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 var(--space-2);
      padding: var(--space-1) var(--space-2);
    }
    h1 {
      font-size: var(--text-md);
    }
    .progress {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
