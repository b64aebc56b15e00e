<script lang="ts">
  import type { Icon } from '../../src-main/engine/adventure/model/artNames';
  import { ICON_ART, ICON_SIZE } from './icons';
  import SvgDrawing from './drawing/SvgDrawing.svelte';

  let { icon }: { icon: Icon } = $props();
</script>

<svg viewBox="0 0 {ICON_SIZE} {ICON_SIZE}" width="100%" height="100%" aria-hidden="true">
  <SvgDrawing drawing={ICON_ART[icon]} />
</svg>
