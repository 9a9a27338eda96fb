<!-- @component One side's repertoire: what is due, what has no answer, and its chapters. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FileInput from '@lucide/svelte/icons/file-input';
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, tick } from 'svelte';
  import { onMenu } from '../../../app/menu';
  import { backups } from '../../../bridge/backup';
  import { errorText } from '../../../bridge/errors';
  import { practice, type Rehearsal } from '../../../bridge/practice';
  import { repertoire, type Gaps, type RepertoireContents } from '../../../bridge/repertoire';
  import type { Color, Way } from '../../../bridge/types';
  import OpeningDialog from '../../../shared/OpeningDialog.svelte';
  import { START_FEN } from '../../../shared/openings';
  import PlayLineDialog from '../../../shared/PlayLineDialog.svelte';
  import { chosen, SIDES, undoChange } from '../../../shared/repertoire.svelte';
  import { t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { hasShortcutKey, isDialogOpen, shortcutLetter } from '../../../ui/keys';
  import Segmented from '../../../ui/Segmented.svelte';
  import { rounds } from '../rounds.svelte';
  import Section from '../Section.svelte';
  import SubpageFrame from '../SubpageFrame.svelte';
  import { openOnBoard } from './board';
  import ChapterList from './ChapterList.svelte';
  import GapList from './GapList.svelte';
  import ImportOutcomes from './ImportOutcomes.svelte';
  import { imports } from './imports.svelte';

  const sides = $derived(SIDES.map((side) => ({ value: side, label: t('repertoire.as', { side }) })));

  let shown = $state.raw<RepertoireContents & { side: Color; gaps: Gaps; rehearsal: Rehearsal }>();
  let failure = $state('');
  let choosingLine = $state(false);
  let lineToPlay = $state.raw<Way>();
  let head = $state<HTMLElement>();

  async function refresh(): Promise<void> {
    const { side } = chosen;
    try {
      const [contents, gaps, rehearsal] = await Promise.all([
        repertoire.contents(side),
        repertoire.gaps(side),
        practice.rehearsal(side),
      ]);
      if (side !== chosen.side) return;
      const focused = document.activeElement;
      [shown, failure] = [{ ...contents, side, gaps, rehearsal }, ''];
      await tick();
      // The button that made a change may have gone with it.
      if (!focused?.isConnected)
        (head?.querySelector('button') ?? head?.querySelector<HTMLElement>(':checked'))?.focus();
    } catch (error) {
      failure = errorText(error);
    }
  }

  function undo(): void {
    imports.dismiss();
    if (shown?.last) void undoChange(shown.side, shown.last.id);
  }

  function shortcut(event: KeyboardEvent): void {
    if (hasShortcutKey(event) && !event.shiftKey && !isDialogOpen() && shortcutLetter(event) === 'z') undo();
  }

  onMount(() => {
    void refresh();
    const stops = [repertoire.onChange(refresh), backups.onRestored(refresh), onMenu({ undo })];
    return () => stops.forEach((stop) => stop());
  });
</script>

<svelte:window onfocus={refresh} onkeydown={shortcut} />

{#snippet ways(side: Color, isEmpty: boolean)}
  <Button variant={isEmpty ? 'primary' : 'plain'} onclick={() => openOnBoard(side, { fen: START_FEN })}>
    {t('repertoire.build')}
  </Button>
  <Button icon={FileInput} onclick={() => imports.choose(side)}>{t('repertoire.import.action')}</Button>
{/snippet}

<SubpageFrame title={t('repertoire.title')} {failure} onRetry={refresh}>
  <div class="head row" bind:this={head}>
    <Segmented label={t('repertoire.side')} options={sides} bind:value={chosen.side} onChange={refresh} />
    {#if shown?.last}
      <Button size="small" variant="ghost" icon={Undo} data-subject={shown.last.id} onclick={undo}>
        {t('repertoire.undo.action', { kind: shown.last.kind })}
      </Button>
    {/if}
  </div>
  <ImportOutcomes />
  {#if shown?.chapters.length}
    {const { side, rehearsal, gaps, chapters } = $derived(shown)}
    <Section
      title={t('repertoire.status.title', rehearsal)}
      note={t('repertoire.status.note', rehearsal)}
      testid="rehearsal"
    >
      {#snippet actions()}
        {#if rehearsal.positions > 0}
          <Button variant={rehearsal.due > 0 ? 'primary' : 'soft'} onclick={() => rounds.repertoire(side)}>
            {t('repertoire.status.start', rehearsal)}
          </Button>
        {/if}
        <Button icon={Play} aria-haspopup="dialog" onclick={() => (choosingLine = true)}>
          {t('play.opening.playOne')}
        </Button>
        {@render ways(side, false)}
      {/snippet}
    </Section>
    <div class="cards">
      <GapList {side} {gaps} onChange={refresh} />
      {#key side}<ChapterList {side} {chapters} />{/key}
    </div>
  {:else if shown}
    <div class="card">
      <EmptyState
        icon={BookOpen}
        title={t('repertoire.empty.title', { side: shown.side })}
        text={t('repertoire.empty.text')}
      >
        {@render ways(shown.side, true)}
      </EmptyState>
    </div>
  {/if}
</SubpageFrame>
{#if choosingLine}
  <OpeningDialog
    only={chosen.side}
    onChoose={({ way }) => (lineToPlay = way)}
    onClose={() => (choosingLine = false)}
  />
{:else if lineToPlay}
  <PlayLineDialog way={lineToPlay} side={chosen.side} onClose={() => (lineToPlay = undefined)} />
{/if}

<style>
  .head {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .head > :global(.segmented) {
    flex: 0 1 18rem;
    min-width: fit-content;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
