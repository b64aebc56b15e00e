<!-- @component A whole maze in its real tiles, as large as its box allows. One too large for that is drawn as a schematic. -->
<script lang="ts">
  import { hashOfSquare, squaresOf, TILE, translationOf, wholeOf } from './geometry';
  import Ground from './Ground.svelte';
  import MazeSchematic from './MazeSchematic.svelte';
  import Piece from './Piece.svelte';

  const LONGEST_SIDE = 30;

  const { grid }: { grid: readonly string[] } = $props();
  const region = $derived(wholeOf(grid));
  const occupied = $derived([...squaresOf(region)].filter(({ row, column }) => !'.X'.includes(grid[row][column])));
</script>

{#if Math.max(region.rows, region.columns) > LONGEST_SIDE}
  <MazeSchematic {grid} />
{:else}
  <svg class="maze-art" viewBox="0 0 {region.columns * TILE} {region.rows * TILE}" aria-hidden="true">
    <Ground {grid} {region} />
    {#each occupied as square (square)}
      <g style:transform={translationOf(square)}>
        <Piece symbol={grid[square.row][square.column]} look={hashOfSquare(square, 3)} />
      </g>
    {/each}
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
