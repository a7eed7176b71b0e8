<script lang="ts">
  import 'spam-sweeper';
  import type { SweeperEventMap } from 'spam-sweeper';

  let size = $state(6);
  let moves = $state(0);
  let status = $state('ready');

  function onMove({ detail }: SweeperEventMap['sweeper-move']): void {
    moves++;
    status = detail.state.status;
  }
</script>

<spam-sweeper {size} mines="4" seed="example" strings={{ new: 'Again' }} onsweeper-move={onMove}></spam-sweeper>
<p>
  <output>{moves} moves, {status}</output>
  <button type="button" onclick={() => (size += 2)}>Larger</button>
</p>
