<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { analysisText as text } from '../../text/analysis';
  import Button from '../../ui/Button.svelte';
  import ActionMenu from './ActionMenu.svelte';
  import { copyFEN, copyPGN, exportPGN, openPosition, START_FEN } from './actions';
  import PlayFromDialog from './PlayFromDialog.svelte';
  import type { Study } from './study.svelte';

  let { study, onEdit }: { study: Study; onEdit: () => void } = $props();
  let choosingOpponent = $state(false);

  const { position } = $derived(study);
  const actions = $derived([
    { label: text.newBoard, icon: FilePlus, run: () => openPosition(study, START_FEN) },
    { label: text.editPosition, icon: Pencil, run: onEdit },
    { label: text.copyFEN, icon: Copy, run: () => copyFEN(study) },
    { label: text.copyPGN, icon: ClipboardCopy, run: copyPGN },
    {
      label: study.review?.state === 'done' ? text.exportReviewed : text.exportPGN,
      icon: Download,
      run: exportPGN,
    },
  ]);

  function openAnalysis(): void {
    study.tab = 'analysis';
    study.detour = undefined;
  }
</script>

<div class="toolbar" data-testid="analysis-toolbar">
  <Button size="small" variant="ghost" aria-pressed={study.tab === 'analysis'} onclick={openAnalysis}>
    {text.analysis}
  </Button>
  <Button
    size="small"
    variant="ghost"
    aria-pressed={study.tab === 'review'}
    onclick={() => study.openReview()}
  >
    {text.review}
  </Button>
  <span class="grow"></span>
  <Button
    size="small"
    variant="ghost"
    icon={Play}
    disabled={position.moves.length === 0 || (!study.detour && !!study.node.result)}
    onclick={() => (choosingOpponent = true)}
  >
    {text.playFromHere}
  </Button>
  <ActionMenu label={text.more} {actions} />
</div>

{#if choosingOpponent}<PlayFromDialog {position} onClose={() => (choosingOpponent = false)} />{/if}

<style>
  .toolbar {
    display: flex;
    flex: none;
    align-items: center;
    margin-bottom: -0.125rem;
  }
  .toolbar > :global(.button.small) {
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }
  .toolbar :global(.button) {
    outline-offset: -2px;
  }
</style>
