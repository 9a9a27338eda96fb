<!-- @component Some sentences of the coach, with a button that plays their moves on the board. -->
<script lang="ts">
  import type { Account } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import type { Round } from './round.svelte';

  let { round, account, text }: { round: Round; account: Account; text: string } = $props();
  const id = $props.id();
</script>

<div>
  <p {id}>{text}</p>
  <Button size="small" aria-describedby={id} onclick={() => round.show(account)}>
    {t('analysis.review.showMe')}
  </Button>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }
  @container screen (max-aspect-ratio: 1) {
    div {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
    }
  }
</style>
