<script lang="ts">
  import { flushSync } from 'svelte';
  import { opposite } from '../../board/geometry';
  import { session } from '../../bridge/session.svelte';
  import MoveBox from '../../shared/MoveBox.svelte';
  import { hasOdds } from '../../shared/odds';
  import { t } from '../../text/catalogue';
  import CoachCard from './CoachCard.svelte';
  import GameBoard from './GameBoard.svelte';
  import { handleKey, type MoveEntry } from './keyboard';
  import { isStacked } from './layout';
  import MoveList from './MoveList.svelte';
  import NotationTools from './NotationTools.svelte';
  import { pauseWhileCovered } from './pausing.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import Record from './Record.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import StatusLine from './StatusLine.svelte';
  import StudyAids from './StudyAids.svelte';
  import Tools from './Tools.svelte';
  import { view } from './view.svelte';
  import Welcome from './Welcome.svelte';
  import { welcome } from './welcome.svelte';

  /** A page lower than this, in rem, is in a window under 800 px high. */
  const SHORT_HEIGHT = 47.5;
  const VERY_SHORT_HEIGHT = 43;

  let gameBoard: GameBoard;
  let moveBox = $state<MoveBox>();
  let typed = $state('');
  let width = $state(0);
  let height = $state(0);
  let drawerOpen = $state(false);
  let typing = $state(false);

  const { game } = $derived(session);
  const { objection } = $derived(game);
  const rem = $derived(
    width && height ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  );
  // Until the screen is measured, the usual layout is the better guess.
  const stacked = $derived(width > 0 && isStacked(width, height, rem));
  const short = $derived(height < SHORT_HEIGHT * rem);
  const inDrawer = $derived(stacked && drawerOpen && !objection);
  const toolsUnderBoard = $derived(!stacked && !game.you);
  const unnamed = $derived(
    game.setUp ? 'setUp' : hasOdds(game.options) ? 'odds' : game.options.chess960 ? 'chess960' : 'standard',
  );

  const entry: MoveEntry = {
    isEmptyBox: (target) => moveBox?.isEmptyBox(target) ?? false,
    begin(text) {
      flushSync(() => (typing = true));
      moveBox?.focus();
      if (text) typed = text;
    },
  };

  // A new game or a result must not come up behind the drawer.
  const chapter = $derived(`${game.serial} ${!!game.outcome}`);
  $effect.pre(() => {
    void chapter;
    drawerOpen = typing = false;
    typed = '';
  });

  pauseWhileCovered();
  $effect(() => void welcome.ask());
</script>

<svelte:window onkeydown={(event) => handleKey(event, entry)} />

