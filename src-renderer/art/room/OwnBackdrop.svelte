<!-- @component A room's own picture. It is cropped to fill the view, unless it is given a frame to be shown whole in. -->
<script lang="ts">
  import type { Rect, Viewport } from './viewport';

  interface Props {
    href: string;
    viewport: Viewport;
    frame?: Rect;
    /** Told the picture's width over its height. */
    onmeasure(aspect: number): void;
  }
  const { href, viewport, frame, onmeasure }: Props = $props();

  $effect(() => {
    const image = new Image();
    image.onload = () => onmeasure(image.width / image.height);
    image.src = href;
    return () => (image.onload = null);
  });
</script>

<image
  {href}
  y={viewport.top}
  width={viewport.width}
  height={viewport.height}
  preserveAspectRatio="xMidYMid slice"
  opacity={frame && 0.16}
/>
{#if frame}<image {href} {...frame} />{/if}
