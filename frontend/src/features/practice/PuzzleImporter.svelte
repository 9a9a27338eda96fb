<!-- @component The buttons that import and remove puzzles, after its children, with an import's progress. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onMount, type Snippet } from 'svelte';
  import { practice, type PuzzleImport } from '../../bridge/practice';
  import { t, say } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { confirm } from '../../ui/overlays.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { importReport } from './wording';

  const LIMITS = [100, 1_000, 10_000, 100_000, 1_000_000];

  interface Props {
    lastImport?: PuzzleImport;
    canRemove: boolean;
    children: Snippet;
  }

  let { lastImport, canRemove, children }: Props = $props();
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
  {@render children()}
  {#if status?.state !== 'running'}
    <Button icon={FileUp} onclick={() => (asking = true)}>{t('practice.puzzles.import')}</Button>
    {#if canRemove}<Button variant="ghost" onclick={remove}>{t('practice.puzzles.remove')}</Button>{/if}
  {/if}
</div>

{#if status?.state === 'running'}
  <div class="row">
    <div class="grow">
      <p class="muted truncate numeric">{t('practice.puzzles.importing', status)}</p>
      <Progress label={t('practice.puzzles.import')} value={status.progress} />
    </div>
    <Button size="small" onclick={practice.cancelImport}>{t('common.cancel')}</Button>
  </div>
{/if}
<div class="report selectable" role="status" data-testid="puzzle-report">
  {#if status && status.state !== 'running'}
    <p class={{ failed: status.state === 'failed' }}>{importReport(status)}</p>
    {#each status.reasons as reason, index (index)}<p class="muted">{say(reason)}</p>{/each}
  {/if}
</div>

{#if asking}
  <Dialog title={t('practice.puzzles.import')} onClose={() => (asking = false)}>
    <p>{t('practice.puzzles.empty')}</p>
    <label class="row">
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
  .report {
    overflow-wrap: anywhere;
  }
  .report:not(:has(p)) {
    position: absolute;
  }
  .failed {
    color: var(--danger);
  }
  label {
    margin-top: var(--space-3);
    color: var(--text);
  }
</style>
