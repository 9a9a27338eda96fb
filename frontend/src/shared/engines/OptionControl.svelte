<!-- @component One option of another engine. Its value is text, as UCI writes it. -->
<script lang="ts">
  import type { ProgramOption } from '../../bridge/programs';
  import { t } from '../../text/catalogue';
  import Field from '../../ui/Field.svelte';
  import Toggle from '../../ui/Toggle.svelte';

  let { option, value = $bindable() }: { option: ProgramOption; value: string } = $props();
  const { name, kind, min, max, choices } = $derived(option);
</script>

<div class={kind} data-option={name}>
  {#if kind === 'check'}
    <Toggle label={name} checked={value === 'true'} onChange={(on) => (value = String(on))} />
  {:else if kind === 'combo'}
    <Field label={name}>
      <select class="input" bind:value>
        {#each new Set([...(choices ?? []), option.default, option.value]) as choice (choice)}
          <option value={choice}>{choice}</option>
        {/each}
      </select>
    </Field>
  {:else}
    <Field label={kind === 'spin' ? t('engines.options.range', { name, min, max }) : name}>
      <input
        class="input"
        autocomplete="off"
        spellcheck="false"
        inputmode={kind === 'spin' && min >= 0 ? 'numeric' : undefined}
        placeholder={name === 'SyzygyPath' ? t('engines.options.tablesHint') : undefined}
        bind:value
      />
    </Field>
  {/if}
</div>

<style>
  div {
    min-width: 0;
    color: var(--text);
  }
  .string input {
    font-size: var(--text-sm);
  }
  .string {
    grid-column: 1 / -1;
  }
</style>
