<script lang="ts">
  import type { MazeView } from '../../src-main/engine/maze/view';
  import type { TurnAnimation } from './turnAnimation';
  import { translationOf, TILE } from './geometry';
  import Rescuer from './pieces/Rescuer.svelte';

  const MOODS = { won: 'glad', lost: 'sad', dead: 'singed' } as const;

  /** The rescuer and the light of the lantern, following the route of the last turn. */
  const { view, animation }: { view: MazeView; animation: TurnAnimation } = $props();
  const id = $props.id();

  let lastFacing = 1;
  const facing = $derived.by(() => {
    lastFacing = animation.facing ?? lastFacing;
    return lastFacing;
  });

  function walk(element: SVGGElement): (() => void) | undefined {
    const { route } = animation;
    const duration = route.at(-1)?.at;
    if (!duration) return undefined;
    const frames = route.flatMap((point, index) => {
      const arrived = { transform: translationOf(point), opacity: 1, offset: point.at / duration };
      if (!point.teleport) return [arrived];
      const left = route[index - 1];
      const offset = (left.at + point.at) / 2 / duration;
      return [{ transform: translationOf(left), opacity: 0, offset }, { ...arrived, opacity: 0, offset }, arrived];
    });
    const motion = Number(getComputedStyle(element).getPropertyValue('--motion') || 1);
    const running = element.animate(frames, duration * motion);
    return () => running.cancel();
  }
</script>

<radialGradient id="{id}-light">
  <stop offset="0" stop-color="var(--art-glow)" stop-opacity="0.6" />
  <stop offset="0.45" stop-color="var(--art-gold)" stop-opacity="0.2" />
  <stop offset="1" stop-color="var(--art-flame)" stop-opacity="0" />
</radialGradient>
<g style:transform={translationOf(view.player)} {@attach walk}>
  {#if view.ending?.status !== 'dead'}
    <circle cx={TILE / 2} cy={TILE / 2} r={TILE * 1.6} fill="url(#{id}-light)" />
  {/if}
  {#if !view.ending}
    <!-- In a large maze the rescuer is a speck among specks, unless ringed. -->
    <circle cx={TILE / 2} cy={TILE / 2} r={TILE * 0.58} fill="none" stroke="var(--maze-cloak-dark)" stroke-width="5" />
    <circle cx={TILE / 2} cy={TILE / 2} r={TILE * 0.58} fill="none" stroke="var(--art-white)" stroke-width="2.5" />
  {/if}
  <g transform="translate({TILE / 2} {TILE / 2}) scale({facing * 1.08} 1.08) translate({-TILE / 2} {-TILE / 2})">
    <Rescuer mood={view.ending ? MOODS[view.ending.status] : 'brave'} />
  </g>
</g>
