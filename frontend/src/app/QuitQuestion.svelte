<!-- @component Hands over what is being typed when the window closes, and asks before games are lost. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { errorText } from '../bridge/errors';
  import { closing } from '../bridge/play';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { flushBeforeQuit } from './beforeQuit';

  let games = $state(0);
  let failure = $state('');
  let saving = $state(false);

  onMount(() => closing.onRequest(flushBeforeQuit));
  onMount(() => closing.onUnsaved((count) => ([games, failure] = [count, ''])));

  async function saveAndQuit(): Promise<void> {
    saving = true;
    try {
      if (await closing.saveElsewhere()) await closing.quit();
    } catch (error) {
      failure = errorText(error);
    }
    saving = false;
  }
</script>

{#if games > 0}
  <Dialog title={t('common.unsaved.title')} onClose={() => (games = 0)}>
    <p>{t('common.unsaved.body', { games })}</p>
    {#if failure}<p role="alert">{failure}</p>{/if}
    {#snippet actions()}
      <Button onclick={() => (games = 0)}>{t('common.cancel')}</Button>
      <Button variant="danger" onclick={closing.quit}>{t('common.unsaved.quit')}</Button>
      <Button variant="primary" disabled={saving} onclick={saveAndQuit}>{t('common.unsaved.save')}</Button>
    {/snippet}
  </Dialog>
{/if}
