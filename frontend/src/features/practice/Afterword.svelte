<!-- @component What there is to say once an exercise is over, and the choice to keep or retire it. -->
<script lang="ts">
  import { practice, type Exercise } from '../../bridge/practice';
  import { listOf, say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import AccountText from './AccountText.svelte';
  import PreparedMoves from './repertoire/PreparedMoves.svelte';
  import type { Round } from './round.svelte';
  import { themeName } from './wording';

  let { round, exercise }: { round: Round; exercise: Exercise } = $props();
  const { idea, drill, puzzle, own } = $derived(exercise);
  const card = $derived(drill ?? own);

  async function retire(id: number): Promise<void> {
    round.choice = round.choice ? undefined : 'retired';
    await practice.retire(id, !!round.choice);
  }

  async function add(fen: string): Promise<void> {
    await practice.addPosition(fen);
    round.choice = 'added';
  }
</script>

{#if idea}<AccountText {round} account={idea} text={say(idea.text)} />{/if}
{#if drill?.played && drill.reason}
  <AccountText
    {round}
    account={drill.reason}
    text={t('practice.round.inTheGame', { ...drill.played, reason: drill.reason.text })}
  />
{/if}
{#if exercise.prepared}
  <PreparedMoves prepared={exercise.prepared} />
{:else if puzzle}
  <p class="muted">{listOf('facts', puzzle.themes.map(themeName))}</p>
  {#if puzzle.player}<p>
      {t('practice.rating.now', {
        ...puzzle,
        size: Math.abs(puzzle.change),
        way: puzzle.change > 0 ? 'up' : puzzle.change < 0 ? 'down' : 'level',
      })}
    </p>{/if}
{:else if card?.id}
  <div class="row flows">
    <p class="grow muted">
      {round.choice ? t('practice.list.retired') : t('practice.round.returns', { days: card.dueInDays })}
    </p>
    <Button size="small" variant="ghost" onclick={() => retire(card.id)}>
      {t(round.choice ? 'practice.list.bringBack' : 'practice.list.retire')}
    </Button>
  </div>
{:else if round.choice}
  <p class="muted">{t('practice.own.added')}</p>
{:else if own}
  <div><Button size="small" onclick={() => add(own.fen)}>{t('practice.own.addPosition')}</Button></div>
{/if}
