<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import type { Study } from './study.svelte';
  import { gameTitle, occasionText, outcomeText } from './wording';

  let { study }: { study: Study } = $props();
  const title = $derived(gameTitle(study.game));
  const outcome = $derived(outcomeText(study.game));
  const detail = $derived(listOf('facts', [outcome, study.node.opening]));
  const occasion = $derived(occasionText(study.game));
</script>

<header class="card row" data-testid="game-heading">
  <div class="grow">
    <h2 class="truncate" {title}>{title}</h2>
    {#if occasion}<p class="muted occasion" title={occasion}>{occasion}</p>{/if}
    <p class="muted detail" title={detail}>
      <span>{outcome}</span><span class="grow truncate" data-endless>{detail.slice(outcome.length)}</span>
    </p>
  </div>
  {#if !study.game.live}
    <Button
      size="small"
      variant="ghost"
      icon={Pencil}
      label={t('details.edit')}
      onclick={() => (study.dialog = 'details')}
    />
  {/if}
</header>

<style>
  header {
    flex: none;
    min-height: 3.75rem;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
  h2 {
    font-size: var(--text-lg);
  }
  p {
    min-height: 1.125rem;
    line-height: 1.125rem;
  }
  .occasion {
    max-height: 3.375rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .detail {
    display: flex;
  }
  .detail .truncate {
    white-space: pre;
  }

  @container screen (max-aspect-ratio: 1) {
    header {
      order: 1;
    }
  }
</style>
