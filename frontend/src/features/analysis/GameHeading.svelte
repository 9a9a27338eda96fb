<script lang="ts">
  import { listOf } from '../../text/catalogue';
  import type { Study } from './study.svelte';
  import { gameTitle, outcomeText } from './wording';

  let { study }: { study: Study } = $props();
  const title = $derived(gameTitle(study.game));
  const detail = $derived(listOf('facts', [outcomeText(study.game), study.node.opening]));
</script>

<header class="card" data-testid="game-heading">
  <h2 class="truncate" {title}>{title}</h2>
  <p class="muted truncate" title={detail}>{detail}</p>
</header>

<style>
  header {
    display: grid;
    flex: none;
    align-content: center;
    height: 3.75rem;
    padding: 0 var(--space-4);
  }
  h2 {
    font-size: var(--text-lg);
  }

  @container screen (max-aspect-ratio: 1) {
    header {
      order: 1;
    }
  }
</style>
