<!-- @component The games in progress, which join the list when they end. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Microscope from '@lucide/svelte/icons/microscope';
  import type { Summary } from '../../bridge/types';
  import { continueGame } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import { gameName } from '../../text/players';
  import Button from '../../ui/Button.svelte';
  import { analyseLive } from './actions';

  let { games }: { games: Summary[] } = $props();
  const id = $props.id();
</script>

{#each games as game (game.options.mode)}
  {const { mode } = $derived(game.options)}
  <div class="card row flows" data-testid="live-game">
    <p id="{id}-{mode}" class="grow">
      <b>{gameName(game.options)}</b>
      <span class="muted">{t('games.inProgress', { move: game.board.moveNumber })}</span>
    </p>
    <Button
      size="small"
      icon={Microscope}
      label={t('games.analyse')}
      aria-describedby="{id}-{mode}"
      onclick={() => analyseLive(mode)}
    >
      <span>{t('games.analyse')}</span>
    </Button>
    <Button size="small" variant="soft" aria-describedby="{id}-{mode}" onclick={() => continueGame(mode)}>
      {t('home.continue')}<ArrowRight />
    </Button>
  </div>
{/each}

<style>
  div {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-3);
  }

  @container screen (max-width: 40rem) {
    span:not(.muted) {
      display: none;
    }
  }
</style>
