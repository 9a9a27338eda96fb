<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount } from 'svelte';
  import { onMenu } from '../../app/menu';
  import Board from '../../board/Board.svelte';
  import { session } from '../../bridge/session.svelte';
  import type { Summary } from '../../bridge/types';
  import { copyFEN } from '../../shared/copy';
  import { continueGame } from '../../shared/startGame';
  import { listOf, t } from '../../text/catalogue';
  import { gameName } from '../../text/players';
  import { headline } from '../../text/result';
  import Button from '../../ui/Button.svelte';

  const id = $props.id();
  const { game, waiting } = $derived(session.snapshot);
  // The game on the board gives way to the other mode's if there is nothing in it to continue.
  const games = $derived<[Summary, ...Summary[]]>(
    !waiting ? [game] : game.inProgress ? [game, waiting] : [waiting],
  );

  onMount(() => onMenu({ 'copy-fen': () => copyFEN(games[0].board.fen) }));

  function describe(summary: Summary): string {
    if (summary === game && game.outcome)
      return listOf('facts', [headline(game, game.outcome), t(`result.reasons.${game.outcome.reason}`)]);
    const {
      you,
      board: { turn, moveNumber },
      opening,
    } = summary;
    const whose = !you ? 'either' : you === turn ? 'yours' : 'computer';
    return listOf('facts', [
      t('play.moveNumber', { number: moveNumber }),
      t(`home.turn.${whose}`, { side: turn }),
      opening,
    ]);
  }
</script>

<div class="card continue">
  <div class="preview">
    <div>
      <Board
        position={games[0].board}
        coordinates={session.settings.coordinates}
        orientation={games[0].you || 'white'}
        picture={t('home.preview')}
      />
    </div>
  </div>
  {#each games as summary (summary.options.mode)}
    {const { mode } = $derived(summary.options)}
    <div class="row flows game" data-continue={mode}>
      <div class="grow" id="{id}-{mode}">
        <h2>{gameName(summary.options)}</h2>
        <p class="muted">{describe(summary)}</p>
      </div>
      <Button variant="soft" size="large" aria-describedby="{id}-{mode}" onclick={() => continueGame(mode)}>
        {summary === game && game.outcome ? t('home.showResult') : t('home.continue')}<ArrowRight />
      </Button>
    </div>
  {/each}
</div>

<style>
  .continue {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--pad);
    position: sticky;
    top: var(--space-4);
    max-height: calc(100cqh - 6rem);
  }
  .preview {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 12rem;
    container-type: size;
  }
  .preview div {
    width: 100cqmin;
  }
  @supports (width: round(down, 9px, 8px)) {
    .preview div {
      width: round(down, 100cqmin, 8px);
    }
  }
  .game {
    gap: var(--space-3);
  }

  @container screen (max-width: 50rem) {
    .continue {
      position: static;
      order: -1;
      max-height: none;
    }
    .preview {
      display: none;
    }
    h2 {
      font-size: var(--text-lg);
    }
    .game {
      --control-touch: 2.5rem;
    }
  }
</style>
