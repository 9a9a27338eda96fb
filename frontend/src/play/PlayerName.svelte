<!-- @component A player's name. Against the computer it also changes the opponent, or your side. -->
<script lang="ts">
  import { session } from '../bridge/session.svelte';
  import type { Color, Options } from '../bridge/types';
  import { cardText, opponentText } from '../text/play';
  import Chooser from './Chooser.svelte';
  import { newComputerGame } from './start';

  let { color }: { color: Color } = $props();

  const { you, options: chosen } = $derived(session.game);
  const { levels, ratings } = $derived(session.snapshot.record);

  function chooseOpponent(value: string): Promise<boolean> {
    const [kind, number] = value.split(' ');
    const humanLike = kind === 'rating';
    return newComputerGame(
      humanLike ? { humanLike, rating: Number(number) } : { humanLike, level: Number(number) },
    );
  }
</script>

{#snippet name()}<b class="truncate" data-testid="name">{session.game[color].name}</b>{/snippet}

{#if !you}
  {@render name()}
{:else if color === you}
  {@render name()}
  <Chooser
    label={cardText.changeSide}
    value={chosen.side}
    onChoose={(side) => newComputerGame({ side: side as Options['side'] })}
  >
    {cardText.as(you)}
    {#snippet options()}
      {#each Object.entries(opponentText.sides) as [side, label] (side)}<option value={side}>
          {label}
        </option>{/each}
    {/snippet}
  </Chooser>
{:else}
  <Chooser
    label={cardText.changeOpponent}
    value={chosen.humanLike ? `rating ${chosen.rating}` : `level ${chosen.level}`}
    onChoose={chooseOpponent}
  >
    {@render name()}
    {#snippet options()}
      <optgroup label={opponentText.levels}>
        {#each levels as { level } (level)}<option value="level {level}">
            {opponentText.level(level)}
          </option>{/each}
      </optgroup>
      <optgroup label={opponentText.ratings}>
        {#each ratings as { rating } (rating)}<option value="rating {rating}">
            {opponentText.humanLike(rating)}
          </option>{/each}
      </optgroup>
    {/snippet}
  </Chooser>
{/if}

<style>
  b {
    color: var(--text);
    font-size: var(--text-lg);
  }
</style>
