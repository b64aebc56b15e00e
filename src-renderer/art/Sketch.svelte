<!-- Paints a drawing inside an <svg>. It brings its own gradients, so any number can share a page. -->
<script lang="ts">
  import './palette.css';
  import type { Colour, Drawing } from './pen';

  interface Props {
    drawing: Drawing;
    /** How much the drawing is enlarged by its parent. Lines make up for it, to keep one weight. */
    scale?: number;
    /** Paints only a bright rim, to go behind the drawing itself. */
    halo?: boolean;
  }
  let { drawing, scale = 1, halo = false }: Props = $props();

  const id = $props.id();
  const paint = (colour: Colour): string => `var(--art-${colour})`;
  const pen = (zoom: number, lines = 1, width = 0): string => `calc(var(--art-line) * ${lines / zoom} + ${width}px)`;

  function shadedColours(strokes: Drawing): Colour[] {
    return strokes.flatMap((stroke) => {
      if (stroke.kind === 'group') return shadedColours(stroke.strokes);
      return stroke.kind === 'solid' ? [stroke.colour] : [];
    });
  }
</script>

{#snippet painted(strokes: Drawing, zoom: number, key: string)}
  {#each strokes as stroke, index (index)}
    {#if stroke.kind === 'solid'}
      <path d={stroke.path} fill="url(#{id}-{stroke.colour})" />
    {:else if stroke.kind === 'wash'}
      <path d={stroke.path} fill={paint(stroke.colour)} fill-opacity={stroke.opacity} stroke="none" />
    {:else if stroke.kind === 'line'}
      <path d={stroke.path} stroke={paint(stroke.colour)} stroke-opacity={stroke.opacity} stroke-width={stroke.width} />
    {:else if stroke.kind === 'rod'}
      <path d={stroke.path} style:stroke-width={pen(zoom, 2, stroke.width)} />
      <path d={stroke.path} stroke={paint(stroke.colour)} stroke-width={stroke.width} />
    {:else if stroke.kind === 'fade'}
      {#snippet stops()}
        {#each stroke.tints as [colour, opacity], step (step)}
          <stop offset={step / (stroke.tints.length - 1)} stop-color={paint(colour)} stop-opacity={opacity} />
        {/each}
      {/snippet}
      {#if stroke.round}
        <radialGradient id="{key}-{index}">{@render stops()}</radialGradient>
      {:else}
        <linearGradient id="{key}-{index}" x2="0" y2="1">{@render stops()}</linearGradient>
      {/if}
      <path d={stroke.path} fill="url(#{key}-{index})" stroke="none" />
    {:else}
      <g transform={stroke.transform} style:stroke-width={pen(zoom * stroke.scale)}>
        {@render painted(stroke.strokes, zoom * stroke.scale, `${key}-${index}`)}
      </g>
    {/if}
  {/each}
{/snippet}

{#snippet rim(strokes: Drawing, zoom: number)}
  {#each strokes as stroke, index (index)}
    {#if stroke.kind === 'group'}
      <g transform={stroke.transform}>{@render rim(stroke.strokes, zoom * stroke.scale)}</g>
    {:else if stroke.kind === 'solid' || stroke.kind === 'rod'}
      <path d={stroke.path} style:stroke-width={pen(zoom, 5, stroke.kind === 'rod' ? stroke.width : 0)} />
    {/if}
  {/each}
{/snippet}

<g
  fill="none"
  stroke={paint(halo ? 'glow' : 'ink')}
  stroke-linecap="round"
  stroke-linejoin="round"
  pointer-events="none"
  style:stroke-width={pen(scale)}
>
  {#if halo}
    {@render rim(drawing, scale)}
  {:else}
    {#each new Set(shadedColours(drawing)) as colour (colour)}
      <linearGradient id="{id}-{colour}" x1="0.15" x2="0.85" y2="1">
        <stop stop-color="color-mix(in srgb, {paint(colour)} 86%, var(--art-glow))" />
        <stop offset="0.45" stop-color={paint(colour)} />
        <stop offset="1" stop-color="color-mix(in srgb, {paint(colour)} 72%, var(--art-coal))" />
      </linearGradient>
    {/each}
    {@render painted(drawing, scale, id)}
  {/if}
</g>
