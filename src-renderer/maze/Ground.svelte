<script lang="ts">
  import { TILE, type Region } from './geometry';
  import { groundPaths } from './groundPaths';

  const { grid, region }: { grid: readonly string[]; region: Region } = $props();
  const paths = $derived(groundPaths(grid, region));
</script>

<rect
  x={region.column * TILE}
  y={region.row * TILE}
  width={region.columns * TILE}
  height={region.rows * TILE}
  fill="var(--maze-grout)"
/>
<path d={paths.slabs} fill="var(--maze-floor)" />
<path d={paths.paleSlabs} fill="var(--maze-floor-pale)" />
<path d={paths.cracks} fill="none" stroke="var(--maze-grout)" stroke-width="1.2" stroke-linecap="round" />
<path d={paths.shadows} fill="var(--maze-shadow)" />
<path d={paths.tops} fill="var(--maze-mortar)" />
<path d={paths.stones} fill="var(--maze-stone)" />
<path d={paths.paleStones} fill="var(--maze-stone-pale)" />
<path d={paths.faces} fill="var(--maze-face)" />
<path d={paths.joints} fill="none" stroke="var(--art-ink)" stroke-opacity="0.6" />
<path d={paths.rims} fill="none" stroke="var(--maze-rim)" stroke-width="1.5" />
<path d={paths.moss} fill="var(--maze-moss)" />
<path d={paths.edges} fill="none" stroke="var(--art-ink)" stroke-width="1.6" stroke-linecap="square" />
