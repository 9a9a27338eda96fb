<!-- @component "New to chess?", which never stands in the way of the game. Folded, it is one button. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { navigate } from '../../app/router.svelte';
  import { session } from '../../bridge/session.svelte';
  import { MATCHED } from '../../shared/opponents';
  import { newGame } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { welcome } from './welcome.svelte';

  let { folded = false }: { folded?: boolean } = $props();
  let isOpen = $state(false);
  const id = $props.id();

  function learn(): void {
    welcome.close();
    void navigate('practice', { lesson: 'rook' });
  }

  function playGently(): void {
    isOpen = false;
    void newGame({ ...session.snapshot.computerOptions, ...MATCHED });
  }

  function decline(): void {
    welcome.close();
    document.querySelector('main')?.focus();
  }
</script>

{#snippet choices(size: 'small' | 'medium')}
  <Button {size} variant="primary" onclick={learn}>{t('welcome.lesson')}</Button>
  <Button {size} onclick={playGently}>{t('welcome.game')}</Button>
{/snippet}

{#if folded}
  <Button size="small" variant="soft" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
    {t('welcome.title')}
  </Button>
  {#if isOpen}
    <Dialog title={t('welcome.title')} onClose={() => (isOpen = false)}>
      <p>{t('welcome.body')}</p>
      {#snippet actions()}
        {@render choices('medium')}
        <Button variant="ghost" onclick={decline}>{t('welcome.decline')}</Button>
      {/snippet}
    </Dialog>
  {/if}
{:else}
  <section aria-labelledby={id} data-testid="welcome">
    <div class="row">
      <h2 {id} class="grow">{t('welcome.title')}</h2>
      <Button size="small" variant="ghost" icon={X} label={t('welcome.decline')} onclick={decline} />
    </div>
    <div class="choices">{@render choices('small')}</div>
  </section>
{/if}

<style>
  section {
    flex: none;
    margin: 0 var(--space-3);
    padding: var(--space-1) var(--space-1) var(--space-2) var(--space-2);
    border-radius: var(--radius-md);
    background: var(--accent-soft);
  }
  h2 {
    font-size: var(--text-md);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
