<!-- @component Asks whom to play, under a few words on where the game starts. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { session } from '../bridge/session.svelte';
  import type { Color, Options } from '../bridge/types';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import OpponentChoice from './OpponentChoice.svelte';
  import SideChoice from './SideChoice.svelte';

  interface Props {
    title: string;
    /** The side offered first, where there is a choice. */
    side?: Color;
    children: Snippet;
    onStart: (options: Options) => Promise<unknown>;
    onClose: () => void;
  }

  let { title, side, children, onStart, onClose }: Props = $props();
  const usual = session.snapshot.computerOptions;
  let computer = $state<Options>({ ...usual, side: untrack(() => side) ?? usual.side });

  function start(options: Options): void {
    void onStart(options);
    onClose();
  }
</script>

<Dialog {title} {onClose}>
  <div class="choices">
    {@render children()}
    <OpponentChoice bind:options={computer} />
    {#if side}<SideChoice bind:side={computer.side} />{/if}
  </div>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button onclick={() => start(session.snapshot.togetherOptions)}>{t('home.together')}</Button>
    <Button variant="primary" autofocus onclick={() => start(computer)}>{t('home.start')}</Button>
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    color: var(--text);
  }
</style>
