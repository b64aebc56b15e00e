<!-- @component The ink of a floor plan: walls, corridors and the signs on them. -->
<script lang="ts">
  import { ROOM, type MapLayout } from './mapLayout';

  const { plan, here }: { plan: MapLayout; here: string } = $props();

  const outline = ({ x, y }: { x: number; y: number }): string =>
    `M${x - ROOM.width / 2} ${y - ROOM.height / 2}h${ROOM.width}v${ROOM.height}h${-ROOM.width}z`;
  const lines = (distant: boolean): string =>
    plan.corridors
      .filter((corridor) => corridor.distant === distant)
      .map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
      .join('');

  const rooms = $derived(plan.rooms.map(outline).join(''));
  const corridors = $derived(lines(false));
  const current = $derived(plan.rooms.find(({ room }) => room.id === here));
</script>

<svg viewBox="0 0 {plan.width} {plan.height}" aria-hidden="true">
  <path class="distant" d={lines(true)} />
  <path class="hatching" d={rooms} />
  <path class="walls" d={rooms} />
  <path class="corridor-walls" d={corridors} />
  <path class="corridor-floors" d={corridors} />
  <path class="floors" d={rooms} />
  {#if current}<path class="here" d={outline(current)} />{/if}
  {#each plan.signs as { kind, x, y, degrees }, index (index)}
    <g transform="translate({x} {y})">
      {#if kind === 'unexplored'}
        <circle r="0.62" />
        <path class="pen" d="M-.22-.16a.23.23 0 1 1 .32.22Q0 .1 0 .16M0 .37v.01" />
      {:else if kind === 'door'}
        <circle class="ink" r="0.68" />
        <path class="lock" d="M-.24.35v-.45a.24.26 0 0 1 .48 0v.45z" />
      {:else if kind === 'shut'}
        <circle class="red" r="0.68" />
        <path class="lock" d="M-.3-.05h.6v.4h-.6zM-.18-.05v-.15a.18.18 0 0 1 .36 0v.15" />
      {:else}
        <path
          class={kind === 'outside' ? 'red' : 'ink'}
          transform="rotate({degrees})"
          d={kind === 'outside' ? 'M0-.8L.7 0H.25V.8h-.5V0H-.7z' : 'M0-.55L.5.5 0 .25-.5.5z'}
        />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--map-ink);
  }

  .distant {
    stroke-dasharray: 0.3 0.3;
    stroke-width: 0.14;
  }

  .hatching {
    stroke-dasharray: 0.07 0.23;
    stroke-opacity: 0.5;
    stroke-width: 1.1;
  }

  .walls {
    stroke-width: 0.5;
  }

  .corridor-walls {
    stroke-width: 1.65;
  }

  .corridor-floors {
    stroke: var(--map-room);
    stroke-width: 1.2;
  }

  .floors {
    fill: var(--map-room);
    stroke: none;
  }

  .here {
    fill: var(--map-red);
    fill-opacity: 0.14;
    stroke: none;
  }

  circle {
    fill: var(--map-room);
    stroke-width: 0.1;
  }

  .pen,
  .lock {
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.13;
  }

  .lock {
    stroke: var(--map-room);
  }

  .red {
    fill: var(--map-red);
    stroke: none;
  }

  .ink {
    fill: var(--map-ink);
    stroke: none;
  }
</style>
