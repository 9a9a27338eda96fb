<script lang="ts">
  import { onMount } from 'svelte';
  import Overview from './Overview.svelte';
  import { rounds } from './rounds.svelte';
  import RoundView from './RoundView.svelte';
  import type { PracticeParams } from './screen';

  let { params }: { params: PracticeParams } = $props();
  let ready = $state(false);

  onMount(async () => {
    const { today, theme, fen } = params;
    if (today) await rounds.today();
    else if (theme !== undefined) await rounds.puzzles({ theme });
    else if (fen) await rounds.position(fen);
    ready = true;
  });
</script>

{#if ready && rounds.current}
  <RoundView round={rounds.current} onLeave={rounds.leave} />
{:else if ready}
  <Overview />
{/if}
