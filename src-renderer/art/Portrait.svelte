<!-- A character's head and shoulders, in a square. -->
<script lang="ts">
  import type { Figure } from '../../src-main/engine/adventure/model/artNames';
  import { drawFigure } from './figures';
  import SvgDrawing from './drawing/SvgDrawing.svelte';

  let { figure, beaten = false }: { figure: Figure; beaten?: boolean } = $props();

  const { drawing, face } = $derived(drawFigure(figure, beaten));
  const [x, y, reach] = $derived(face);
  const id = $props.id();
</script>

<svg viewBox="{x - reach} {y - reach} {reach * 2} {reach * 2}" width="100%" height="100%" aria-hidden="true">
  <clipPath {id}><circle cx={x} cy={y} r={reach - 2} /></clipPath>
  <circle cx={x} cy={y} r={reach - 2} fill="var(--art-{beaten ? 'iron' : 'dusk'})" />
  <g clip-path="url(#{id})"><SvgDrawing {drawing} /></g>
  <circle cx={x} cy={y} r={reach - 2} fill="none" stroke="var(--art-{beaten ? 'stone' : 'gold'})" stroke-width="3" />
</svg>
