<!-- @component What a click would cost, beside its square and within the board. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { isTouching } from '../dom/device';
  import type { Region } from '../maze/geometry';
  import type { BoardPointer } from './boardPointer.svelte';

  const { preview, region, tile }: { preview: NonNullable<BoardPointer['preview']>; region: Region; tile: number } =
    $props();
  const { square, label, isRisky, blast, command } = $derived(preview);
  /** In squares. The label keeps clear of a blast. */
  const gap = $derived(blast.length > 0 ? 1 : 0);
  const row = $derived(square.row - region.row);
  const isBelow = $derived((row - gap) * tile < 48);
</script>

<p
  class={{ risky: isRisky }}
  aria-hidden="true"
  data-preview
  style:--x="{(square.column - region.column + 0.5) * tile}px"
  style:--y={isBelow ? `${(row + 1 + gap) * tile + 4}px` : `calc(${(row - gap) * tile - 4}px - 100%)`}
  style:--board="{region.columns * tile}px"
>
  {#if isRisky}<TriangleAlert />{/if}{label}{#if command && isTouching()}. Tap again{/if}
</p>

<style>
  p {
    position: absolute;
    display: flex;
    gap: 0.35em;
    align-items: center;
    max-width: 100%;
    padding: 0.1em 0.6em;
    border: 1px solid var(--art-label-edge);
    border-radius: 0.4em;
    background: var(--art-label);
    color: var(--art-label-text);
    font-size: min(0.9rem, 4vh, 4vw);
    font-weight: 600;
    translate: clamp(0px, var(--x) - 50%, var(--board) - 100%) var(--y);
    pointer-events: none;
  }

  .risky {
    border-color: var(--art-white);
    background: var(--art-wine);
    color: var(--art-white);
  }
</style>
