<!-- @component Where the reviewed game left the person's repertoire, and who left it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { repertoire, type Departure } from '../../bridge/repertoire';
  import { chosen } from '../../shared/repertoire.svelte';
  import { listOf, t } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import { visitPly } from './actions';
  import { explorer } from './explorer.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  let left = $state.raw<Departure>();
  const game = $derived(`${study.game.id} ${study.game.line}`);

  $effect(() => {
    void game;
    // The review stands without this note.
    untrack(() => repertoire.departure().catch(() => undefined)).then((found) => (left = found));
  });

  /** Shows the position in which the person has, or needs, a move. */
  async function show({ side, cause, ply, move }: Departure): Promise<void> {
    await visitPly(study, cause === 'me' || move?.color === side ? ply : ply + 1);
    [chosen.side, explorer.isOpen, study.tab] = [side, true, 'analysis'];
  }
</script>

{#if left?.cause}
  {const { cause, move, expected, due } = $derived(left)}
  <div class="row flows" data-testid="departure">
    <p class="grow selectable">
      {listOf('sentences', [
        t(`repertoire.left.${cause || 'never'}`, {
          move: move && numbered(move),
          expected: listOf('items', expected.map(numbered)),
        }),
        due && t('repertoire.left.due'),
      ])}
    </p>
    {#if move}<Button size="small" onclick={() => left && show(left)}>
        {t('repertoire.left.show')}
      </Button>{/if}
  </div>
{/if}

<style>
  p {
    font-size: var(--text-sm);
  }
</style>
