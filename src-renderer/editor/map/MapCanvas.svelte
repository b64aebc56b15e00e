<!-- @component One floor, on which rooms are added, joined and moved. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { MapCell } from '../../../src-main/engine/adventure/model/roomGrid';
  import { Drag } from '../drag.svelte';
  import { useEditor } from '../editorState.svelte';
  import { FloorPlan, type PlanPoint, ROOM } from './floorPlan';
  import PassageMarker from './PassageMarker.svelte';
  import RoomCard from './RoomCard.svelte';

  const ARROWS = { ArrowUp: 'north', ArrowDown: 'south', ArrowLeft: 'west', ArrowRight: 'east' } as const;
  /** Of the usual text size. A floor that does not fit at the least of these scrolls. */
  const ZOOM = { least: 0.75, most: 1.2 };

  const { selected, onfloor }: { selected: number; onfloor: (rise: 1 | -1) => void } = $props();
  const editor = useEditor();
  const floor = $derived(editor.world.rooms[selected].cell.floor);
  const plan = $derived(new FloorPlan(editor.world, floor, editor.choices.offsets));
  const ids = $derived(editor.data.rooms.map(({ id }) => String(id)));
  const walked = $derived(new Set(editor.route.slice(1).map((id, at) => [editor.route[at], id].sort().join())));

  let [width, height] = $state([0, 0]);
  let sheet: HTMLElement;
  const fit = $derived(Math.min((width - 12) / plan.width, (height - 12) / plan.height));

  const drag = new Drag<number>((room, { clientX, clientY }) => {
    const cell = plan.cellAt(pointAt(clientX, clientY));
    const to = plan.roomAt(cell);
    if (to !== room)
      void editor.edit(to === undefined ? { kind: 'move-room', room, cell } : { kind: 'connect', room, to });
  });
  const pointer = $derived(drag.current && pointAt(drag.current.x, drag.current.y));
  const target: MapCell | undefined = $derived(pointer && plan.cellAt(pointer));

  function pointAt(x: number, y: number): PlanPoint {
    const box = sheet.getBoundingClientRect();
    return [((x - box.left) / box.width) * plan.width, ((y - box.top) / box.height) * plan.height];
  }

  async function onkeydown(event: KeyboardEvent, room: number): Promise<void> {
    const direction = ARROWS[event.key as keyof typeof ARROWS];
    const rise = { PageUp: 1, PageDown: -1 }[event.key] as 1 | -1 | undefined;
    if (!direction && !rise && event.key !== 'Delete') return;
    event.preventDefault();
    if (event.key === 'Delete') await editor.askToDelete(['rooms', room], `“${editor.data.rooms[room].name}”`);
    else if (rise && event.shiftKey) await editor.edit({ kind: 'add-room', room, direction: rise > 0 ? 'up' : 'down' });
    else if (rise) onfloor(rise);
    else if (event.altKey) await editor.edit({ kind: 'move-room', room, cell: plan.beside(room, direction) });
    else if (event.shiftKey) {
      const to = plan.roomAt(plan.beside(room, direction));
      await editor.edit(to === undefined ? { kind: 'add-room', room, direction } : { kind: 'connect', room, to });
    } else editor.select(['rooms', plan.nearest(room, direction) ?? room]);
    await tick();
    if (!editor.fresh && !editor.deleting) sheet?.querySelector<HTMLElement>('.room[tabindex="0"]')?.focus();
  }
</script>

