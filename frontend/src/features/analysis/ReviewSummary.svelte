<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { Color } from '../../bridge/types';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import type { Quality } from '../../ui/quality';
  import QualityBadge from '../../ui/QualityBadge.svelte';
  import { mistakes, visitPly } from './actions';
  import DepartureNote from './DepartureNote.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const SIDES: Color[] = ['white', 'black'];
  const QUALITIES: Quality[] = ['inaccuracy', 'mistake', 'blunder'];
  const first = $derived(mistakes(study)[0]);

  const tally = (side: Color, quality: Quality): number =>
    study.review?.moves.filter(({ color, mark }) => color === side && mark === quality).length ?? 0;
</script>

{#if study.review?.story}<p class="selectable story" data-testid="story">{say(study.review.story)}</p>{/if}
<DepartureNote {study} />
<table aria-live="off">
  <thead>
    <tr>
      <th scope="col">{t('analysis.review.summary')}</th>
      {#each SIDES as side (side)}<th scope="col" class="muted count">{t(`chess.sides.${side}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each QUALITIES as quality (quality)}
      <tr>
        <th scope="row">
          <span class="row"><QualityBadge {quality} />{t(`analysis.review.plurals.${quality}`)}</span>
        </th>
        {#each SIDES as side (side)}<td class="count numeric">{tally(side, quality)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if first}
  <div class="choices">
    <Button icon={SkipForward} variant="primary" onclick={() => visitPly(study, first)}>
      {t('analysis.review.firstMistake')}
    </Button>
  </div>
{:else if study.review?.state === 'done'}
  <p class="muted">{t('analysis.review.noMistakes')}</p>
{/if}

<style>
  .story {
    font-size: var(--text-sm);
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    height: 1.6875rem;
    padding: 0;
    font-weight: var(--weight-regular);
    text-align: left;
  }
  thead th:first-child,
  td {
    font-weight: var(--weight-strong);
  }
  .count {
    width: 3.5rem;
    padding-left: var(--space-2);
    text-align: right;
  }
</style>
