<!-- @component How a maze ended, acted out by its own pieces on a strip seven squares wide. -->
<script lang="ts">
  import type { MazeView } from '../../src-main/engine/maze/view';
  import { TILE, translationOf, wholeOf } from '../maze/geometry';
  import Ground from '../maze/Ground.svelte';
  import Exit from '../maze/pieces/Exit.svelte';
  import Guard from '../maze/pieces/Guard.svelte';
  import Hostage from '../maze/pieces/Hostage.svelte';
  import Rescuer from '../maze/pieces/Rescuer.svelte';
  import Scorch from '../maze/Scorch.svelte';
  import Torches from '../maze/Torches.svelte';

  const GRID = ['XXXXXXX', '.......', '.......'];
  const BLASTED = [1, 2].flatMap((row) => [2, 3, 4].map((column) => ({ row, column })));

  const { ending, freed }: { ending: NonNullable<MazeView['ending']>; freed: number } = $props();
  const at = (column: number): string => translationOf({ row: 1.15, column });
</script>

<svg class="maze-art" viewBox="{TILE / 2} {TILE * 0.3} {TILE * 6} {TILE * 2.1}" aria-hidden="true">
  <Ground grid={GRID} region={wholeOf(GRID)} />
  {#if ending.cause === 'escaped'}
    <Torches grid={GRID} region={wholeOf(GRID)} />
    <g style:transform={translationOf({ row: 0.35, column: 5 })}><Exit open /></g>
    {#each [2, 4, 1].slice(0, freed) as column, look (column)}
      <g style:transform={at(column)}><Hostage {look} fate="freed" /></g>
    {/each}
    <g style:transform={at(3)}>
      <Rescuer mood="glad" />
      {#if ending.rating}<path class="inked" d="M9 7L6-9l7.5 6L19-13l5.5 10L32-9L29 7z" fill="var(--art-gold)" />{/if}
    </g>
  {:else if ending.cause === 'blown-up'}
    <Scorch squares={BLASTED} />
    <g style:transform={at(3)}><Rescuer mood="singed" /></g>
  {:else if ending.cause === 'hostage-hit'}
    <Scorch squares={BLASTED} />
    <g style:transform={at(3)}><Hostage fate="singed" /></g>
    <g style:transform={at(0.8)}><Rescuer mood="sad" /></g>
  {:else if ending.cause === 'out-of-steps'}
    {#each [1.9, 4.1] as column (column)}<g style:transform={at(column)}><Guard /></g>{/each}
    <g style:transform={at(3)}><Rescuer mood="sad" /></g>
  {:else}
    <g style:transform={at(3)}>
      <path class="inked" d="M6 36V-16" stroke-width="2.5" />
      <path class="inked" d="M6-15q-7-4-13 0t-13 0v15q7 4 13 0t13 0z" fill="var(--art-white)" />
      <Rescuer mood="sad" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    border-radius: 0.3em;
  }
</style>
