<!-- @component The Openings tab: what is played in the position on the board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { analysis } from '../../bridge/analysis';
  import { onImportEnded } from '../../bridge/games';
  import { RATINGS } from '../../shared/openings';
  import { t } from '../../text/catalogue';
  import { explorer } from './explorer.svelte';
  import ExplorerGames from './ExplorerGames.svelte';
  import ExplorerMoves from './ExplorerMoves.svelte';
  import type { Study } from './study.svelte';

  const SOURCES = ['all', 'white', 'black'] as const;

  let { study }: { study: Study } = $props();
  let scroller = $state<HTMLElement>();

  const { answer, choices } = $derived(explorer);
  const node = $derived(study.node.id);
  // An edit to the game on the board may change the counts.
  const game = $derived(JSON.stringify(study.game));

  $effect(() => {
    void [node, game, choices];
    untrack(() => explorer.show(node));
  });
  $effect(() => {
    void node;
    scroller?.scrollTo(0, 0);
  });
  onMount(() => {
    void explorer.refresh();
    const stopListening = onImportEnded(() => explorer.refresh());
    return () => {
      stopListening();
      explorer.hide();
    };
  });

  function chooseSource(value: string): void {
    const mine = value === 'white' || value === 'black' ? value : '';
    explorer.choose({ mine, collection: mine ? 0 : Number(value) });
  }

  function play(uci: string): void {
    // The rows of the last position stay until the new ones come.
    if (answer?.node === node) void study.run(analysis.addLine(node, false, [uci]));
  }
</script>

<!-- tabiya-cli may have added games while another window had the focus. -->
<svelte:window onfocus={() => explorer.refresh()} />

<section class="card" aria-label={t('explorer.title')} data-testid="explorer">
  <div class="row flows choices">
    <div data-room={SOURCES.map((source) => t(`explorer.source.${source}`)).join('\n')}>
      <select
        class="input"
        aria-label={t('explorer.source.label')}
        value={choices.collection || choices.mine}
        onchange={({ currentTarget }) => chooseSource(currentTarget.value)}
      >
        {#each SOURCES as source (source)}<option value={source === 'all' ? '' : source}>
            {t(`explorer.source.${source}`)}
          </option>{/each}
        {#if explorer.collections.length > 0}
          <optgroup label={t('collections.title')}>
            {#each explorer.collections as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </optgroup>
        {/if}
      </select>
    </div>
    <div data-room={t('explorer.rating.option', { rating: choices.rating })}>
      <select
        class="input"
        aria-label={t('explorer.rating.label')}
        value={choices.rating}
        onchange={({ currentTarget }) => explorer.choose({ rating: Number(currentTarget.value) })}
      >
        {#each RATINGS as rating (rating)}
          <option value={rating}>{t('explorer.rating.option', { rating })}</option>
        {/each}
      </select>
    </div>
  </div>
  <div class="scroller" bind:this={scroller} aria-busy={answer?.node !== node && !explorer.failure}>
    {#if explorer.failure}
      <p role="alert">{t('explorer.failed', { cause: explorer.failure })}</p>
    {:else if answer}
      {#if answer.indexed < 1}
        <p class="notice" data-testid="indexing">
          {t('explorer.indexing', { percent: Math.floor(100 * answer.indexed) })}
        </p>
      {:else if answer.total.games === 0}
        <p class="muted">
          {t('explorer.none', {
            source: answer.choices.collection ? 'collection' : answer.choices.mine || 'all',
          })}
        </p>
      {/if}
      {#if answer.moves.length > 0}
        <ExplorerMoves rows={answer.moves} rating={answer.choices.rating} onPlay={play} />
      {/if}
      {#if answer.total.games > 0}<ExplorerGames {study} {answer} />{/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 20 1 0;
    flex-direction: column;
    min-height: 12rem;
    overflow: hidden;
  }
  .choices {
    padding: var(--space-2);
  }
  .choices > div {
    flex: 1;
    font-size: var(--text-sm);
  }
  select.input {
    min-height: 2rem;
  }
  .scroller {
    position: relative;
    flex: 1 1 0;
    overflow: hidden auto;
    font-size: var(--text-sm);
  }
  p {
    padding: 0 var(--space-3) var(--space-1);
  }
  .notice {
    color: var(--accent);
    font-weight: var(--weight-medium);
  }

  @container screen (max-aspect-ratio: 1) {
    section {
      flex: none;
      height: 20rem;
    }
  }
</style>
