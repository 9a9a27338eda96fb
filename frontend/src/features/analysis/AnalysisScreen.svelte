<script lang="ts">
  import { onMount } from 'svelte';
  import { navigate } from '../../app/router.svelte';
  import { analysis, reviews } from '../../bridge/analysis';
  import { chosen } from '../../shared/repertoire.svelte';
  import { gameList } from '../../shared/gameList.svelte';
  import { t } from '../../text/catalogue';
  import { openPosition, reportOpening } from './actions';
  import { editor } from './editor.svelte';
  import { explorer } from './explorer.svelte';
  import PositionEditor from './PositionEditor.svelte';
  import type { AnalysisParams } from './screen';
  import { Study } from './study.svelte';
  import StudyView from './StudyView.svelte';

  let { params }: { params: AnalysisParams } = $props();
  let study = $state.raw<Study>();

  let mounted = true;
  let stopListening: (() => void) | undefined;

  async function open({
    review,
    why,
    bottom,
    edit,
    gameId,
    fen,
    moves,
    pgn,
    live,
    ply,
    at,
    repertoire,
  }: AnalysisParams): Promise<void> {
    const reply = await analysis.open({ gameId, fen, moves, pgn, live, ply, at });
    if (!mounted) return;
    if (gameId && !params.listed) gameList.end();
    if (gameId || fen || pgn || live) editor.isOpen = false;
    else if (edit && !editor.isOpen) editor.open(edit, 'white');
    reportOpening(reply);
    study = new Study(reply);
    if (repertoire) [study.orientation, chosen.side, explorer.isOpen] = [repertoire, repertoire, true];
    if (bottom) study.orientation = bottom;
    stopListening = study.listen();
    if (review && !reply.refusal) await study.openReview();
    else study.acceptReview(await reviews.current());
    if (why) await study.askWhy();
  }

  async function closeEditor(shown: Study, fen?: string): Promise<void> {
    if (fen) await openPosition(shown, fen, fen !== editor.draft.start);
    else if (params.edit && params.from) await navigate(params.from);
    editor.close();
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
  {#if editor.isOpen}
    <PositionEditor draft={editor.draft} onClose={(fen) => closeEditor(shown, fen)} />
  {:else}
    <StudyView
      {study}
      from={params.from}
      onNext={params.onNext}
      onEdit={(fen) => editor.open(fen, shown.orientation)}
    />
  {/if}
{/if}
