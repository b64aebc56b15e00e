<!-- A prop by itself, as large as its box allows. -->
<script lang="ts">
  import type { Prop } from '../../src-main/engine/adventure/model/artNames';
  import SvgDrawing from './drawing/SvgDrawing.svelte';
  import { PROP_ART } from './props';

  const { prop, changed, variant }: { prop: Prop; changed: boolean; variant: number } = $props();
  const art = $derived(PROP_ART[prop]);
  const MARGIN = 6;
  const [width, height] = $derived([art.width + 2 * MARGIN, art.height + 2 * MARGIN]);
</script>

<svg viewBox="{-width / 2} {MARGIN - height} {width} {height}" width="100%" height="100%" aria-hidden="true">
  <SvgDrawing drawing={art.draw(changed, variant, false)} />
</svg>
