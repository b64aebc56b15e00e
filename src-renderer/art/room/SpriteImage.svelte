<script lang="ts">
  import SvgDrawing from '../drawing/SvgDrawing.svelte';
  import type { Sprite } from './sprite';
  import { dissolve, openBarrier } from './transitions';

  interface Props {
    sprite: Sprite;
    lit?: boolean;
    /** The world's own picture, to show in place of the drawing. */
    picture?: string;
  }
  let { sprite, lit = false, picture }: Props = $props();
  const id = $props.id();
</script>

{#if picture}
  {#if lit}<rect {...sprite.box} rx="6" fill="var(--art-glow)" fill-opacity="0.45" />{/if}
  <image href={picture} {...sprite.box} preserveAspectRatio="xMidYMax meet" />
{:else}
  {#if sprite.rim !== undefined}
    <clipPath {id}>
      <rect x="-100" y={(sprite.rim - sprite.y) / sprite.scale - 200} width="200" height="200" />
    </clipPath>
  {/if}
  <g
    transform="translate({sprite.x} {sprite.y}) scale({sprite.scale})"
    clip-path={sprite.rim === undefined ? undefined : `url(#${id})`}
  >
    {#if lit}<SvgDrawing drawing={sprite.drawing} scale={sprite.scale} halo />{/if}
    {#key sprite.look}
      <g in:dissolve><SvgDrawing drawing={sprite.drawing} scale={sprite.scale} /></g>
    {/key}
    {#if sprite.barrier}
      <g transition:openBarrier={{ hinged: sprite.exit?.kind === 'door' }}><SvgDrawing drawing={sprite.barrier} /></g>
    {/if}
  </g>
{/if}
