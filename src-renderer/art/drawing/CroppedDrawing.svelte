<!-- A drawing that fills its box, and is cropped to fit. -->
<script lang="ts">
  import type { Drawing } from './shapes';
  import SvgDrawing from './SvgDrawing.svelte';

  interface Props {
    drawing: Drawing;
    width: number;
    height: number;
    /** The part to keep when cropping. */
    keep?: 'xMidYMid' | 'xMaxYMin';
  }
  let { drawing, width, height, keep = 'xMidYMid' }: Props = $props();
</script>

<svg viewBox="0 0 {width} {height}" width="100%" height="100%" preserveAspectRatio="{keep} slice" aria-hidden="true">
  <SvgDrawing {drawing} />
</svg>

<style>
  svg {
    display: block;
  }
</style>
