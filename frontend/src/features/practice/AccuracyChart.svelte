<!-- @component The user's accuracy, game by game. Each point opens its review. -->
<script lang="ts">
  import { navigate } from '../../app/router.svelte';
  import type { GameAccuracy } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import { dayText } from '../../text/dates';

  import Section from './Section.svelte';
  import { gameText } from './wording';

  /** The least room that a point needs to be a fair target for a finger. */
  const POINT_PIXELS = 27;
  /** The percentage of the width that is kept clear at each end. */
  const INSET = 3;

  let { games: all }: { games: GameAccuracy[] } = $props();
  let width = $state(0);

  const games = $derived(all.slice(-Math.max(2, Math.floor(width / POINT_PIXELS))));
  const floor = $derived(games.every((game) => game.accuracy >= 50) ? 50 : 0);
  const points = $derived(
    games.map((game, index) => ({
      game,
      x: games.length === 1 ? 50 : INSET + ((100 - 2 * INSET) * index) / (games.length - 1),
      y: (100 * (100 - game.accuracy)) / (100 - floor),
    })),
  );
  const average = $derived(Math.round(games.reduce((sum, game) => sum + game.accuracy, 0) / games.length));
  const dates = $derived([...new Set([games[0], games.at(-1)].map((game) => dayText(game?.day ?? 0)))]);

  const describe = (game: GameAccuracy): string =>
    t('practice.progress.point', { accuracy: game.accuracy, game: gameText(game) });
</script>

<Section
  title={t('practice.progress.accuracy')}
  note={all.length > 0
    ? t('practice.progress.average', { percent: average, count: games.length })
    : t('practice.progress.noAccuracy')}
>
  {#if all.length > 0}
    <div class="chart muted numeric" data-testid="accuracy">
      <div class="scale" aria-hidden="true">
        {#each [100, (100 + floor) / 2, floor] as percent (percent)}<span>{percent}%</span>{/each}
      </div>
      <div class="plot" bind:clientWidth={width}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0H100M0 50H100M0 100H100" />
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        </svg>
        {#each points as { game, x, y } (game.gameId)}
          <button
            type="button"
            style:left="{x}%"
            style:top="{y}%"
            aria-label={describe(game)}
            title={describe(game)}
            onclick={() => navigate('analysis', { gameId: game.gameId, review: true, from: 'practice' })}
          ></button>
        {/each}
      </div>
      <div class="dates" aria-hidden="true">
        {#each dates as date (date)}<span>{date}</span>{/each}
      </div>
    </div>
  {/if}
</Section>

<style>
  .chart {
    display: grid;
    flex: 1;
    grid-template: minmax(7rem, 1fr) auto / auto 1fr;
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-xs);
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -0.5em 0;
    line-height: 1;
    text-align: right;
  }
  .plot {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  path,
  polyline {
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--accent);
    stroke-width: 2;
  }
  button {
    --dot: 0.25rem;
    position: absolute;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: radial-gradient(var(--accent) var(--dot), transparent calc(var(--dot) + 1px));
    transform: translate(-50%, -50%);
  }
  button:hover {
    --dot: 0.375rem;
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .dates :only-child {
    margin: auto;
  }
</style>
