<script lang="ts">
  import Sketch from '../Sketch.svelte';
  import type { Piece } from './layout';
  import { dissolve, unbar } from './motion';

  interface Props {
    piece: Piece;
    lit?: boolean;
    /** The world's own picture, to show in place of the drawing. */
    picture?: string;
  }
  let { piece, lit = false, picture }: Props = $props();
</script>

{#if picture}
  {#if lit}<rect {...piece.box} rx="6" fill="var(--art-glow)" fill-opacity="0.45" />{/if}
  <image href={picture} {...piece.box} preserveAspectRatio="xMidYMax meet" />
{:else}
  <g transform="translate({piece.x} {piece.y}) scale({piece.scale})">
    {#if lit}<Sketch drawing={piece.drawing} scale={piece.scale} halo />{/if}
    {#key piece.look}
      <g in:dissolve><Sketch drawing={piece.drawing} scale={piece.scale} /></g>
    {/key}
    {#if piece.barrier}
      <g transition:unbar={{ hinged: piece.exit?.kind === 'door' }}><Sketch drawing={piece.barrier} /></g>
    {/if}
  </g>
{/if}
