<!-- @component The move that was better than the one played, and what it does. -->
<script lang="ts">
  import type { ReviewedMove } from '../../bridge/analysis';
  import type { Move } from '../../bridge/types';
  import { say } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Sentence from '../../ui/Sentence.svelte';

  let { move, verdict, onShow }: { move: Move; verdict: ReviewedMove; onShow: () => void } = $props();
</script>

<p>
  <Sentence id="analysis.review.betterWas">
    <button data-testid="better" onclick={onShow}>{numbered({ ...move, san: verdict.better ?? '' })}</button>
  </Sentence>
  {#if verdict.purpose}<span class="selectable" data-testid="purpose">{say(verdict.purpose)}</span>{/if}
</p>

<style>
  p {
    color: var(--text-2);
    font-size: var(--text-sm);
  }
  span {
    display: block;
  }
  button {
    min-height: 1.5rem;
    color: var(--accent);
    font-weight: var(--weight-strong);
  }
  button:hover {
    text-decoration: underline;
  }
</style>
