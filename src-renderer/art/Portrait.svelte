<!-- A character's head and shoulders, in a square. -->
<script lang="ts">
  import type { Figure } from '../../src-main/engine/adventure/model/artNames';
  import { drawFigure } from './figures';
  import SvgDrawing from './drawing/SvgDrawing.svelte';

  interface Props {
    figure: Figure;
    beaten?: boolean;
    /** The URL of a picture to show in place of the figure. */
    picture?: string;
  }
  let { figure, beaten = false, picture }: Props = $props();

  const { drawing, face } = $derived(drawFigure(figure, beaten));
  const [x, y, reach] = $derived(face);
  const id = $props.id();
</script>

<svg viewBox="{x - reach} {y - reach} {reach * 2} {reach * 2}" width="100%" height="100%" aria-hidden="true">
  <clipPath {id}><circle cx={x} cy={y} r={reach - 2} /></clipPath>
  <circle cx={x} cy={y} r={reach - 2} fill="var(--art-{beaten ? 'iron' : 'dusk'})" />
  <g clip-path="url(#{id})">
    {#if picture}<image
        href={picture}
        x={x - reach * 0.8}
        y={y - reach * 0.8}
        width={reach * 1.6}
        height={reach * 1.6}
      />{:else}<SvgDrawing {drawing} />{/if}
  </g>
  <circle cx={x} cy={y} r={reach - 2} fill="none" stroke="var(--art-{beaten ? 'stone' : 'gold'})" stroke-width="3" />
</svg>
