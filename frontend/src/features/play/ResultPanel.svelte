<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Handshake from '@lucide/svelte/icons/handshake';
  import House from '@lucide/svelte/icons/house';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share from '@lucide/svelte/icons/share-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { navigate } from '../../app/router.svelte';
  import { session } from '../../bridge/session.svelte';
  import type { Outcome } from '../../bridge/types';
  import { playAgain } from '../../shared/startGame';
  import { t, say } from '../../text/catalogue';
  import { headline, resultNotes } from '../../text/result';
  import Button from '../../ui/Button.svelte';
  import { shareResult } from './actions';
  import NextOpponent from './NextOpponent.svelte';

  let { outcome, compact }: { outcome: Outcome; compact: boolean } = $props();

  const id = $props.id();
  const { game } = $derived(session);
  const reviewable = $derived(outcome.gameId > 0 && game.moves.length > 0);
  const series = $derived(
    game.series && [
      { label: game.you ? t('play.record.outcomes.wins') : say(game.white.name), games: game.series.wins },
      { label: t('play.record.outcomes.draws'), games: game.series.draws },
      {
        label: game.you ? t('play.record.outcomes.losses') : say(game.black.name),
        games: game.series.losses,
      },
    ],
  );
  let panel: HTMLElement;

  // The move box has just gone, perhaps with the focus. A button must not get it: one more Enter would press it.
  onMount(() => {
    if (document.activeElement === document.body) panel.focus({ preventScroll: true });
  });
</script>

<section
  bind:this={panel}
  tabindex="-1"
  class={['card result', { compact }]}
  aria-labelledby={id}
  data-testid="result"
>
  <header>
    <span
      class={['emblem', { drawn: !outcome.winner }]}
      role="img"
      aria-label={outcome.winner ? t('result.winIcon') : t('result.drawIcon')}
    >
      {#if outcome.winner}<Trophy strokeWidth={1.75} />{:else}<Handshake strokeWidth={1.75} />{/if}
    </span>
    <div>
      <h2 {id}>{headline(game, outcome)}</h2>
      <p data-testid="reason">{t(`result.reasons.${outcome.reason}`)}</p>
    </div>
  </header>
  {#each resultNotes(outcome) as note (note)}<p class="muted">{note}</p>{/each}

  {#if series}<div class="series" data-testid="series">
      <h3>{t('result.series')}</h3>
      <dl>
        {#each series as { label, games }, index (index)}
          <div>
            <dt class="truncate">{label}</dt>
            <dd class="numeric">{games}</dd>
          </div>
        {/each}
      </dl>
    </div>{/if}

  {#if game.you && !outcome.notCounted}<NextOpponent suggestion={outcome.suggestion} />{/if}

  <div class="actions">
    <Button variant="primary" icon={RotateCcw} class={{ whole: !reviewable }} onclick={() => playAgain()}>
      {t('result.playAgain')}
    </Button>
    {#if reviewable}
      <Button icon={ChartLine} onclick={() => navigate('analysis', { gameId: outcome.gameId, review: true })}>
        {t('result.review')}
      </Button>
    {/if}
    {#if !game.you}
      <Button icon={ArrowUpDown} class="whole" onclick={() => playAgain(true)}>
        {t('result.playSwapped')}
      </Button>
    {/if}
    <Button icon={Share} onclick={shareResult}>{t('result.share')}</Button>
    <Button icon={House} onclick={() => navigate('title')}>{t('result.title')}</Button>
  </div>
</section>

<style>
  .result {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    padding: var(--space-4);
    outline: none;
    text-align: center;
  }
  header {
    display: grid;
    justify-items: center;
    gap: 0.375rem;
  }
  header p {
    color: var(--text-2);
  }
  h2 {
    font-size: var(--text-2xl);
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--trophy-soft);
    color: var(--trophy);
    font-size: 1.375rem;
  }
  .drawn {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .series {
    padding: var(--space-2) 0;
    border-block: 1px solid var(--line);
  }
  h3 {
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--text-3);
    font-size: var(--text-xs);
  }
  dd {
    font-size: var(--text-2xl);
    font-weight: var(--weight-strong);
    line-height: var(--leading-tight);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .actions :global(button) {
    gap: 0.375rem;
    padding: 0 var(--space-1);
  }
  .actions :global(.whole) {
    grid-column: span 2;
  }

  .compact {
    --control: 2.25rem;
    gap: 0.375rem;
    padding: var(--space-2) var(--space-3) 0.625rem;
    text-align: left;
  }
  .compact header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .compact h2 {
    font-size: var(--text-xl);
  }
  .compact .emblem {
    width: 2.5rem;
    height: 2.5rem;
    font-size: var(--text-lg);
  }
  .compact .series {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-2);
    padding: 0.125rem 0;
    white-space: nowrap;
  }
  .compact dl {
    display: flex;
    gap: var(--space-3);
    min-width: 0;
  }
  .compact dl div {
    flex-direction: row-reverse;
    align-items: baseline;
    gap: var(--space-1);
    min-width: 0;
  }
  .compact dd {
    font-size: var(--text-lg);
    line-height: inherit;
  }
  .compact .actions {
    gap: 0.375rem;
  }
</style>
