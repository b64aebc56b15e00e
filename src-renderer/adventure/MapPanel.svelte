<!-- @component The map, one floor at a time. It turns to the player's floor whenever they move. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { AdventureView } from '../../src-main/engine/adventure/view/view';
  import { describeRoom, MapLayout } from './mapLayout';
  import MapDrawing from './MapDrawing.svelte';
  import MapRoom from './MapRoom.svelte';

  interface Props {
    view: AdventureView;
    send: (line: string) => void;
    label?: string;
    pictures?: Readonly<Record<string, string>>;
  }

  const { view, send, label = 'Map', pictures = {} }: Props = $props();
  let paper: HTMLElement;

  const here = $derived(view.room.id);
  const map = $derived(view.map);
  const levels = $derived([...new Set(map.map(({ floor }) => floor))].sort((a, b) => a - b));
  let chosenFloor: { readonly from: string; readonly level: number } | undefined = $state.raw();
  const level = $derived(
    chosenFloor?.from === here && levels.includes(chosenFloor.level)
      ? chosenFloor.level
      : (map.find(({ id }) => id === here)?.floor ?? levels[0]),
  );
  const plan = $derived(new MapLayout(map.filter(({ floor }) => floor === level)));
  const names = $derived(new Map(map.map(({ id, name }) => [id, name])));
  const floorName = $derived(view.floors.find((floor) => floor.level === level)?.name);
  const roamers = $derived(
    map.flatMap((room) =>
      room.characters.filter(({ movedOn }) => movedOn).map(({ name }) => `Last seen: ${name}, ${room.name}`),
    ),
  );

  // A plan too large for the paper scrolls, to keep the player in the middle.
  $effect(() => {
    void [here, level];
    const frame = requestAnimationFrame(() => {
      const room = paper.querySelector<HTMLElement>('[aria-current]');
      if (!room) return;
      paper.scrollTo(
        room.offsetLeft + (room.offsetWidth - paper.clientWidth) / 2,
        room.offsetTop + (room.offsetHeight - paper.clientHeight) / 2,
      );
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    if (chosenFloor && chosenFloor.from !== here) chosenFloor = undefined;
  });
</script>

{#snippet floorButton(label: string, Icon: typeof ChevronUp, by: number)}
  {const next = $derived(levels[levels.indexOf(level) + by])}
  <button
    title={label}
    aria-label={label}
    disabled={next === undefined}
    onclick={() => (chosenFloor = { from: here, level: next })}
  >
    <Icon />
  </button>
{/snippet}

<section aria-label={label}>
  <div class="head">
    {#if levels.length > 1}{@render floorButton('Show the floor below', ChevronDown, -1)}{/if}
    <h2 class="caption">{floorName || 'Map'}</h2>
    {#if levels.length > 1}{@render floorButton('Show the floor above', ChevronUp, 1)}{/if}
  </div>
  <div class="paper" bind:this={paper}>
    <div class="plan" style:--width={plan.width} style:--height={plan.height}>
      <MapDrawing {plan} {here} />
      {#each plan.rooms as placed (placed.room.id)}
        <MapRoom
          {pictures}
          {placed}
          here={placed.room.id === here}
          dark={placed.room.id === here ? view.room.dark : placed.room.unlit}
          description={describeRoom(placed.room, names)}
          {send}
        />
      {/each}
    </div>
  </div>
  {#each roamers as sighting, index (index)}<p>{sighting}</p>{/each}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    outline: 1px solid color-mix(in srgb, var(--map-ink) 35%, transparent);
    outline-offset: -5px;
    /* A sheet that has been folded in four. */
    background:
      linear-gradient(90deg, transparent 46%, var(--map-fold) 50%, var(--map-crease) 50%, transparent 53%),
      linear-gradient(transparent 46%, var(--map-fold) 50%, var(--map-crease) 50%, transparent 53%),
      radial-gradient(ellipse at 50% 45%, var(--map-paper) 45%, var(--map-stain) 115%);
    color: var(--map-ink);
  }

  .head {
    display: flex;
    align-items: center;
    min-height: 1.7rem;
    margin: 0.3rem 0.4rem 0;
  }

  .caption {
    flex: 1;
    color: inherit;
    font-weight: 700;
    text-align: center;
  }

  button {
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 1px solid;
    border-radius: 50%;
    outline-color: var(--map-red);
  }

  button:hover:enabled {
    background: var(--map-room);
  }

  button:disabled {
    opacity: 0.25;
  }

  .paper {
    container-type: size;
    display: flex;
    flex: 1;
    margin: 0 5px 5px;
    overflow: auto;
    scrollbar-color: color-mix(in srgb, var(--map-ink) 55%, transparent) transparent;
  }

  .plan {
    position: relative;
    flex: none;
    width: calc(var(--width) * 1em);
    height: calc(var(--height) * 1em);
    margin: auto;
    font-size: clamp(0.56rem, min(99cqw / var(--width), 99cqh / var(--height)), 1rem);
  }

  p {
    margin: 0 0.6rem 0.45rem;
    font-size: 0.75rem;
    font-style: italic;
    line-height: 1.2;
    text-align: center;
  }

  @container window (width < 54rem) or (height < 31rem) {
    section {
      flex: none;
      order: 1;
      height: min(20rem, 80vh);
    }
  }
</style>
