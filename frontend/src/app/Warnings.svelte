<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { dismissWarning } from '../bridge/play';
  import { session } from '../bridge/session.svelte';
  import { say, t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
</script>

{#each session.warnings as warning (warning.code)}
  <div class="warning row" role="alert" data-testid="warning">
    <TriangleAlert />
    <p class="grow selectable"><b>{say(warning.title)}</b> {say(warning.body)}</p>
    {#if warning.dismissible}
      <Button size="small" onclick={() => dismissWarning(warning.code)}>{t('common.dismiss')}</Button>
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
