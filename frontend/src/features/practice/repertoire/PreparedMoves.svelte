<!-- @component What the repertoire has in a position that has just been drilled. -->
<script lang="ts">
  import type { Exercise } from '../../../bridge/practice';
  import { listOf, t } from '../../../text/catalogue';
  import { numbered } from '../../../text/moves';

  let { prepared }: { prepared: NonNullable<Exercise['prepared']> } = $props();
  const { moves, dueInDays } = $derived(prepared);
</script>

{#if moves.length > 1}
  <p>
    {t('repertoire.drill.all', {
      moves: listOf(
        'items',
        moves.map(({ move }) => numbered(move)),
      ),
    })}
  </p>
{/if}
{#each moves.filter(({ comment }) => comment) as { move, comment } (move.uci)}
  <p class="selectable">{t('repertoire.drill.comment', { move: numbered(move), comment })}</p>
{/each}
<p class="muted">{t('repertoire.drill.returns', { days: dueInDays })}</p>
