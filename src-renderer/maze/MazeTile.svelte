<script lang="ts">
  import { TILE, wholeOf } from './geometry';
  import Ground from './Ground.svelte';
  import Piece from './Piece.svelte';

  /** One square, for a legend or a palette. It is `--tile-size` wide, and the text beside it must name it. */
  const { symbol, exitOpen = false }: { symbol: string; exitOpen?: boolean } = $props();
</script>

<svg class="maze-art" viewBox="0 0 {TILE} {TILE}" aria-hidden="true">
  <Ground grid={[symbol]} region={wholeOf([symbol])} />
  <Piece {symbol} {exitOpen} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--tile-size, 2.25em);
    height: var(--tile-size, 2.25em);
    border-radius: 14%;
    vertical-align: middle;
  }
</style>
