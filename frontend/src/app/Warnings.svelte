<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { table } from '../bridge/play';
  import { session } from '../bridge/session.svelte';
  import { t } from '../text/catalogue';
  import { warningText } from '../text/warnings';
  import Button from '../ui/Button.svelte';
</script>

{#each session.snapshot.warnings as warning (warning.code)}
  {const { title, body } = $derived(warningText(warning))}
  <div class="warning row" role="alert" data-testid="warning">
    <TriangleAlert />
    <p class="grow selectable"><b>{title}</b> {body}</p>
    {#if warning.dismissible}
      <Button size="small" onclick={() => table.dismiss(warning.code)}>{t('common.dismiss')}</Button>
    {/if}
  </div>
{/each}

<style>
  .warning {
    flex: none;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-5);
    background: var(--trophy-soft);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
