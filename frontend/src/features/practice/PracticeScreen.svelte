<script lang="ts">
  import { round as commands, type ExerciseReply, type PuzzleFilter } from '../../bridge/practice';
  import { puzzlesText } from '../../text/practice';
  import { toast } from '../../ui/overlays.svelte';
  import Overview from './Overview.svelte';
  import { Round } from './round.svelte';
  import RoundView from './RoundView.svelte';

  let round = $state.raw<Round>();

  function begin({ exercise }: ExerciseReply): void {
    round = exercise && new Round(exercise);
  }

  async function startDrills(motif?: string): Promise<void> {
    begin(await commands.startDrills(motif));
  }

  async function startPuzzles(filter: PuzzleFilter): Promise<void> {
    begin(await commands.startPuzzles(filter));
    if (!round) toast(puzzlesText.noMatch);
  }
</script>

{#if round}
  <RoundView {round} onLeave={() => (round = undefined)} />
{:else}
  <Overview onDrills={startDrills} onPuzzles={startPuzzles} />
{/if}
