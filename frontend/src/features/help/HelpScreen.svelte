<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { pieceImage } from '../../board/images';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { topics } from './topics';

  const cards: HTMLElement[] = $state([]);

  function jumpTo(index: number): void {
    cards[index]?.focus({ preventScroll: true });
    cards[index]?.scrollIntoView();
  }
</script>

<Page title={t('common.screens.help')} width="50rem">
  <nav aria-label={t('help.topics')}>
    {#each topics() as { title }, index (index)}
      <Button variant="soft" size="small" onclick={() => jumpTo(index)}>{title}</Button>
    {/each}
  </nav>
  {#each topics() as { title, intro, keys, entries }, index (index)}
    <section class="card selectable" tabindex="-1" aria-label={title} bind:this={cards[index]}>
      <h2>{title}</h2>
      {#if intro}<p>{intro}</p>{/if}
      <dl>
        {#each entries as { term, meaning, piece, diagram, caption }, at (at)}
          <div class={['entry', { drawn: diagram }]}>
            <dt class="row flows">
              {#if piece}<img src={pieceImage('white', piece)} alt="" />{/if}
              {#if keys}
                {#each term.split('|') as key (key)}<kbd>{key}</kbd>{/each}
              {:else}{term}{/if}
            </dt>
            <dd>{meaning}</dd>
            {#if diagram}
              <dd class="diagram">
                <Board position={diagram} arrows={diagram.arrows} coordinates picture={caption} />
              </dd>
            {/if}
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</Page>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-5) var(--space-3);
    outline: none;
    scroll-margin-top: var(--space-4);
  }
  p,
  dd {
    color: var(--text-2);
  }
  .entry {
    display: grid;
    grid-template-columns: 12rem 1fr;
    align-items: center;
    gap: 0.125rem var(--space-4);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  .drawn {
    grid-template-columns: 1fr 13rem;
    grid-template-rows: auto 1fr;
    align-items: start;
    padding: var(--space-3) 0;
  }
  .diagram {
    grid-area: 1 / 2 / 3;
    width: 13rem;
  }
  dt {
    align-self: start;
    font-weight: var(--weight-strong);
  }
  img {
    width: 2rem;
    padding: 0.125rem;
    border-radius: var(--radius-sm);
    background: var(--sq-dark);
  }
  kbd {
    padding: 0.0625rem var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    box-shadow: 0 1px 0 var(--line-control);
    font: var(--weight-medium) var(--text-sm) / var(--leading-body) var(--font);
  }

  @container screen (max-width: 36rem) {
    .entry {
      grid-template-columns: 1fr;
    }
    .diagram {
      grid-area: auto;
      margin: var(--space-2) auto 0;
    }
  }
</style>
