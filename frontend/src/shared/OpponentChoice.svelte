<script lang="ts">
  import { session } from '../bridge/session.svelte';
  import type { Options } from '../bridge/types';
  import { listOf, t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { isStrongLevel, standingAgainst } from './opponents';

  let { options = $bindable() }: { options: Options } = $props();

  const { record } = $derived(session.snapshot);
  const level = $derived(standingAgainst(record, { humanLike: false, level: options.level }));
  const human = $derived(standingAgainst(record, { humanLike: true, rating: options.rating }));

  const topRating = $derived(Math.max(...record.ratings.map(({ rating }) => rating)));
  const ratings = $derived(record.levels.flatMap(({ rating }) => (rating > 0 ? String(rating) : [])));

  function choose(change: Partial<Options>): void {
    Object.assign(options, change);
  }
</script>

<div class="kind">
  <div class="row">
    <label class="row grow">
      <input type="radio" value={false} bind:group={options.humanLike} name="opponent" /><b>
        {t('home.level')}
      </b>
    </label>
    {#if level}<span class="muted" data-testid="level-record">
        {t('play.record.tally', level.tally)}
      </span>{/if}
  </div>
  <Segmented
    label={t('home.level')}
    options={record.levels.map(({ level }) => ({ value: level, label: String(level) }))}
    value={options.humanLike ? undefined : options.level}
    onChange={(level) => choose({ humanLike: false, level })}
  />
  {#if !options.humanLike}
    <p class="muted" data-testid="about-level">
      {t('home.aboutLevel', { level: options.level })}
      {#if level?.rating}{t('home.levelOnScale', {
          over: level.rating > topRating,
          rating: Math.min(level.rating, topRating),
        })}{/if}
      {#if isStrongLevel(options)}{t('home.forBeginners')}{/if}
    </p>
  {/if}
</div>

<div class="kind">
  <div class="row">
    <label class="row grow">
      <input type="radio" value={true} bind:group={options.humanLike} name="opponent" /><b>
        {t('home.humanLike')}
      </b>
    </label>
    <span class="muted rating" aria-hidden="true">{t('home.rating')}</span>
    <select
      class="input"
      aria-label={t('home.rating')}
      bind:value={options.rating}
      onchange={() => choose({ humanLike: true })}
    >
      {#each record.ratings as { rating } (rating)}
        <option value={rating}>{rating}</option>
      {/each}
    </select>
  </div>
  {#if options.humanLike}
    <div class="row standing">
      {#if human}<span class="muted grow" data-testid="rating-record">
          {t('play.record.tally', human.tally)}
        </span>{/if}
      {#if options.rating !== record.suggestedRating}
        <Button variant="soft" size="small" onclick={() => choose({ rating: record.suggestedRating })}>
          {t('home.suggested', { rating: record.suggestedRating })}
        </Button>
      {/if}
    </div>
    <p class="muted">
      {t('home.aboutRatings')}
      {#if ratings.length > 0}{t('home.levelsOnScale', {
          count: ratings.length,
          earlier: listOf('items', ratings.slice(0, -1)),
          last: ratings.at(-1),
        })}{/if}
    </p>
  {/if}
</div>

<style>
  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .standing {
    min-height: 2rem;
  }
  label {
    gap: 0.625rem;
    min-height: 1.5rem;
    white-space: nowrap;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    border: 1.5px solid var(--line-control);
    border-radius: 50%;
    appearance: none;
  }
  input:checked {
    border: 0.34rem solid var(--accent);
  }
  select {
    width: 5.25rem;
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
    text-overflow: ellipsis;
  }

  @container screen (max-width: 27rem) {
    .rating {
      display: none;
    }
  }
</style>
