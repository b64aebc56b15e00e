<script lang="ts">
  import SvgDrawing from '../drawing/SvgDrawing.svelte';
  import type { Sprite } from './sprite';
  import { dissolve, moveJoints, openBarrier } from './transitions';

  interface Props {
    sprite: Sprite;
    lit?: boolean;
    /** The world's own picture, to show in place of the drawing. */
    picture?: string;
    /** It is seen to go to a new place. */
    gliding?: boolean;
  }
  let { sprite, lit = false, picture, gliding = false }: Props = $props();
  const id = $props.id();
  const joints = moveJoints();

  let tiltedLook: string | undefined;
  let falls = 0;
  /** A toppled figure that is redrawn lying down is a new element, or it would be seen to swing upright again. */
  const fall = $derived.by(() => {
    if (tiltedLook !== undefined && tiltedLook !== sprite.look) falls += 1;
    tiltedLook = sprite.spot?.tilt ? sprite.look : undefined;
    return falls;
  });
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
  {#key fall}<g
      transition:dissolve
      class={{ gliding }}
      style:transform="translate({sprite.x}px, {sprite.y}px) rotate({sprite.spot?.tilt ?? 0}deg) scale({sprite.scale})"
      clip-path={sprite.rim === undefined ? undefined : `url(#${id})`}
    >
      {#if lit}<SvgDrawing drawing={sprite.drawing} scale={sprite.scale} halo />{/if}
      <g class={['moving', sprite.spot?.motion]}>
        {#key sprite.look}
          <g transition:dissolve {@attach joints}><SvgDrawing drawing={sprite.drawing} scale={sprite.scale} /></g>
        {/key}
      </g>
      {#if sprite.barrier}
        <g transition:openBarrier={{ hinged: sprite.exit?.kind === 'door' }}><SvgDrawing drawing={sprite.barrier} /></g>
      {/if}
    </g>{/key}
{/if}

<style>
  .gliding {
    transition: transform calc(600ms * var(--motion, 1)) ease-in-out;
  }
  /* Each ends where it began, after a few seconds, so that an idle window costs nothing. */
  .moving {
    animation: none calc(var(--period, 0s) * var(--motion, 1)) ease-in-out var(--times, 1);
  }
  .tremble {
    --period: 110ms;
    --times: 22;
    animation-name: tremble;
  }
  .hop {
    --period: 420ms;
    --times: 3;
    animation-name: hop;
  }
  .sway {
    --period: 700ms;
    --times: 4;
    animation-name: sway;
  }
  .hover {
    --period: 900ms;
    --times: 3;
    animation-name: hover;
  }
  .swell {
    --period: 900ms;
    --times: 3;
    animation-name: swell;
  }
  @keyframes tremble {
    25% {
      translate: 2px 0;
    }
    75% {
      translate: -2px 0;
    }
  }
  @keyframes hop {
    45% {
      translate: 0 -16px;
    }
  }
  @keyframes sway {
    25% {
      rotate: 7deg;
    }
    75% {
      rotate: -7deg;
    }
  }
  @keyframes hover {
    25% {
      translate: 9px -7px;
    }
    75% {
      translate: -9px 4px;
    }
  }
  @keyframes swell {
    65% {
      scale: 1.07 1.12;
    }
  }
</style>
