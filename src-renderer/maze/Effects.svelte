<script lang="ts">
  import type { TurnAnimation } from './turnAnimation';
  import { contains, translationOf, hashOfSquare, wholeOf, type Region } from './geometry';
  import Ground from './Ground.svelte';
  import Piece from './Piece.svelte';
  import Box from './pieces/Box.svelte';
  import Hostage from './pieces/Hostage.svelte';

  /** More than this many at once would drop frames, and could not be told apart anyway. */
  const MOST = 160;
  const BURST =
    'M0-58l11 22l21-15l1 22l25-3l-16 22L60 2L39 13l14 24l-25-2l-3 23L7 42L-5 60l-10-22l-22 14l1-24l-23 1l16-20l-17-14l22-7l-13-24l25 4l4-24z';

  const { animation, region }: { animation: TurnAnimation; region: Region } = $props();
  const effects = $derived.by(() => {
    const seen = animation.effects.filter((squareEffect) => contains(region, squareEffect));
    const blasts = seen.filter(({ kind }) => kind === 'blast');
    if (seen.length <= MOST) return [...seen.filter(({ kind }) => kind !== 'blast'), ...blasts];
    return blasts.filter((_, index) => index % Math.ceil(blasts.length / MOST) === 0);
  });
</script>

{#key animation}
  {#each animation.slides as slide (slide)}
    <g
      class="slide"
      style:--at="{slide.at}ms"
      style:--for="{animation.pace}ms"
      style:--from={translationOf(slide.from)}
      style:transform={translationOf(slide.to)}
    >
      <Box />
    </g>
  {/each}
  {#each effects as squareEffect (squareEffect)}
    <g style:transform={translationOf(squareEffect)} style:--at="{squareEffect.at}ms">
      {#if squareEffect.kind === 'remains'}
        <g class="remains">
          {#if squareEffect.symbol === 'X'}<Ground grid={['X']} region={wholeOf(['X'])} />{/if}
          <Piece symbol={squareEffect.symbol} look={hashOfSquare(squareEffect, 3)} />
        </g>
      {:else if squareEffect.kind === 'cheer'}
        <g class="cheer"><Hostage look={hashOfSquare(squareEffect, 3)} fate="freed" /></g>
      {:else if squareEffect.kind === 'ripple'}
        <circle class="ripple" cx="20" cy="20" r="26" />
      {:else}
        <g class="blast">
          <g transform="translate(20 20) rotate({hashOfSquare(squareEffect, 4) * 90})">
            <path class="inked" d={BURST} fill="var(--art-red)" />
            <path d={BURST} transform="rotate(20) scale(0.78)" fill="var(--art-flame)" />
            <path d={BURST} transform="rotate(45) scale(0.48)" fill="var(--art-glow)" />
          </g>
        </g>
      {/if}
    </g>
  {/each}
{/key}

<style>
  .slide,
  .remains,
  .cheer,
  .ripple,
  .blast {
    animation-duration: calc(var(--for) * var(--motion));
    animation-delay: calc(var(--at) * var(--motion));
    animation-timing-function: ease-out;
  }
  .remains,
  .cheer,
  .ripple,
  .blast {
    visibility: hidden;
    transform-origin: 20px 20px;
  }
  .slide {
    animation-name: slide;
    animation-timing-function: linear;
    animation-fill-mode: backwards;
  }
  .remains {
    --for: 120ms;
    animation-name: crumble;
    animation-fill-mode: backwards;
  }
  .cheer {
    --for: 520ms;
    animation-name: cheer;
    animation-fill-mode: backwards;
  }
  .ripple {
    --for: 300ms;
    animation-name: ripple;
    fill: none;
    stroke: var(--art-white);
    stroke-width: 4;
  }
  .blast {
    --for: 380ms;
    animation-name: blast;
  }
  @keyframes slide {
    from {
      transform: var(--from);
    }
  }
  @keyframes crumble {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      opacity: 0;
    }
  }
  @keyframes cheer {
    from {
      visibility: visible;
    }
    60% {
      opacity: 1;
    }
    to {
      visibility: visible;
      opacity: 0;
      transform: translateY(-34px);
    }
  }
  @keyframes ripple {
    from {
      visibility: visible;
      transform: scale(0.3);
    }
    to {
      visibility: visible;
      opacity: 0;
    }
  }
  @keyframes blast {
    from {
      visibility: visible;
      transform: scale(0.25);
    }
    40% {
      opacity: 1;
      transform: scale(1);
    }
    to {
      visibility: visible;
      opacity: 0;
      transform: scale(1.08);
    }
  }
</style>
