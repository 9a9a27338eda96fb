<script lang="ts">
  import { session } from '../bridge/session.svelte';
  import type { Options } from '../bridge/types';
  import { listOf, t } from '../text/catalogue';
  import Segmented from '../ui/Segmented.svelte';
  import { isStrongLevel, MATCHED, standingAgainst } from './opponents';

  let { options = $bindable() }: { options: Options } = $props();

  const { record } = $derived(session.snapshot);
  const level = $derived(standingAgainst(record, { humanLike: false, level: options.level }));
  const human = $derived(standingAgainst(record, { humanLike: true, rating: options.rating }));

  const topRating = $derived(Math.max(...record.ratings.map(({ rating }) => rating)));
  const ratings = $derived(record.levels.flatMap(({ rating }) => (rating > 0 ? String(rating) : [])));

  const KINDS = { level: { humanLike: false }, human: { humanLike: true, match: false }, match: MATCHED };
  const kind = $derived(!options.humanLike ? 'level' : options.match ? 'match' : 'human');

  function choose(change: Partial<Options>): void {
    Object.assign(options, change);
  }
</script>

{#snippet radio(value: keyof typeof KINDS, label: string)}
  <label class="row grow">
    <input type="radio" name="opponent" checked={kind === value} onchange={() => choose(KINDS[value])} />
    <b>{label}</b>
  </label>
{/snippet}

<div class="kind">
  <div class="row flows">
    {@render radio('level', t('home.level'))}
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
    {@render radio('human', t('home.humanLike'))}
    <span class="muted rating" aria-hidden="true">{t('home.rating')}</span>
    <select
      class="input"
      aria-label={t('home.rating')}
      bind:value={options.rating}
      onchange={() => choose(KINDS.human)}
    >
      {#each record.ratings as { rating } (rating)}
        <option value={rating}>{rating}</option>
      {/each}
    </select>
  </div>
  {#if kind === 'human'}
    {#if human}<p class="muted" data-testid="rating-record">{t('play.record.tally', human.tally)}</p>{/if}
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

<div class="kind">
  <div class="row">
    {@render radio('match', t('home.match'))}
    <span class="muted" data-testid="match">{t('home.matchRating', { rating: record.estimate.match })}</span>
  </div>
  {#if kind === 'match'}<p class="muted" data-testid="about-match">
      {t('home.aboutMatch', record.estimate)}
    </p>{/if}
</div>

<style>
  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .flows {
    row-gap: 0;
  }
  .row > label.grow {
    flex-basis: 0;
    min-width: min-content;
  }
  label {
    gap: 0.625rem;
    min-height: 1.5rem;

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