<div
  class={[
    'play',
    stacked ? 'stacked' : 'beside',
    {
      short,
      typing,
      untyped: !typed,
      over: game.outcome,
      coached: objection,
      drawer: inDrawer,
      'tools-under': toolsUnderBoard,
    },
  ]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <h1 class="sr-only">{t(`play.heading.${game.options.mode}`)}</h1>
  <div class="stage">
    <div class="board"><GameBoard bind:this={gameBoard} /></div>
    {#if toolsUnderBoard}<Tools inline />{/if}
  </div>

  <div class="side">
    <div class="top">
      <PlayerCard color={opposite(view.orientation)} turned={view.faceToFace} narrow={inDrawer} />
    </div>
    {#if game.outcome && !inDrawer}
      <div class="result">
        <ResultPanel outcome={game.outcome} compact={stacked || height < VERY_SHORT_HEIGHT * rem} />
      </div>
    {/if}

    <div class="card panel">
      <p class="opening row" data-testid="opening">
        {#if game.opening}<span class="grow truncate" title={game.opening} data-endless>
            {game.opening}
          </span>{:else}<span class="grow">{t(`play.unnamedOpening.${unnamed}`)}</span>{/if}
        <span class="muted">{game.eco}</span>
      </p>
      <MoveList moves={game.moves} ply={view.ply} onLook={(ply) => view.look(ply)} />
      {#if welcome.isShown && !stacked}<Welcome />{/if}
      {#if !game.outcome}
        <div class="entry" onfocusout={() => (typing = false)}>
          <MoveBox bind:this={moveBox} bind:value={typed} onSubmit={(text) => gameBoard.playTyped(text)} />
        </div>
      {/if}
      {#if !game.outcome}<StudyAids />{/if}
      {#if game.you}<Record folded={short || stacked || !!game.outcome || !!objection} />{/if}
      <NotationTools />
    </div>

    {#if objection}
      <div class="coach"><CoachCard {objection} /></div>
    {:else if stacked}
      <div class="tools">
        <Tools drawer={{ open: drawerOpen, toggle: () => (drawerOpen = !drawerOpen) }} />
      </div>
    {:else if game.you && !game.outcome}
      <Tools />
    {/if}
    <div class={['status', { idle: (game.outcome || objection) && !view.earlier && !view.refusal }]}>
      <StatusLine />
      {#if welcome.isShown && stacked && !view.refusal && !game.advice}<Welcome folded />{/if}
    </div>
    <div class="bottom"><PlayerCard color={view.orientation} narrow={inDrawer} /></div>
  </div>
</div>

<style>
  .play {
    --card-height: 4.25rem;
    --avatar: 2.875rem;
    --tools-height: 3.625rem;
    position: relative;
    display: flex;
    height: 100%;
  }
  .short {
    --card-height: 3.375rem;
    --avatar: 2.375rem;
    --tools-height: 3.125rem;
  }
  .panel {
    display: flex;
    flex-direction: column;
  }
  .opening {
    flex: none;
    height: 2.5rem;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
  }
  .entry {
    padding: 0.375rem var(--space-3) var(--space-2);
  }
  .status {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }
  /* The folded welcome says as much as the line's detail, and needs its room. */
  .status:has(> :global(button)) :global(small) {
    display: none;
  }
  .over .opening,
  .status.idle {
    display: none;
  }
  .over .panel {
    padding-top: 0.375rem;
  }

  /* Beside: the board as high as the window, and all else in a column.  */
  .beside {
    --under: 0rem;
    --fits: min(100cqh - 2rem - var(--under), 100cqw - 22.5rem);
    --board: var(--fits);
    align-items: center;
    justify-content: center;
    gap: 1.125rem;
    padding: 0.875rem 1.125rem;
  }
  /* Toasts would hide a clock at the foot of the column, so they go over the move list. */
  :global(#app:has(.play.beside)) {
    --toast-inset: 5.75rem 1.125rem auto;
  }
  .tools-under {
    --under: 3rem;
  }
  .beside .stage {
    --tools-height: 2.5rem;
    display: grid;
    flex: none;
    grid-template-columns: var(--board);
    gap: var(--space-2);
  }
  .beside .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    max-width: 26rem;
    height: min(100%, max(var(--board) + var(--under), 44rem) + 4px);
    margin: 0 -2px;
    padding: 2px;
    overflow: hidden auto;
  }
  .beside .panel {
    flex: 1;
  }
  .beside .status {
    margin: -0.25rem 0;
  }

  /* Stacked: the board between the cards. The panel is a drawer. */
  .stacked {
    flex-direction: column;
    justify-content: center;
    gap: 0.375rem;
    padding: 0.375rem var(--space-2);
  }
  .stacked .side {
    display: contents;
  }
  .stacked .stage {
    display: grid;
    flex: 0 1 calc(100cqw - 1rem);
    place-items: center;
    min-height: 0;
    container-type: size;
  }
  .stacked .board {
    width: 100cqmin;
  }
  .stacked .top {
    order: -1;
  }
  .stacked .tools {
    order: 1;
  }
  /* The coach takes the place of all that is under the board, which so stays where it is. */
  .stacked .coach {
    --coach-height: calc(2.5rem + var(--card-height) + var(--tools-height) + 0.75rem);
    order: 1;
  }
  .stacked.coached .bottom,
  .stacked .panel {
    display: none;
  }
  .stacked.over.short:not(.drawer) :is(.top, .bottom) {
    display: none;
  }

  /* Whole pixels keep the squares sharp. */
  @supports (width: round(down, 9px, 8px)) {
    .beside {
      --board: round(down, var(--fits), 8px);
    }
    .stacked .board {
      width: round(down, 100cqmin, 8px);
    }
  }

  /* The open drawer leaves room for a smaller board, with the cards at its side. */
  .drawer {
    --half-board: minmax(min-content, calc(50cqw - 5.25rem));
    display: grid;
    grid-template:
      'stage top' var(--half-board)
      'stage bottom' var(--half-board)
      'panel panel' minmax(min-content, 1fr)
      'status status'
      'tools tools' / minmax(0, 1fr) 9.125rem;
    overflow-y: auto;
  }
  .drawer .stage {
    grid-area: stage;
  }
  .drawer .top {
    grid-area: top;
  }
  .drawer .bottom {
    grid-area: bottom;
    align-self: end;
  }
  .drawer .status {
    grid-area: status;
  }
  .drawer .tools {
    position: sticky;
    bottom: 0;
    z-index: 1;
    grid-area: tools;
  }
  .drawer .panel {
    display: flex;
    grid-area: panel;
    min-height: min(17rem, 45cqh);
  }
  .drawer .opening {
    height: 2rem;
  }

  /* Typing with the drawer shut brings up the move box alone, over the tools. */
  .stacked.typing:not(.drawer, .over, .coached) .panel {
    z-index: 1;
    display: flex;
    flex: none;
    order: 2;
    justify-content: center;
    height: var(--tools-height);
    margin-top: calc(-0.375rem - var(--tools-height));
  }
  .stacked.typing:not(.drawer) .panel > :global(:not(.entry)) {
    display: none;
  }
  .stacked.untyped:not(.drawer) .panel {
    opacity: 0;
    pointer-events: none;
  }
</style>
