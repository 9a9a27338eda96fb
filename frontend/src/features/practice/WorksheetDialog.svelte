<!-- @component Saves some rows of the list, or puzzles of a theme and range, as a file to print. -->
<script lang="ts" module>
  let puzzleCount = $state(12);
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { paper } from '../../bridge/paper';
  import type { PuzzleFilter } from '../../bridge/practice';
  import { saveFile } from '../../shared/paper/page';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { toast } from '../../ui/overlays.svelte';
  import { themeName } from './wording';
  import { worksheet } from './worksheet';

  const COUNTS = [6, 12, 18, 24, 36, 60];

  let { source, onClose }: { source: number[] | PuzzleFilter; onClose: () => void } = $props();
  const id = $props.id();
  const filter = $derived(Array.isArray(source) ? undefined : source);
  let title = $state(untrack(() => (filter?.theme ? themeName(filter.theme) : t('paper.sheet.title'))));
  let busy = $state(false);
  let problem = $state('');
  let closed = false;
  onDestroy(() => (closed = true));

  async function save(): Promise<void> {
    const wanted = Array.isArray(source) ? source.length : puzzleCount;
    const problems = await (Array.isArray(source) ? paper.exercises(source) : paper.puzzles(source, wanted));
    const heading = title.trim() || t('paper.sheet.title');
    if (closed || !(await saveFile([heading], 'html', () => worksheet(heading, problems)))) return;
    if (problems.length < wanted) toast(t('paper.sheet.fewer', { count: problems.length }));
    onClose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ''];
    await save().catch((error) => (problem = errorText(error)));
    busy = false;
  }
</script>

<Dialog title={t('paper.sheet.title')} {onClose}>
  <form {id} onsubmit={submit}>
    <p>{t('paper.sheet.about')}</p>
    <Field label={t('paper.sheet.heading')}>
      <input class="input" name="title" maxlength="80" autocomplete="off" bind:value={title} />
    </Field>
    {#if filter}
      <Field label={t('paper.sheet.count')}>
        <select class="input" name="count" bind:value={puzzleCount}>
          {#each COUNTS as count (count)}<option value={count}>{count}</option>{/each}
        </select>
      </Field>
      <p class="muted">
        {listOf('facts', [
          filter.theme ? themeName(filter.theme) : t('practice.puzzles.anyTheme'),
          filter.maxRating ? t('paper.sheet.range', filter) : t('practice.puzzles.atRating'),
        ])}
      </p>
    {/if}
    <p class={{ problem }} role="status">{problem || (busy && !filter ? t('paper.sheet.working') : '')}</p>
  </form>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button type="submit" form={id} variant="primary">{t('paper.save')}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-2);
  }
  .problem {
    color: var(--danger);
  }
</style>
