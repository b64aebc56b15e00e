<!-- @component A corner of a maze, as the cover of Hostage Rescue. It fills its box. -->
<script lang="ts">
  import MazeTile from '../maze/MazeTile.svelte';

  const ROWS = ['XXXXXXXXEXXXX', 'X1..oPB.H..1X', 'XXXX..@XXXXXX'];
</script>

<div class="cover" aria-hidden="true">
  <div class="tiles">
    {#each ROWS.join('') as symbol, index (index)}<MazeTile {symbol} />{/each}
  </div>
</div>

<style>
  .cover {
    container-type: size;
    display: grid;
    place-content: center;
    height: 100%;
    overflow: hidden;
  }

  .tiles {
    --tile-size: round(up, max(100cqh / 3, 100cqw / 13), 1px);

    display: grid;
    grid-auto-rows: var(--tile-size);
    grid-template-columns: repeat(13, var(--tile-size));
  }
</style>
