<!-- @component Numbers the rows and columns, as hints and GO TO count them. It sits outside its parent's top left. -->
<script lang="ts">
  import type { Region } from './geometry';

  /** With squares smaller than this, only every fifth is numbered. */
  const ROOMY_TILE = 20;

  const { view, tile }: { view: Region; tile: number } = $props();
  const numbers = (first: number, count: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index + 1).filter(
      (number) => tile >= ROOMY_TILE || number === 1 || number % 5 === 0,
    );
</script>

<svg aria-hidden="true">
  {#each numbers(view.column, view.columns) as number (number)}
    <text x={(number - view.column - 0.5) * tile} y="-9">{number}</text>
  {/each}
  {#each numbers(view.row, view.rows) as number (number)}
    <text x="-13" y={(number - view.row - 0.5) * tile}>{number}</text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: var(--text-soft);
  }

  svg text {
    font-size: 10px;
    font-weight: 500;
    dominant-baseline: central;
  }
</style>
