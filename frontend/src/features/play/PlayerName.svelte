<!-- @component A player's name. Against the computer it also changes the opponent, or your side. -->
<script lang="ts">
  import { session } from '../../bridge/session.svelte';
  import type { Color, Options, Standing } from '../../bridge/types';
  import { MATCHED, opponentOptions } from '../../shared/opponents';
  import { changeOptions } from '../../shared/startGame';
  import { t, say } from '../../text/catalogue';
  import { opponentName } from '../../text/players';
  import Chooser from './Chooser.svelte';

  const MATCH = 'match';

  let { color }: { color: Color } = $props();

  const { you, options: chosen } = $derived(session.game);
  const { levels, ratings, estimate } = $derived(session.snapshot.record);

  const nameOf = ({ level, rating }: Standing): string =>
    opponentName({ humanLike: level === 0, level, rating });

  function chooseOpponent(name: string): Promise<boolean> {
    if (name === MATCH) return changeOptions(MATCHED);
    const standing = [...levels, ...ratings].find((candidate) => nameOf(candidate) === name)!;
    return changeOptions(opponentOptions(standing));
  }
</script>

{#snippet name()}<b class="truncate" data-testid="name">{say(session.game[color].name)}</b>{/snippet}

{#if !you}
  {@render name()}
{:else if color === you}
  {@render name()}
  <Chooser
    label={t('play.card.changeSide')}
    value={chosen.side}
    onChoose={(side) => changeOptions({ side: side as Options['side'] })}
  >
    {t('play.card.as', { side: you })}
    {#snippet options()}
      {#each ['white', 'black', 'random'] as const as side (side)}
        <option value={side}>{t(`play.opponent.sides.${side}`)}</option>
      {/each}
    {/snippet}
  </Chooser>
{:else}
  <Chooser
    label={t('play.card.changeOpponent')}
    value={chosen.match ? MATCH : opponentName(chosen)}
    onChoose={chooseOpponent}
  >
    {@render name()}
    {#snippet options()}
      <option value={MATCH}>{t('play.opponent.matched', { rating: estimate.match })}</option>
      <optgroup label={t('play.opponent.levels')}>
        {#each levels as standing (standing.level)}
          {const value = $derived(nameOf(standing))}
          <option {value}>{standing.rating ? t('play.opponent.ratedLevel', standing) : value}</option>
        {/each}
      </optgroup>
      <optgroup label={t('play.opponent.ratings')}>
        {#each ratings.map(nameOf) as value (value)}<option {value}>{value}</option>{/each}
      </optgroup>
    {/snippet}
  </Chooser>
{/if}

<style>
  b {
    color: var(--text);
    font-size: var(--name-size);
  }
</style>
