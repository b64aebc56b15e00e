<!-- @component A way through the maze, as dots. A warp begins a new leg. -->
<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import { TILE } from './geometry';

  const { legs }: { legs: readonly (readonly Square[])[] } = $props();
  const pointsOf = (squares: readonly Square[]): string =>
    squares.map(({ row, column }) => `${(column + 0.5) * TILE},${(row + 0.5) * TILE}`).join(' ');
</script>

{#each legs as leg, index (index)}
  <polyline class="rim" points={pointsOf(leg)} /><polyline points={pointsOf(leg)} />
{/each}

<style>
  polyline {
    fill: none;
    stroke: var(--art-wine);
    stroke-dasharray: 0 10;
    stroke-linecap: round;
    stroke-width: 4.5;
  }

  /* A way may lead through walls that a bomb will open, where a dark dot alone is lost. */
  .rim {
    stroke: var(--art-white);
    stroke-width: 7;
  }
</style>
