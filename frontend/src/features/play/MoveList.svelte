<script lang="ts">
  import type { Move } from '../../bridge/types';
  import { t, written } from '../../text/catalogue';
  import { spokenMove } from '../../text/moves';

  interface Props {
    moves: Move[];
    /** How many half-moves lead to the position on show. */
    ply: number;
    onLook: (ply: number) => void;
  }

  let { moves, ply, onLook }: Props = $props();
  let scroller: HTMLElement;
  let height = $state(0);

  const rows = $derived.by(() => {
    // A set-up game may begin with Black's move.
    const skipped = moves[0]?.color === 'black' ? 1 : 0;
    const plies = moves.map((move, index) => ({ move, ply: index + 1 }));
    const count = Math.ceil((moves.length + skipped) / 2);
    return Array.from({ length: count }, (_, row) =>
      plies.slice(Math.max(0, 2 * row - skipped), 2 * row + 2 - skipped),
    );
  });

  $effect(() => {
    void [ply, height];
    const current = scroller.querySelector<HTMLElement>('[aria-current]');
    const row = current?.parentElement;
    if (!row) return scroller.scrollTo(0, 0);
    const lowest = row.offsetTop + row.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(row.offsetTop, Math.max(scroller.scrollTop, lowest));
    if (scroller.contains(document.activeElement)) current.focus({ preventScroll: true });
  });
</script>

<div class="scroller" bind:this={scroller} bind:clientHeight={height} data-testid="moves">
  {#if moves.length === 0}
    <p class="muted">{t('play.noMoves')}</p>
  {:else}
    <ol aria-label={t('play.moves')}>
      {#each rows as row, index (index)}
        <li>
          <span class="muted numeric">{row[0]?.move.number}</span>
          {#each row as entry (entry.ply)}
            <button
              class={entry.move.color}
              tabindex={entry.ply === Math.max(ply, 1) ? 0 : -1}
              aria-current={entry.ply === ply || undefined}
              aria-label={t('play.listedMove', { san: entry.move.san, spoken: spokenMove(entry.move) })}
              onclick={() => onLook(entry.ply)}
            >
              {written(entry.move.san)}
            </button>
          {/each}
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .scroller {
    position: relative;
    flex: 1 1 0;
    min-height: 3.25rem;
    overflow-y: auto;
  }
  p {
    display: grid;
    place-items: center;
    height: 100%;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 2.375rem 1fr 1fr;
    align-items: center;
    height: 1.625rem;
    padding-left: var(--space-4);
  }
  li:nth-child(even) {
    background: var(--surface-sunken);
  }
  button {
    justify-self: start;
    min-width: 2.25rem;
    height: 1.5rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    outline-offset: -2px;
    font-weight: var(--weight-medium);
    text-align: left;
  }
  .black {
    grid-column: 3;
  }
  button:hover {
    background: var(--surface-raised);
  }
  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: var(--weight-strong);
  }
</style>
