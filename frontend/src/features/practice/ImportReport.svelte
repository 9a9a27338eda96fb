<!-- @component What a file of puzzles or of exercises has added. -->
<script lang="ts">
  import type { PuzzleImport } from '../../bridge/practice';
  import { say, t } from '../../text/catalogue';

  let { report, of }: { report?: PuzzleImport; of: 'puzzles' | 'own' } = $props();
</script>

<div class="selectable" role="status" data-testid="{of}-report">
  {#if report && report.state !== 'running'}
    {const { state, added, duplicates, refused, error } = $derived(report)}
    {const counts = $derived(t(`practice.${of}.counts`, { added, duplicates, refused }))}
    <p class={{ failed: state === 'failed' }}>
      {t(`practice.${of}.report`, { state, counts, cause: error })}
    </p>
    {#each report.reasons as reason, index (index)}<p class="muted">{say(reason)}</p>{/each}
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  div:not(:has(p)) {
    position: absolute;
  }
  .failed {
    color: var(--danger);
  }
</style>
