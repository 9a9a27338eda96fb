<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import MoveUpRight from '@lucide/svelte/icons/move-up-right';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { promote, redo, remove, undo } from './actions';
  import CommentBox from './CommentBox.svelte';
  import { desk } from './desk.svelte';
  import PenTools from './PenTools.svelte';
  import SignTools from './SignTools.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const { id, mainLine, ply } = $derived(study.node);
  const tools = $derived([
    { label: t('analysis.promote'), icon: ArrowUp, disabled: mainLine, onclick: () => promote(study, false) },
    {
      label: t('analysis.makeMainLine'),
      icon: ArrowUpToLine,
      disabled: mainLine,
      onclick: () => promote(study, true),
    },
    { label: t('analysis.remove'), icon: Trash, disabled: ply === 0, onclick: () => remove(study) },
    { label: t('analysis.undo'), icon: Undo, disabled: !study.game.canUndo, onclick: () => undo(study) },
    { label: t('analysis.redo'), icon: Redo, disabled: !study.game.canRedo, onclick: () => redo(study) },
  ]);
  const showsSigns = $derived(desk.showsSigns && !study.drawing);

  function toggleSigns(): void {
    desk.showsSigns = !showsSigns;
    study.drawing = false;
  }
</script>

<div class="tools" style:--unfolded={study.drawing ? '6rem' : showsSigns ? '4rem' : '0rem'}>
  {#key id}<CommentBox {study} />{/key}
  {#if study.drawing}<PenTools {study} />{:else if desk.showsSigns}<SignTools {study} />{/if}
  <div class="buttons">
    <Button
      size="small"
      variant="ghost"
      icon={MoveUpRight}
      label={t('analysis.drawArrows')}
      aria-pressed={study.drawing}
      onclick={() => (study.drawing = !study.drawing)}
    >
      {t('analysis.draw')}
    </Button>
    <Button
      size="small"
      variant="ghost"
      label={t('details.showSigns')}
      aria-pressed={showsSigns}
      onclick={toggleSigns}
    >
      {t('details.signsLabel')}
    </Button>
    <span class="grow"></span>
    {#each tools as tool (tool.label)}<Button size="small" variant="ghost" {...tool} />{/each}
  </div>
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
    border-top: 1px solid var(--line);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
  }
  .buttons > :global(.button.small:not(.square)) {
    padding: 0 var(--space-2);
  }
</style>
