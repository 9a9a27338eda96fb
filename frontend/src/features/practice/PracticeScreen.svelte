<script lang="ts">
  import { onMount } from 'svelte';
  import InsightsPage from './insights/InsightsPage.svelte';
  import Overview from './Overview.svelte';
  import RepertoirePage from './repertoire/RepertoirePage.svelte';
  import { rounds } from './rounds.svelte';
  import RoundView from './RoundView.svelte';
  import type { PracticeParams } from './screen';
  import { subpage } from './subpage.svelte';

  let { params }: { params: PracticeParams } = $props();
  let ready = $state(false);

  onMount(async () => {
    const { today, theme, fen, page } = params;
    if (page) [subpage.name, rounds.current] = [page, undefined];
    if (today) await rounds.today();
    else if (theme !== undefined) await rounds.puzzles({ theme });
    else if (fen) await rounds.position(fen);
    ready = true;
  });
</script>

{#if ready && rounds.current}
  <RoundView round={rounds.current} onLeave={rounds.leave} />
{:else if ready && subpage.name === 'repertoire'}
  <RepertoirePage />
{:else if ready && subpage.name === 'insights'}
  <InsightsPage />
{:else if ready}
  <Overview />
{/if}