<div
  class="paper"
  role="group"
  aria-label="Map"
  aria-describedby="map-keys"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div
    class="sheet"
    bind:this={sheet}
    style:font-size="clamp(min({ZOOM.least}rem, 3vh), {fit}px, {ZOOM.most}rem)"
    style:width="{plan.width}em"
    style:height="{plan.height}em"
    style:--width="{ROOM.width}em"
    style:--height="{ROOM.height}em"
  >
    <svg viewBox="0 0 {plan.width} {plan.height}" aria-hidden="true">
      {#each plan.passages as { exit, path } (`${exit.room} ${exit.direction}`)}
        {#if path}
          <path class={['walls', { secret: exit.barrier === 'secret' }]} d={path} />
          <path class="floor" d={path} />
          {#if exit.to !== undefined && walked.has([ids[exit.room], ids[exit.to]].sort().join())}<path
              class="route"
              d={path}
            />{/if}
        {/if}
      {/each}
      {#if drag.current && pointer}
        <path class="rubber" d="M{plan.centreOf(editor.world.rooms[drag.current.subject].cell)}L{pointer}" />
      {/if}
    </svg>

    {#each plan.rooms as room (room)}
      {const [x, y] = $derived(plan.centreOf(editor.world.rooms[room].cell))}
      {const isSelected = $derived(room === selected)}
      <button
        class={['room', { target: target && plan.roomAt(target) === room && drag.current?.subject !== room }]}
        style:left="{x}em"
        style:top="{y}em"
        tabindex={isSelected ? 0 : -1}
        aria-current={isSelected && editor.selection.length === 2}
        onclick={() => editor.select(['rooms', room])}
        onpointerdown={(event) => drag.begin(event, room)}
        onkeydown={(event) => onkeydown(event, room)}
        {@attach (button) => void (isSelected && button.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
      >
        <RoomCard index={room} />
      </button>
    {/each}

    {#each plan.passages as passage (`${passage.exit.room} ${passage.exit.direction}`)}<PassageMarker
        {...passage}
      />{/each}

    {#if target && plan.roomAt(target) === undefined}
      {const [x, y] = $derived(plan.centreOf(target))}
      <span class="room vacant" style:left="{x}em" style:top="{y}em">Move here</span>
    {:else if !target}
      {#each plan.freeSides as { room, direction, at } (`${room} ${direction}`)}
        {const label = $derived(`Add a room ${direction} of ${editor.data.rooms[room].name}`)}
        <button
          class={['add', { near: room === selected }]}
          style:left="{at[0]}em"
          style:top="{at[1]}em"
          tabindex={room === selected ? 0 : -1}
          aria-label={label}
          title={label}
          onclick={() => editor.edit({ kind: 'add-room', room, direction })}
        >
          <Plus />
        </button>
      {/each}
    {/if}
  </div>
</div>

<style>
  .paper {
    display: grid;
    overflow: auto;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 45%, var(--map-paper) 45%, var(--map-stain) 125%);
    box-shadow: inset 0 0 0 1px var(--edge-strong);
    color: var(--map-ink);
    scrollbar-color: var(--map-ink) transparent;

    --focus: var(--map-red);
  }

  .sheet {
    position: relative;
    margin: auto;
  }

  .sheet > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }

  .walls {
    stroke: var(--map-ink);
    stroke-width: 1;
  }

  .secret {
    stroke-dasharray: 0.3 0.25;
  }

  .floor {
    stroke: var(--map-room);
    stroke-width: 0.72;
  }

  .route,
  .rubber {
    stroke: var(--map-red);
    stroke-dasharray: 0.01 0.45;
    stroke-linecap: round;
    stroke-width: 0.28;
  }

  .room,
  .add {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    translate: -50% -50%;
  }

  .room {
    width: var(--width);
    height: var(--height);
    padding: 0.2em;
    border: 0.16em solid var(--map-ink);
    border-radius: 0.25em;
    background: var(--map-room);
    box-shadow: 0.15em 0.2em 0 color-mix(in srgb, var(--map-ink) 25%, transparent);
    outline-offset: 0.35em;
    scroll-margin: 3.2em;
    touch-action: none;
  }

  .room:hover,
  .room[aria-current='true'],
  .target {
    border-color: var(--map-red);
  }

  .room[aria-current='true'],
  .target {
    box-shadow: 0 0 0 0.2em var(--map-red);
    color: var(--map-red);
  }

  .vacant {
    border-style: dashed;
    background: none;
    box-shadow: none;
    font-style: italic;
    pointer-events: none;
  }

  .add {
    width: max(1.9em, 24px);
    height: max(1.9em, 24px);
    border: 0.12em dashed var(--map-ink);
    border-radius: 50%;
    opacity: 0.45;
  }

  .add.near,
  .add:hover {
    border-style: solid;
    border-color: var(--map-red);
    background: var(--map-room);
    color: var(--map-red);
    opacity: 1;
  }

  .add:hover {
    background: var(--map-red);
    color: var(--map-room);
  }
</style>
