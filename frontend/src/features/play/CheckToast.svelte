<!-- @component Says "Check!" for a moment, over the whole of its parent. Mount it afresh for each check. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../text/catalogue';

  let { hidden }: { hidden: boolean } = $props();

  const MILLIS = 1400;
  let expired = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (expired = true), MILLIS);
    return () => clearTimeout(timer);
  });
</script>

<!-- A screen reader hears of the check with the move. -->
{#if !expired && !hidden}<b aria-hidden="true" data-testid="check">{t('play.check')}</b>{/if}

<style>
  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: var(--radius-md);
    background: var(--mark-refused);
    color: var(--mark-refused-keyline);
    font-size: var(--text-lg);
  }
</style>
