<!-- @component What became of the files that were last imported, and any question about one. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import EncodingDialog from '../../../shared/EncodingDialog.svelte';
  import { chosen } from '../../../shared/repertoire.svelte';
  import { say, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import { imports } from './imports.svelte';

  const { outcomes, question, side } = $derived(imports);
  const isShown = $derived(outcomes.length > 0 && side === chosen.side);
</script>

<div class={isShown ? 'card row' : 'sr-only'}>
  <div class="grow selectable" role="status" data-testid="repertoire-import">
    {#each isShown ? outcomes : [] as outcome, index (index)}
      {#if typeof outcome === 'string'}
        <p class="error">{outcome}</p>
      {:else}
        {const { file, chapters, refused, change } = $derived(outcome)}
        <p>{t('repertoire.import.done', { file, chapters, refused, moves: change.moves })}</p>
        {#if outcome.seemsOther && change.id}
          <p class="error">{t('repertoire.import.seemsOther', { side })}</p>
        {/if}
        {#each outcome.problems as problem, at (at)}<p class="muted">{say(problem)}</p>{/each}
      {/if}
    {/each}
  </div>
  {#if isShown}
    <Button
      size="small"
      variant="ghost"
      icon={X}
      label={t('common.dismiss')}
      onclick={() => imports.dismiss()}
    />
  {/if}
</div>

{#if question}
  {#key question}<EncodingDialog file={question.file} {question} onAnswer={question.answer} />{/key}
{/if}

<style>
  .card {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-5);
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--danger);
  }
</style>
