<!-- @component The user's accuracy, game by game. Each point opens its review. -->
<script lang="ts">
  import { navigate } from '../../app/router.svelte';
  import type { GameAccuracy } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import LineChart from './LineChart.svelte';
  import Section from './Section.svelte';
  import { gameText } from './wording';

  /** The least room that a point needs to be a fair target for a finger. */
  const POINT_PIXELS = 27;

  let { games: all }: { games: GameAccuracy[] } = $props();
  let width = $state(0);

  const games = $derived(all.slice(-Math.max(2, Math.floor(width / POINT_PIXELS))));
  const floor = $derived(games.every((game) => game.accuracy >= 50) ? 50 : 0);
  const points = $derived(games.map(({ day, accuracy }) => ({ day, value: accuracy })));
  const average = $derived(Math.round(games.reduce((sum, game) => sum + game.accuracy, 0) / games.length));

  const describe = (game: GameAccuracy): string =>
    t('practice.progress.point', { accuracy: game.accuracy, game: gameText(game) });
</script>

<Section
  title={t('practice.progress.accuracy')}
  note={t('practice.progress.average', { percent: average, count: games.length })}
  testid="accuracy"
>
  <LineChart {points} {floor} ceiling={100} label={(percent) => `${percent}%`} bind:width>
    {#snippet marker(index)}
      {const game = $derived(games[index])}
      {#if game}
        <button
          type="button"
          aria-label={describe(game)}
          title={describe(game)}
          onclick={() => navigate('analysis', { gameId: game.gameId, review: true, from: 'practice' })}
        ></button>
      {/if}
    {/snippet}
  </LineChart>
</Section>

<style>
  button {
    --dot: 0.25rem;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: radial-gradient(var(--accent) var(--dot), transparent calc(var(--dot) + 1px));
  }
  button:hover {
    --dot: 0.375rem;
  }
</style>
