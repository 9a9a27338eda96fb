<!-- @component The results against the computer: every level as a table, or the present opponent on one line. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { session } from '../../bridge/session.svelte';
  import { standingAgainst } from '../../shared/opponents';
  import { t } from '../../text/catalogue';
  import { opponentName } from '../../text/players';

  let { folded }: { folded: boolean } = $props();
  let unfolded = $state(false);

  const { options } = $derived(session.game);
  const { record } = $derived(session.snapshot);
  const tally = $derived(standingAgainst(record, options)?.tally);
  const foldable = $derived(folded || options.humanLike);
  const isCurrent = (level: number): boolean => !options.humanLike && level === options.level;
</script>

<div class="record numeric" data-testid="record">
  {#if foldable && tally}
    <button
      class="row"
      aria-expanded={unfolded}
      title={t('play.record.allLevels')}
      onclick={() => (unfolded = !unfolded)}
    >
      <b>{opponentName(options)}</b>
      <span class="grow">{t('play.record.tally', tally)}</span>
      {#if unfolded}<ChevronUp />{:else}<ChevronDown />{/if}
    </button>
  {/if}
  {#if !foldable || unfolded}
    <table aria-label={t('play.record.label')}>
      <thead>
        <tr>
          <th scope="row">{t('play.record.level')}</th>
          {#each record.levels as { level } (level)}
            <th scope="col" class={{ current: isCurrent(level) }}>{level}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each ['wins', 'losses', 'draws'] as const as kind (kind)}
          <tr>
            <th scope="row">{t(`play.record.outcomes.${kind}`)}</th>
            {#each record.levels as standing (standing.level)}
              <td class={{ current: isCurrent(standing.level) }}>{standing.tally[kind]}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  .record {
    flex: none;
    padding: 0 var(--space-4);
    border-top: 1px solid var(--line);
    color: var(--text-2);
    font-size: var(--text-xs);
  }
  button {
    width: 100%;
    min-height: 1.875rem;
    outline-offset: -2px;
    text-align: left;
  }
  b,
  [scope='col'] {
    color: var(--text);
    font-weight: var(--weight-strong);
  }
  table {
    width: 100%;
    margin: 0.375rem 0;
    border-spacing: 0;
    line-height: 1.125rem;
    text-align: center;
  }
  th,
  td {
    padding: 0;
  }
  [scope='col'] {
    width: 2rem;
  }
  [scope='row'] {
    color: var(--text-3);
    font-weight: var(--weight-regular);
    text-align: left;
  }
  .current {
    background: var(--accent-soft);
    color: var(--text);
  }
  th.current {
    border-radius: var(--radius-sm) var(--radius-sm) 0 0;
    color: var(--accent);
  }
  tr:last-child td.current {
    border-radius: 0 0 var(--radius-sm) var(--radius-sm);
  }
</style>
