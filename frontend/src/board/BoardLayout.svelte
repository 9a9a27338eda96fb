<!-- @component A whole screen: the board as large as fits, with a panel beside it, or below it in a narrow window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    board: Snippet;
    /** A strip along the board's left edge, such as an evaluation bar. */
    gutter?: Snippet;
    /** In a narrow window, keeps the board in view while a long panel scrolls. */
    pinned?: boolean;
    /** In a narrow window, the most of its height that the board takes, in percent. */
    share?: number;
    /** The panel's cards, in a column. */
    children: Snippet;
  }

  let { board, gutter, pinned = false, share = 62, children }: Props = $props();
</script>

<div class={['layout', { 'has-gutter': gutter, pinned }]} style:--share="{share}cqh">
  <div class="stage">
    {#if gutter}<div class="gutter">{@render gutter()}</div>{/if}
    <div class="board">{@render board()}</div>
  </div>
  <div class="panel">{@render children()}</div>
</div>

<style>
  .layout {
    --gutter: 0rem;
    --fits: min(100cqh - 2.5rem, 100cqw - 22.5rem - var(--gutter));
    --board: var(--fits);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    height: 100%;
    padding: var(--space-5);
  }
  /* Whole pixels for every square keep their edges sharp. */
  @supports (width: round(down, 9px, 8px)) {
    .layout {
      --board: round(down, var(--fits), 8px);
    }
  }
  .has-gutter {
    --gutter: 2.375rem;
  }
  /* In a narrow window the buttons under the board must stay clear of toasts. */
  :global(#app:has(.layout.pinned)) {
    --narrow-toast-inset: 3rem var(--space-2) auto;
  }
  .stage {
    display: flex;
    flex: none;
  }
  .gutter {
    display: grid;
    width: var(--gutter);
    padding-right: var(--space-2);
  }
  .board {
    width: var(--board);
  }
  .panel {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.625rem;
    min-width: 0;
    max-width: 28rem;
    height: min(100%, max(var(--board), 44rem));
    margin: -2px;
    padding: 2px;
    overflow-y: auto;
    box-sizing: content-box;
  }

  @container screen (max-aspect-ratio: 1) {
    .layout {
      --fits: min(100cqw - 1.625rem - var(--gutter), var(--share));
      flex-direction: column;
      justify-content: start;
      gap: var(--space-2);
      padding: var(--space-2);
      overflow: hidden auto;
    }
    .has-gutter {
      --gutter: 1.5rem;
    }
    .pinned {
      padding-block: 0;
      scroll-padding-top: calc(var(--board) + var(--space-6));
    }
    /* As the layout's padding, this would let words show below buttons that stick to the foot. */
    .pinned .panel {
      margin-bottom: var(--space-2);
    }
    .pinned .stage {
      position: sticky;
      top: 0;
      z-index: 5;
      justify-content: center;
      width: calc(100% + var(--space-4));
      padding: var(--space-2) 0 var(--space-1);
      background: var(--bg);
    }
    .panel {
      flex: 1 0 auto;
      width: 100%;
      max-width: 44rem;
      height: auto;
      overflow: visible;
    }
  }
</style>
