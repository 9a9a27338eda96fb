<!-- @component The likeliest replies that the repertoire does not answer. Each opens on the board. -->
<script lang="ts">
  import { repertoire, type Gaps } from '../../../bridge/repertoire';
  import type { Color } from '../../../bridge/types';
  import { RATINGS } from '../../../shared/openings';
  import { reporting } from '../../../shared/repertoire.svelte';
  import { listOf, t, written } from '../../../text/catalogue';
  import { numbered } from '../../../text/moves';
  import Button from '../../../ui/Button.svelte';
  import Section from '../Section.svelte';
  import { openOnBoard } from './board';

  /** A smaller share is clearer as one game in so many. */
  const LEAST_IN_PERCENT = 0.05;

  let { side, gaps, onChange }: { side: Color; gaps: Gaps; onChange: () => void } = $props();
  const id = $props.id();

  const chanceText = (chance: number): string =>
    chance >= LEAST_IN_PERCENT
      ? t('repertoire.gaps.often', { percent: Math.round(100 * chance) })
      : t('repertoire.gaps.chance', { games: Number((1 / chance).toPrecision(1)) });

  const setRating = (rating: number): void => void reporting(repertoire.setRating(rating)).then(onChange);
</script>

<Section title={t('repertoire.gaps.title')} note={t('repertoire.gaps.note')} testid="gaps">
  <ul>
    {#each gaps.list as { way, reply, opening, chance }, index (way.moves)}
      <li class="row flows" data-subject={way.moves}>
        <div class="grow" id="{id}-{index}">
          <b>{numbered(reply)}</b>
          <span class="muted">{listOf('facts', [chanceText(chance), opening])}</span>
          {#if way.moves.includes(' ')}<p class="muted selectable">{written(way.text)}</p>{/if}
        </div>
        <Button
          size="small"
          variant={index === 0 ? 'soft' : 'plain'}
          aria-describedby="{id}-{index}"
          onclick={() => openOnBoard(side, { fen: way.fen, moves: way.moves })}
        >
          {t('repertoire.gaps.answer')}
        </Button>
      </li>
    {:else}
      <li>{t('repertoire.gaps.none')}</li>
    {/each}
  </ul>
  <label class="row flows">
    <span class="muted">{t('repertoire.gaps.against')}</span>
    <select class="input" name="rating" bind:value={() => gaps.rating, setRating}>
      {#each RATINGS as rating (rating)}<option value={rating}>{rating}</option>{/each}
    </select>
  </label>
</Section>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    padding: 0;
    list-style: none;
  }
  b {
    margin-right: var(--space-1);
  }
</style>
