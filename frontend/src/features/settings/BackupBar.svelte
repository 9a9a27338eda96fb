<!-- @component The progress of a backup or a restore, and then its report, above whatever screen is shown. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { backups } from '../../bridge/backup';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { backup } from './backup.svelte';

  const { status } = $derived(backup);
  const Glyph = $derived(
    status?.state === 'failed' ? CircleAlert : status?.state === 'done' ? CircleCheck : Archive,
  );
</script>

<div class="live" role="status">
  {#if status}
    <div class="bar row" data-testid="backup" data-state={status.state}>
      <Glyph />
      <div class="grow">
        <p class="selectable">{say(status.message)}</p>
        {#if status.state === 'running'}<Progress label={t('backup.progress')} value={status.progress} />{/if}
      </div>
      {#if status.state === 'running'}
        <Button size="small" onclick={backups.cancel}>{t('common.cancel')}</Button>
      {:else}
        <Button size="small" onclick={() => (backup.status = undefined)}>{t('common.dismiss')}</Button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .live {
    flex: none;
  }
  .bar {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-5);
    background: var(--accent-soft);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
  [data-state='failed'] {
    background: var(--danger-soft);
  }
  .grow {
    display: grid;
    gap: var(--space-1);
  }
</style>
