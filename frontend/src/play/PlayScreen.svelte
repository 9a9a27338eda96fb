<script lang="ts">
  import Board from '../board/Board.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import { table } from '../bridge/play';
  import { session } from '../bridge/session.svelte';
</script>

<BoardLayout>
  {#snippet board()}
    <Board position={session.game.board} onMove={(move) => table.move(session.game.node, move)} />
  {/snippet}
  <h1>{session.game.black.name}</h1>
</BoardLayout>
