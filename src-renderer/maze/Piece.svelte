<script lang="ts">
  import Bomb from './pieces/Bomb.svelte';
  import Box from './pieces/Box.svelte';
  import Exit from './pieces/Exit.svelte';
  import Hostage from './pieces/Hostage.svelte';
  import Rescuer from './pieces/Rescuer.svelte';
  import Warp from './pieces/Warp.svelte';

  /** What stands on the ground for one map symbol. `look` tells one hostage from another. */
  const { symbol, look = 0, exitOpen = false }: { symbol: string; look?: number; exitOpen?: boolean } = $props();
</script>

{#if symbol === 'B'}
  <Box />
{:else if symbol === 'o'}
  <Bomb />
{:else if symbol === '@'}
  <Bomb fuse={3} />
{:else if symbol === 'H'}
  <Hostage {look} />
{:else if symbol === 'P'}
  <Rescuer />
{:else if symbol === 'E'}
  <Exit open={exitOpen} />
{:else if /\d/.test(symbol)}
  <Warp digit={Number(symbol)} />
{/if}
