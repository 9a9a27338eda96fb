<script lang="ts">
  import type { ImportProblem, ImportStatus } from '../../bridge/games';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { problemPlace } from './wording';

  let { status, onClose }: { status: ImportStatus; onClose: () => void } = $props();
</script>

{#snippet group(heading: string, problems: ImportProblem[], total: number)}
  {#if total > 0}
    <h3>{heading}</h3>
    <ul>
      {#each problems as problem (problem)}
        <li data-testid="import-problem">
          <p class="muted"><bdi>{problemPlace(problem)}</bdi></p>
          <p>{say(problem.message)}</p>
        </li>
      {/each}
    </ul>
    {#if total > problems.length}<p class="muted">
        {t('games.import.unlisted', { count: total - problems.length })}
      </p>{/if}
  {/if}
{/snippet}

<Dialog title={t('games.import.detailsTitle')} {onClose} wide>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="problems selectable" role="group" aria-label={t('games.import.detailsTitle')} tabindex="0">
    {@render group(t('games.import.refused', { count: status.refused }), status.refusals, status.refused)}
    {@render group(t('games.import.warned', { count: status.warned }), status.warnings, status.warned)}
  </div>
  {#snippet actions()}
    <Button autofocus onclick={onClose}>{t('common.close')}</Button>
  {/snippet}
</Dialog>

<style>
  .problems {
    max-height: 55vh;
    margin: 0 calc(-1 * var(--space-2));
    padding: 0 var(--space-2);
    border-radius: var(--radius-md);
    overflow-y: auto;
    color: var(--text);
  }
  h3 {
    padding: var(--space-2) 0;
    font-size: var(--text-md);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
</style>
