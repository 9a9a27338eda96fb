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

  let { onChosen }: { onChosen: () => unknown } = $props();
  let editing = $state.raw<Program>();

  const { added, offered, chosen } = $derived(engineList.list);
  const engines = $derived([{ name: t('engines.own'), path: '' }, ...added, ...offered]);
  const choices = $derived(
    engines.map(({ name, path }) => ({
      label:
        path && engines.some((other) => other.name === name && other.path !== path)
          ? t('engines.namesake', { name, path })
          : name,
      checked: path === chosen,
      run: () => engineList.choose(path).then(() => engineList.list.chosen === path && onChosen()),
    })),
  );
  const options = {
    label: t('engines.options.open'),
    icon: Sliders,
    run: () => (editing = engineList.chosen),
  };

  onMount(() => void engineList.refresh());
</script>

{#if engines.length > 1}
  <ActionMenu
    label={t('engines.choose')}
    icon={ChevronDown}
    actions={chosen ? [...choices, options] : choices}
  />
{/if}
{#if editing}<EngineOptionsDialog program={editing} onClose={() => (editing = undefined)} />{/if}
