<!-- @component After a game that counts: the person's rating, and whom to play next. -->
<script lang="ts">
  import { session } from '../../bridge/session.svelte';
  import type { Outcome } from '../../bridge/types';
  import { MATCHED, opponentOptions } from '../../shared/opponents';
  import { changeOptions } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';

  let { suggestion }: Pick<Outcome, 'suggestion'> = $props();

  const { options } = $derived(session.game);
  const { estimate } = $derived(session.snapshot.record);
</script>

<div class="row flows">
  <div class="muted grow">
    <p data-testid="estimate">{t('play.record.rating', estimate)}</p>
    {#if options.match}
      <p data-testid="next-match">{t('result.nextMatch', { rating: estimate.match })}</p>
    {/if}
  </div>
  {#if !options.match && !suggestion}
    <Button variant="soft" size="small" onclick={() => changeOptions(MATCHED)}>{t('home.match')}</Button>
  {/if}
</div>
{#if suggestion}
  <div class="row flows" data-testid="suggestion">
    <span class="muted grow">{t('result.suggestion', { stronger: suggestion.level > options.level })}</span>
    <Button variant="soft" size="small" onclick={() => changeOptions(opponentOptions(suggestion))}>
      {t('result.tryOpponent', suggestion)}
    </Button>
  </div>
{/if}

<style>
  div {
    text-align: left;
  }
</style>
