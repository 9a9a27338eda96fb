<!-- @component What a repertoire has in the position on the board, with adding and removing. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { onMount, tick, untrack } from 'svelte';
  import { analysis } from '../../bridge/analysis';
  import { repertoire, type RepertoireHere } from '../../bridge/repertoire';
  import { chosen, edit, reporting, SIDES } from '../../shared/repertoire.svelte';
  import { say, t, written } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/overlays.svelte';
  import { excerpt } from './excerpt';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  let card = $state<HTMLElement>();
  let here = $state.raw<RepertoireHere & { node: number; fen: string }>();
  const { node } = $derived(study);
  // The last position's moves stay until the new ones come, and must not be acted on.
  const isCurrent = $derived(here?.node === node.id);

  async function refresh(): Promise<void> {
    const { id, board } = node;
    const found = await reporting(repertoire.look(chosen.side, id));
    const hadFocus = card?.contains(document.activeElement);
    here = found && { ...found, node: id, fen: board.fen };
    await tick();
    if (hadFocus && !card?.querySelector(':focus:enabled')) card?.focus({ preventScroll: true });
  }

  $effect(() => {
    void [node, chosen.side];
    untrack(refresh);
  });
  onMount(() => repertoire.onChange(refresh));

  async function goToGap(): Promise<void> {
    const gaps = await reporting(repertoire.gaps(chosen.side));
    const way = gaps?.list[0]?.way;
    if (way) await study.run(analysis.open({ fen: way.fen, moves: way.moves }));
    else if (gaps) toast(t('repertoire.gaps.none'));
    study.orientation = chosen.side;
  }
</script>

<section
  class="card"
  aria-label={t('repertoire.title')}
  data-testid="repertoire"
  tabindex="-1"
  bind:this={card}
>
  <div class="row flows">
    <h2 class="grow">{t('repertoire.title')}</h2>
    <select
      class="input"
      aria-label={t('repertoire.side')}
      bind:value={() => chosen.side, (side) => (study.orientation = chosen.side = side)}
    >
      {#each SIDES as side (side)}<option value={side}>
          {t(`chess.sides.${side}`)}
        </option>{/each}
    </select>
    <Button
      size="small"
      variant="soft"
      icon={Plus}
      disabled={!here?.canAdd}
      onclick={() => edit((side) => repertoire.add(side, node.id))}
    >
      {t('repertoire.board.add')}
    </Button>
  </div>
  <div class="row flows moves" data-subject={here?.node}>
    {#if here?.moves.length}
      {const { fen, mine, moves } = $derived(here)}
      <span class="muted">{t('repertoire.board.has', { mine })}</span>
      {#each moves as { move, comment } (move.uci)}
        <span class="move row">
          <Button
            size="small"
            title={excerpt(comment).shown || undefined}
            aria-label={t('repertoire.board.play', { move: numbered(move) })}
            onclick={() => isCurrent && study.run(analysis.addLine(node.id, false, [move.uci]))}
          >
            {written(move.san)}
          </Button>
          <Button
            size="small"
            variant="ghost"
            icon={X}
            label={t('repertoire.board.remove', { move: numbered(move) })}
            onclick={() => isCurrent && edit((side) => repertoire.remove(side, fen, move.uci))}
          />
        </span>
      {/each}
    {:else if here}
      <span class="grow muted">
        {here.obstacle ? say(here.obstacle) : t('repertoire.board.lacks', { mine: here.mine })}
      </span>
    {/if}
    <Button class="gap" size="small" variant="ghost" title={t('repertoire.gaps.nextAbout')} onclick={goToGap}>
      {t('repertoire.gaps.next')}
    </Button>
  </div>
  {#if here?.comment && here.comment !== node.comment}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="comment selectable" role="group" aria-label={t('repertoire.board.comment')} tabindex="0">
      {excerpt(here.comment).shown}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    outline: none;
  }
  .row > h2 {
    flex-basis: 0;
    min-width: min-content;
    font-size: var(--text-md);
  }
  select.input {
    min-height: 2rem;
    font-size: var(--text-sm);
  }
  .moves {
    gap: var(--space-1);
    min-height: 2rem;
    max-height: 4.25rem;
    overflow-y: auto;
  }
  .moves > :global(.gap) {
    margin-left: auto;
  }
  h2,
  .muted,
  .comment {
    padding: 0 var(--space-1);
  }
  .move {
    gap: 0;
    border-radius: var(--radius-md);
    background: var(--surface-raised);
  }
  .moves :global(.button) {
    outline-offset: -2px;
  }
  .move :global(.button.square) {
    width: 1.5rem;
    font-size: var(--text-xs);
  }
  .comment {
    max-height: 3.75rem;
    overflow-y: auto;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  @container screen (max-aspect-ratio: 1) {
    section {
      order: -1;
    }
  }
</style>
