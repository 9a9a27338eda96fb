<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount, untrack } from 'svelte';
  import { onMenu } from '../../app/menu';
  import { navigate, offerPaste } from '../../app/router.svelte';
  import BoardLayout from '../../board/BoardLayout.svelte';
  import { analysis } from '../../bridge/analysis';
  import { clipboard } from '../../bridge/play';
  import { copyFEN } from '../../shared/copy';
  import { gameList } from '../../shared/gameList.svelte';
  import MoveBox from '../../shared/MoveBox.svelte';
  import { looksLikeMove } from '../../shared/shortcuts';
  import { t, written } from '../../text/catalogue';
  import { spokenMove } from '../../text/moves';
  import type { Wording } from '../../text/refusals';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays.svelte';
  import { copyPGN, openPosition, undo } from './actions';
  import { desk } from './desk.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import DiagramDialog from './DiagramDialog.svelte';
  import EditTools from './EditTools.svelte';
  import EngineCard from './EngineCard.svelte';
  import EvaluationBar from './EvaluationBar.svelte';
  import { excerpt } from './excerpt';
  import { explorer } from './explorer.svelte';
  import ExplorerCard from './ExplorerCard.svelte';
  import GameHeading from './GameHeading.svelte';
  import { handleKey } from './keyboard';
  import ListSteps from './ListSteps.svelte';
  import MoveTree from './MoveTree.svelte';
  import RepertoireCard from './RepertoireCard.svelte';
  import ReviewCard from './ReviewCard.svelte';
  import type { AnalysisParams } from './screen';
  import Steps from './Steps.svelte';
  import type { Study } from './study.svelte';
  import StudyBoard from './StudyBoard.svelte';
  import Toolbar from './Toolbar.svelte';
  import VerdictCard from './VerdictCard.svelte';
  import WhyCard from './WhyCard.svelte';
  import { spokenArrows } from './wording';

  interface Props {
    study: Study;
    from: AnalysisParams['from'];
    onNext: AnalysisParams['onNext'];
    onEdit: (fen: string) => void;
  }

  let { study, from, onNext, onEdit }: Props = $props();
  let studyBoard: StudyBoard;
  let moveBox: MoveBox;
  let typed = $state('');
  let refusal = $state.raw<Wording>();
  let visibility = $state(document.visibilityState);

  const { position } = $derived(study);
  const fen = $derived(position.fen);
  const exploring = $derived(explorer.isOpen && study.tab === 'analysis');
  const watching = $derived(visibility === 'visible' && study.showsEngine);

  $effect(() => {
    if (!watching) return;
    analysis.watch(true);
    return () => void analysis.watch(false);
  });

  $effect(() => {
    void fen;
    untrack(() => {
      refusal = undefined;
      announce(position.last ? spokenMove(position.last) : t('analysis.startPosition'));
      if (!study.detour && study.node.comment) announce(excerpt(study.node.comment).shown);
      if (!study.detour && study.node.arrows.length > 0) announce(spokenArrows(study.node.arrows));
    });
  });

  async function paste(): Promise<void> {
    const text = await clipboard.text();
    if (looksLikeMove(text)) {
      typed = text.trim();
      moveBox.focus();
    } else if (!offerPaste(text)) await openPosition(study, text || ' ');
  }

  onMount(() =>
    onMenu({
      flip: () => study.flip(),
      undo: () => study.hasOwnEdits && undo(study),
      'copy-fen': () => copyFEN(position.fen),
      'copy-pgn': copyPGN,
      paste,
    }),
  );
</script>

<svelte:window onkeydown={(event) => handleKey(event, study, moveBox)} />
<svelte:document onvisibilitychange={() => (visibility = document.visibilityState)} />

<BoardLayout pinned>
  {#snippet gutter()}
    <EvaluationBar evaluation={study.evaluation} orientation={study.orientation} />
  {/snippet}
  {#snippet board()}
    <StudyBoard bind:this={studyBoard} {study} onRefusal={(wording) => (refusal = wording)} />
  {/snippet}

  {#if from}
    <!-- It stays first when a narrow window reorders the cards. -->
    <div class="ways row flows">
      <Button size="small" variant="soft" icon={ArrowLeft} onclick={() => navigate(from)}>
        {t(`analysis.backTo.${from}`)}
      </Button>
      {#if onNext}
        <Button size="small" variant="soft" onclick={onNext}>{t('analysis.nextGame')}<ArrowRight /></Button>
      {/if}
    </div>
  {:else if gameList.holds(study.game.id)}
    <ListSteps {study} />
  {/if}
  <Toolbar {study} onEdit={() => onEdit(fen)} />
  {#if study.tab === 'review'}<ReviewCard {study} />{:else if exploring && !study.detour}<RepertoireCard
      {study}
    />{:else}<GameHeading {study} />{/if}
  {#if study.showsEngine}
    {#if !desk.reading}
      {#if exploring}<ExplorerCard {study} />{:else}<EngineCard {study} />{/if}
    {/if}
    {#if study.why && position.last}<WhyCard {study} move={position.last} />{/if}
  {:else if study.detour || study.review?.moves.length}
    <VerdictCard {study} />
  {/if}
  <div class="card moves">
    <MoveTree {study} />
    {#if study.showsEngine && (!exploring || desk.reading || study.drawing)}<EditTools {study} />{/if}
  </div>
  <div class="card controls">
    <div role="status" data-testid="message">
      {#if refusal}
        <p class="refusal">{refusal.text} <span class="muted">{refusal.detail ?? ''}</span></p>
      {/if}
    </div>
    <!-- Beside a review the box takes no room until somebody types. -->
    <div class={['box', { tucked: !study.showsEngine && !typed }]}>
      <MoveBox bind:this={moveBox} bind:value={typed} onSubmit={(text) => studyBoard.play({ text })} />
      {#if study.showsEngine}
        <Button
          variant="soft"
          disabled={!study.canAskWhy}
          title={position.last &&
            t('play.withKey', {
              action: t('analysis.why.about', { move: written(position.last.san) }),
              key: '?',
            })}
          aria-keyshortcuts="?"
          onclick={() => study.askWhy()}
        >
          {t('analysis.why.ask')}
        </Button>
      {/if}
    </div>
    <Steps {study} />
  </div>
</BoardLayout>

{#if study.dialog === 'details'}<DetailsDialog {study} onClose={() => (study.dialog = undefined)} />{/if}
{#if study.dialog === 'diagram'}<DiagramDialog {study} onClose={() => (study.dialog = undefined)} />{/if}

<style>
  .ways {
    order: -9;
  }
  .ways > :global(.button) {
    flex: auto;
  }
  .moves {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    overflow: hidden;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  .controls {
    position: sticky;
    bottom: -2px;
    flex: none;
    margin-top: -0.625rem;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    border-start-start-radius: 0;
    border-start-end-radius: 0;
  }
  .refusal {
    padding: var(--space-1);
    color: var(--danger);
    font-weight: var(--weight-medium);
    overflow-wrap: anywhere;
  }
  .refusal span {
    display: block;
    font-weight: var(--weight-regular);
  }
  .box {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: var(--space-1) 0;
  }
  .box > :global(.button) {
    min-height: 0;
    padding: 0 0.625rem;
    font-size: var(--text-sm);
  }
  .tucked:not(:focus-within) {
    height: 0;
    margin: 0;
    overflow: hidden;
  }

  @container screen (max-aspect-ratio: 1) {
    .moves,
    .controls {
      border-radius: var(--radius-lg);
    }
    .controls {
      position: relative;
      bottom: 0;
      order: -2;
      margin-top: 0;
      border-top: 0;
    }
  }
</style>
