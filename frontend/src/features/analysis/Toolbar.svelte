<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Image from '@lucide/svelte/icons/image';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Target from '@lucide/svelte/icons/target';
  import Printer from '@lucide/svelte/icons/printer';
  import Tags from '@lucide/svelte/icons/tags';
  import { wayTo } from '../../bridge/explorer';
  import type { Way } from '../../bridge/types';
  import { copyFEN } from '../../shared/copy';
  import { START_FEN } from '../../shared/openings';
  import PlayLineDialog from '../../shared/PlayLineDialog.svelte';
  import { reporting } from '../../shared/repertoire.svelte';
  import { t } from '../../text/catalogue';
  import ActionMenu from '../../ui/ActionMenu.svelte';
  import Button from '../../ui/Button.svelte';
  import { addToPractice, copyPGN, exportPGN, openPosition } from './actions';
  import { explorer } from './explorer.svelte';
  import { desk } from './desk.svelte';
  import PlayFromDialog from './PlayFromDialog.svelte';
  import { saveForPrinting } from './printing';
  import type { Study } from './study.svelte';

  let { study, onEdit }: { study: Study; onEdit: () => void } = $props();
  let choosingOpponent = $state(false);
  let lineToPlay = $state.raw<Way>();

  const { position } = $derived(study);
  const actions = $derived([
    { label: t('analysis.newBoard'), icon: FilePlus, run: () => openPosition(study, START_FEN) },
    { label: t('analysis.editPosition'), icon: Pencil, run: onEdit },
    { label: t('practice.own.addPosition'), icon: Target, run: () => addToPractice(position.fen) },
    { label: t('repertoire.board.open'), icon: BookOpen, run: () => openAnalysis(true) },
    ...(study.game.live
      ? []
      : [{ label: t('details.menu'), icon: Tags, run: () => (study.dialog = 'details') }]),
    { label: t('analysis.copyFEN'), icon: Copy, run: () => copyFEN(position.fen) },
    { label: t('analysis.copyPGN'), icon: ClipboardCopy, run: copyPGN },
    {
      label: study.review?.state === 'done' ? t('analysis.exportReviewed') : t('analysis.exportPGN'),
      icon: Download,
      run: exportPGN,
    },
    { label: t('paper.diagram.menu'), icon: Image, run: () => (study.dialog = 'diagram') },
    { label: t('paper.game.menu'), icon: Printer, run: () => saveForPrinting(study) },
  ]);

  // Somebody who is looking at openings means to practise the line, so its moves go into the game.
  async function playFromHere(): Promise<void> {
    const isLine = study.tab === 'analysis' && explorer.isOpen && !study.detour;
    const way = isLine ? await reporting(wayTo(study.node.id)) : undefined;
    if (way?.moves) lineToPlay = way;
    else choosingOpponent = true;
  }

  function openAnalysis(withExplorer: boolean): void {
    explorer.isOpen = withExplorer;
    desk.reading = false;
    study.tab = 'analysis';
    study.detour = undefined;
  }
</script>

<div class="toolbar" data-testid="analysis-toolbar">
  {#each [false, true] as withExplorer (withExplorer)}
    <Button
      size="small"
      variant="ghost"
      aria-pressed={study.tab === 'analysis' && explorer.isOpen === withExplorer}
      onclick={() => openAnalysis(withExplorer)}
    >
      {withExplorer ? t('explorer.tab') : t('analysis.analysis')}
    </Button>
  {/each}
  <Button
    size="small"
    variant="ghost"
    aria-pressed={study.tab === 'review'}
    onclick={() => study.openReview()}
  >
    {t('analysis.review')}
  </Button>
  <div class="row actions">
    <Button
      size="small"
      variant="ghost"
      icon={Play}
      title={t('analysis.playFromHere')}
      disabled={position.moves.length === 0 || (!study.detour && !!study.node.result)}
      onclick={playFromHere}
    >
      <span class="words">{t('analysis.playFromHere')}</span>
    </Button>
    <ActionMenu label={t('analysis.more')} {actions} />
  </div>
</div>

{#if choosingOpponent}<PlayFromDialog {position} onClose={() => (choosingOpponent = false)} />{/if}
{#if lineToPlay}<PlayLineDialog
    way={lineToPlay}
    side={study.orientation}
    onClose={() => (lineToPlay = undefined)}
  />{/if}

<style>
  .toolbar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    margin-bottom: -0.125rem;
    container-type: inline-size;
  }
  .actions {
    gap: 0;
    margin-left: auto;
  }
  :is(.toolbar, .actions) > :global(.button.small) {
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }
  .toolbar :global(.button) {
    outline-offset: -2px;
  }

  /* Where the tabs leave no room, the button keeps only its icon. */
  @container (max-width: 24.5rem) {
    .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
