<script lang="ts">
  import { onMount } from 'svelte';
  import { analysis, reviews } from '../../bridge/analysis';
  import { t } from '../../text/catalogue';
  import { openPosition, reportOpening } from './actions';
  import PositionEditor from './PositionEditor.svelte';
  import type { AnalysisParams } from './screen';
  import { Study } from './study.svelte';
  import StudyView from './StudyView.svelte';

  let { params }: { params: AnalysisParams } = $props();
  let study = $state.raw<Study>();
  /** The position that the editor began with, while it is open. */
  let editing = $state<string>();
  let mounted = true;
  let stopListening: (() => void) | undefined;

  async function open({ review, ...source }: AnalysisParams): Promise<void> {
    const reply = await analysis.open(source);
    if (!mounted) return;
    reportOpening(reply);
    study = new Study(reply);
    stopListening = study.listen();
    if (review && !reply.refusal) await study.openReview();
    else study.acceptReview(await reviews.current());
  }

  async function closeEditor(shown: Study, fen?: string): Promise<void> {
    if (fen) await openPosition(shown, fen, fen !== editing);
    editing = undefined;
  }

  onMount(() => {
    open(params);
    return () => {
      mounted = false;
      stopListening?.();
      analysis.leave();
    };
  });
</script>

<h1 class="sr-only">{t('analysis.analysis')}</h1>
{#if study}
  {const shown = $derived(study)}
  {#if editing}
    <PositionEditor fen={editing} side={study.orientation} onClose={(fen) => closeEditor(shown, fen)} />
  {:else}
    <StudyView {study} onEdit={(fen) => (editing = fen)} />
  {/if}
{/if}
