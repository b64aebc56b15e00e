<!-- @component Which way an exit leads, or that it is shut. One path, because every turn makes a dozen of these. -->
<script lang="ts">
  import type { DoorState, ExitView } from '../../src-main/engine/adventure/view/view';
  import { BEARINGS, degreesOf } from '../art/bearings';

  const ARROW = 'M12 20V5M5.5 11.5L12 5l6.5 6.5';
  const PADLOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';
  const DOOR = 'M6 21V10a6 6 0 0 1 12 0v11zM14.5 14v.01';
  const SIGNS: Readonly<Record<string, string>> = {
    up: 'M6.5 11L12 5.5l5.5 5.5M6.5 18.5L12 13l5.5 5.5',
    down: 'M6.5 13l5.5 5.5l5.5-5.5M6.5 5.5L12 11l5.5-5.5',
    in: 'M14 4h6v16h-6M3 12h11M9.5 7.5L14 12l-4.5 4.5',
    out: 'M10 4H4v16h6M10 12h11M16.5 7.5L21 12l-4.5 4.5',
  };

  const { direction, open, door }: Pick<ExitView, 'direction' | 'open'> & { door?: DoorState } = $props();

  const bearing = $derived(open ? BEARINGS[direction] : undefined);
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path
    d={open ? (SIGNS[direction] ?? ARROW) : door === 'closed' ? DOOR : PADLOCK}
    transform={bearing && `rotate(${degreesOf(bearing)} 12 12)`}
  />
</svg>

<style>
  svg {
    flex: none;
    place-self: center;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
