<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Save from '@lucide/svelte/icons/save';
  import { onMount } from 'svelte';
  import { backups, type Copies } from '../../bridge/backup';
  import { t } from '../../text/catalogue';
  import { dayText } from '../../text/dates';
  import Button from '../../ui/Button.svelte';
  import { backup } from './backup.svelte';

  let copies = $state.raw<Copies>();
  const running = $derived(backup.status?.state === 'running');

  onMount(() => void backups.copies().then((found) => (copies = found)));
</script>

<h2>{t('backup.region')}</h2>
<p class="muted">{t('backup.about')}</p>
<div class="row">
  <Button icon={Save} disabled={running} onclick={backup.backUp}>{t('backup.back-up')}</Button>
  <Button icon={ArchiveRestore} disabled={running} onclick={backup.restore}>{t('backup.restore')}</Button>
</div>
{#if copies}
  <p class="muted copies" data-testid="copies">
    {t('backup.copies', { most: copies.most, megabytes: copies.mostMegabytes })}
    {#if copies.latest}{t('backup.latest-copy', { date: dayText(copies.latest) })}{/if}
  </p>
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
  .copies {
    font-size: var(--text-sm);
  }
</style>
