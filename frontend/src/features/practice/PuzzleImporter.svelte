<!-- @component The buttons that import and remove puzzles, with an import's progress. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onMount } from 'svelte';
  import { practice, type PuzzleImport } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { confirm } from '../../ui/overlays.svelte';
  import Progress from '../../ui/Progress.svelte';
  import ImportReport from './ImportReport.svelte';

  const LIMITS = [100, 1_000, 10_000, 100_000, 1_000_000];

  let { lastImport, count }: { lastImport?: PuzzleImport; count: number } = $props();
  let status = $derived(lastImport);
  let asking = $state(false);
  let limit = $state(10_000);

  onMount(() => practice.onImport((progress) => (status = progress)));

  async function chooseFile(): Promise<void> {
    asking = false;
    await practice.importPuzzles(limit);
  }

  async function remove(): Promise<void> {
    if (
      await confirm({
        title: t('practice.puzzles.removeQuestion.title'),
        body: t('practice.puzzles.removeQuestion.body'),
        action: t('practice.puzzles.removeQuestion.action'),
        danger: true,
      })
    )
      await practice.removePuzzles();
  }
</script>

<div class="buttons row">
  {#if status?.state !== 'running'}
    <Button icon={FileUp} onclick={() => (asking = true)}>{t('practice.puzzles.import')}</Button>
    {#if count > 0}<Button variant="ghost" onclick={remove}>
        {t('practice.puzzles.remove', { count })}
      </Button>{/if}
  {/if}
</div>

{#if status?.state === 'running'}
  <div class="row">
    <div class="grow">
      <p class="muted numeric">{t('practice.puzzles.importing', status)}</p>
      <Progress label={t('practice.puzzles.import')} value={status.progress} />
    </div>
    <Button size="small" onclick={practice.cancelImport}>{t('common.cancel')}</Button>
  </div>
{/if}
<ImportReport report={status} of="puzzles" />

{#if asking}
  <Dialog title={t('practice.puzzles.import')} onClose={() => (asking = false)}>
    <p>{t('practice.puzzles.empty')}</p>
    <label class="row flows">
      <span class="grow">{t('practice.puzzles.limit')}</span>
      <select class="input" name="limit" bind:value={limit}>
        {#each LIMITS as value (value)}<option {value}>
            {t('practice.puzzles.count', { count: value })}
          </option>{/each}
      </select>
    </label>
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>{t('common.cancel')}</Button>
      <Button variant="primary" onclick={chooseFile}>{t('practice.puzzles.choose')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .buttons {
    flex-wrap: wrap;
  }
  label {
    margin-top: var(--space-3);
    color: var(--text);
  }
</style>
