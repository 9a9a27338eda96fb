<!-- @component A modal dialog, open for as long as it is mounted. Escape and a press outside call `onClose`. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { overlays } from './overlays.svelte';

  interface Props {
    title: string;
    onClose: () => void;
    children: Snippet;
    actions?: Snippet;
    wide?: boolean;
    /** Ignores a press outside, which would throw away what has been typed. */
    keepOpen?: boolean;
  }

  let { title, onClose, children, actions, wide = false, keepOpen = false }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement;
    const shown = dialog;
    shown.showModal();
    overlays.dialogs.add(shown);
    return () => {
      overlays.dialogs.delete(shown);
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  });
</script>

<dialog
  bind:this={dialog}
  class={['card', { wide }]}
  aria-labelledby="{id}-title"
  aria-describedby="{id}-body"
  onclose={onClose}
  onpointerdown={(event) => event.target === dialog && !keepOpen && onClose()}
>
  <div class="sheet">
    <h2 id="{id}-title">{title}</h2>
    <div id="{id}-body" class="body">{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: 26rem;
    max-width: calc(100vw - var(--space-6));
    margin: auto;
    padding: 0;
    border: 0;
    color: inherit;
  }
  .wide {
    width: 40rem;
  }
  dialog::backdrop {
    background: var(--scrim, rgba(20, 28, 34, 0.4));
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-6);
  }
  .body {
    color: var(--text-2);
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
</style>
