<!-- @component Chooses among the engines. With only our own it shows nothing. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { onMount } from 'svelte';
  import type { Program } from '../../bridge/programs';
  import { engineList } from '../../shared/engines/engineList.svelte';
  import EngineOptionsDialog from '../../shared/engines/EngineOptionsDialog.svelte';
  import { t } from '../../text/catalogue';
  import ActionMenu from '../../ui/ActionMenu.svelte';

  let editing = $state.raw<Program>();

  const { added, offered, chosen } = $derived(engineList.list);
  const caption = $derived(engineList.chosen?.name ?? t('engines.own'));
  const engines = $derived([{ name: t('engines.own'), path: '' }, ...added, ...offered]);
  const choices = $derived(
    engines.map(({ name, path }) => ({
      label:
        path && engines.some((other) => other.name === name && other.path !== path)
          ? t('engines.namesake', { name, path })
          : name,
      checked: path === chosen,
      run: () => engineList.choose(path),
    })),
  );
  const options = $derived({
    label: t('engines.options.open'),
    icon: Sliders,
    run: () => (editing = engineList.chosen),
  });

  onMount(() => void engineList.refresh());
</script>

{#if engines.length > 1}
  <div class="row" data-testid="engine-menu">
    <span class="grow muted" role="status">{engineList.starting ? t('engines.waiting') : ''}</span>
    <ActionMenu
      label={t('engines.choose', { name: caption })}
      {caption}
      icon={ChevronDown}
      actions={chosen ? [...choices, options] : choices}
    />
  </div>
{/if}
{#if editing}<EngineOptionsDialog program={editing} onClose={() => (editing = undefined)} />{/if}

<style>
  div {
    margin-bottom: calc(-1 * var(--space-1));
    padding-left: var(--space-2);
  }
</style>
