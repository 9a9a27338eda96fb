<!-- @component The person's own positions: solving them, and adding a file of more. -->
<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import { practice, type PuzzleImport } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays.svelte';
  import ImportReport from './ImportReport.svelte';
  import { rounds } from './rounds.svelte';
  import Section from './Section.svelte';

  let { count }: { count: number } = $props();
  let report = $state.raw<PuzzleImport>();
  let adding = false;

  async function addFiles(): Promise<void> {
    if (adding) return;
    adding = true;
    try {
      report = (await practice.addFiles()) ?? report;
    } finally {
      adding = false;
    }
  }

  async function remove(): Promise<void> {
    const sure = await confirm({
      title: t('practice.own.removeQuestion.title'),
      body: t('practice.own.removeQuestion.body'),
      action: t('practice.own.removeQuestion.action'),
      danger: true,
    });
    if (!sure) return;
    await practice.removeOwn();
    report = undefined;
  }
</script>

<Section
  title={t('practice.own.title')}
  note={count > 0 ? t('practice.own.count', { count }) : t('practice.own.empty')}
  testid="own"
>
  <ImportReport {report} of="own" />
  {#snippet actions()}
    {#if count > 0}<Button variant="soft" onclick={rounds.own}>{t('practice.own.start')}</Button>{/if}
    <Button icon={FilePlus} onclick={addFiles}>{t('practice.own.add')}</Button>
    {#if count > 0}<Button variant="ghost" onclick={remove}>{t('practice.own.remove')}</Button>{/if}
  {/snippet}
</Section>
