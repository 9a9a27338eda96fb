<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { programs, type Program } from '../../bridge/programs';
  import { engineList } from '../../shared/engines/engineList.svelte';
  import EngineOptionsDialog from '../../shared/engines/EngineOptionsDialog.svelte';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { confirm, toast } from '../../ui/overlays.svelte';

  const { added, offered, problem } = $derived(engineList.list);
  let editing = $state.raw<Program>();
  let browsing = false;

  onMount(() => void engineList.refresh());

  async function add(path: string): Promise<void> {
    const program = await engineList.add(path);
    if (program) toast(t('engines.added', { name: program.name }));
  }

  async function browse(): Promise<void> {
    if (browsing) return;
    browsing = true;
    for (const path of await programs.browse().finally(() => (browsing = false))) await add(path);
  }

  async function remove({ name, path }: Program): Promise<void> {
    const sure = await confirm({
      title: t('engines.removeQuestion.title', { name }),
      body: t('engines.removeQuestion.body'),
      action: t('engines.removeQuestion.action'),
      danger: true,
    });
    if (sure) await engineList.remove(path);
  }
</script>

<h2>{t('engines.title')}</h2>
<p class="muted">{t('engines.about')}</p>
{#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
{#each added as program (program.path)}
  {const { name, path } = $derived(program)}
  <div class="row" data-subject={path} data-testid="added-engine">
    <p class="grow"><b>{name}</b> <span class="muted selectable">{path}</span></p>
    <Button
      size="small"
      icon={Sliders}
      label={t('engines.options.title', { name })}
      onclick={() => (editing = program)}
    />
    <Button size="small" icon={Trash} label={t('engines.remove', { name })} onclick={() => remove(program)} />
  </div>
{/each}
{#each offered as { name, path } (path)}
  <div class="row" data-subject={path} data-testid="offered-engine">
    <p class="grow"><b>{name}</b> <span class="muted">{t('engines.found', { path })}</span></p>
    <Button size="small" variant="soft" label={t('engines.addNamed', { name })} onclick={() => add(path)}>
      {t('engines.add')}
    </Button>
  </div>
{/each}
<div class="row flows">
  <Button icon={Plus} onclick={browse}>{t('engines.browse')}</Button>
  <span class="muted" role="status">{engineList.starting ? t('engines.waiting') : ''}</span>
</div>

{#if editing}<EngineOptionsDialog program={editing} onClose={() => (editing = undefined)} />{/if}

<style>
  p {
    display: grid;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: var(--weight-medium);
  }
  .problem {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
