<!-- Paints a drawing inside an <svg>. It brings its own gradients, so any number can share a page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Painter } from './painter';
  import type { Drawing } from './shapes';

  interface Props {
    drawing: Drawing;
    /** How much the drawing is enlarged by its parent. Lines make up for it, to keep one weight. */
    scale?: number;
    /** Paints only a bright rim, to go behind the drawing itself. */
    halo?: boolean;
  }
  let { drawing, scale = 1, halo = false }: Props = $props();

  const id = $props.id();
  // Every turn brings new drawings, nearly all equal to the old ones, which need no repainting.
  const content = $derived(JSON.stringify([drawing, scale, halo]));

  function paint(canvas: Element): () => void {
    void content;
    const painter = new Painter(canvas, id);
    untrack(() => (halo ? painter.paintHalo(drawing, scale) : painter.paint(drawing, scale)));
    return () => canvas.replaceChildren();
  }
</script>

<g
  fill="none"
  stroke="var(--art-ink)"
  stroke-linecap="round"
  stroke-linejoin="round"
  pointer-events="none"
  {@attach paint}
/>
