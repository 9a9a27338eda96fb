<script lang="ts" module>
  import { onReopened } from '../../bridge/runtime';

  // Go keeps the round while another screen is shown, and so does the page.
  let round = $state.raw<Round>();
  onReopened(() => (round = undefined));
</script>

<script lang="ts">
  import { round as commands, type ExerciseReply, type PuzzleFilter } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import { toast } from '../../ui/overlays.svelte';
  import Overview from './Overview.svelte';
  import { Round } from './round.svelte';
  import RoundView from './RoundView.svelte';

  function begin({ exercise }: ExerciseReply): void {
    round = exercise && new Round(exercise);
  }

  async function startDrills(motif?: string): Promise<void> {
    begin(await commands.startDrills(motif));
  }

  async function startPuzzles(filter: PuzzleFilter): Promise<void> {
    begin(await commands.startPuzzles(filter));
    if (!round) toast(t('practice.puzzles.noMatch'));
  }
</script>

{#if round}
  <RoundView {round} onLeave={() => (round = undefined)} />
{:else}
  <Overview onDrills={startDrills} onPuzzles={startPuzzles} />
{/if}
