<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { dismissToast, overlays } from './overlays.svelte';

  const answer = (yes: boolean): void => overlays.question?.answer(yes);
</script>

{#if overlays.question}
  <Dialog title={overlays.question.title} onClose={() => answer(false)}>
    <p>{overlays.question.body}</p>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>{t('common.cancel')}</Button>
      <Button
        variant={overlays.question?.danger ? 'danger' : 'primary'}
        data-testid="confirm"
        onclick={() => answer(true)}
      >
        {overlays.question?.action}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<div class="toasts" role="status" aria-atomic="false">
  {#each overlays.toasts as { id, text, kind, action, lingers } (id)}
    <div class={['toast row', { error: kind === 'error' }]} data-testid="toast">
      {#if kind === 'error'}<CircleAlert />{/if}
      <span class="grow">{text}</span>
      {#if action}
        <button
          class="action"
          onclick={() => {
            dismissToast(id);
            action.run();
          }}
        >
          {action.label}
        </button>
      {/if}
      {#if lingers}
        <button aria-label={t('common.dismiss')} onclick={() => dismissToast(id)}><X /></button>
      {/if}
    </div>
  {/each}
</div>

<div class="sr-only" role="log" aria-live="polite" data-testid="announcements">
  {#each overlays.announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: var(--toast-inset, auto var(--space-4) var(--space-4));
    z-index: 30;
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    gap: var(--space-2);
    pointer-events: none;
  }
  .toast {
    max-width: min(23rem, 100%);
    padding: 0.625rem var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--text);
    box-shadow: var(--shadow-board);
    color: var(--bg);
    font-weight: var(--weight-medium);
    overflow-wrap: anywhere;
  }
  .error {
    background: var(--danger-soft);
    box-shadow:
      0 0 0 1px var(--danger),
      var(--shadow-board);
    color: var(--danger);
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.5rem;
    min-height: 1.5rem;
    border-radius: var(--radius-sm);
    outline-color: currentColor;
    pointer-events: auto;
  }
  .action {
    padding: 0 var(--space-2);
    font-weight: var(--weight-strong);
    text-decoration: underline;
  }

  @media (max-width: 640px) {
    .toasts {
      inset: var(--narrow-toast-inset, auto var(--space-2) var(--space-2));
      align-items: center;
      font-size: var(--text-sm);
      line-height: var(--leading-tight);
    }
    .toast {
      max-width: 100%;
    }
  }
</style>
