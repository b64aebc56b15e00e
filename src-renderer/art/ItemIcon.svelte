<script lang="ts">
  import { drawIcon, ICON_SIZE, type IconState } from './icons';
  import SvgDrawing from './drawing/SvgDrawing.svelte';

  const item: IconState = $props();
</script>

<svg viewBox="0 0 {ICON_SIZE} {ICON_SIZE}" width="100%" height="100%" aria-hidden="true">
  <SvgDrawing drawing={drawIcon(item)} />
</svg>
