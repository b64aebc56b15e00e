<!-- @component A small maze to look at, cropped to fill its box. -->
<script lang="ts">
  import { translationOf, squaresOf, TILE, wholeOf } from '../maze/geometry';
  import Ground from '../maze/Ground.svelte';
  import Piece from '../maze/Piece.svelte';
  import Torches from '../maze/Torches.svelte';

  const GRID = ['XXXXXXXXX', 'X.1.XX..X', 'X.XXX.H.X', 'X.P.B..EX', 'X.o.X.1.X', 'XX.XX.XXX', 'XXXXXXXXX'];
  const region = wholeOf(GRID);
</script>

<svg
  class="maze-art"
  width="100%"
  height="100%"
  viewBox="0 0 {region.columns * TILE} {region.rows * TILE}"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
>
  <Ground grid={GRID} {region} />
  <Torches grid={GRID} {region} />
  {#each squaresOf(region) as square (square)}
    <g style:transform={translationOf(square)}><Piece symbol={GRID[square.row][square.column]} /></g>
  {/each}
</svg>
