<!-- @component The map, or in its place a room's picture, and the form of what is selected. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down-to-line';
  import ArrowUp from '@lucide/svelte/icons/arrow-up-from-line';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import SelectedForm from '../forms/SelectedForm.svelte';
  import Composer from '../picture/Composer.svelte';
  import RecipeButton from '../rules/RecipeButton.svelte';
  import MapCanvas from './MapCanvas.svelte';

  const MOST_FLOOR_BUTTONS = 3;

  const editor = useEditor();
  const { rooms } = $derived(editor.world);
  const selected = $derived(Math.min(Number(editor.selection[1]) || 0, rooms.length - 1));
  const floor = $derived(rooms[selected].cell.floor);
  const levels = $derived([...new Set(rooms.map(({ cell }) => cell.floor))].sort((a, b) => a - b));

  function nameOf(level: number): string {
    const own = editor.data.floors?.find((named) => named.level === level)?.name;
    return own ?? (level === 0 ? 'Ground floor' : level > 0 ? `Floor ${level}` : `Basement ${-level}`);
  }

  /** By the stairs, if the selected room has any that lead there. */
  function showFloor(level: number | undefined): void {
    const beyond = rooms[selected].exits.flatMap(({ to }) => to ?? []);
    const room = [selected, ...beyond, ...rooms.keys()].find((index) => rooms[index].cell.floor === level);
    if (room !== undefined) editor.select(['rooms', room]);
  }

  const has = (way: string): boolean => rooms[selected].exits.some(({ direction }) => direction === way);
</script>

<div class="split">
  {#if editor.isComposing}
    {#key selected}<Composer index={selected} />{/key}
  {:else}
    <div class="map">
      <div class="row">
        <div class="row floors" role="group" aria-label="Floors">
          {#if levels.length > MOST_FLOOR_BUTTONS}
            <Choice
              label="Floor"
              value={floor}
              options={levels.toReversed().map((level) => ({ value: String(level), label: nameOf(level) }))}
              onchoose={(level) => showFloor(Number(level))}
            />
          {:else}
            {#each levels as level (level)}
              <button class="button small" aria-pressed={level === floor} onclick={() => showFloor(level)}>
                {nameOf(level)}
              </button>
            {/each}
          {/if}
        </div>
        <button
          class="button small"
          disabled={has('up')}
          onclick={() => editor.edit({ kind: 'add-room', room: selected, direction: 'up' })}
        >
          <ArrowUp /> Room above
        </button>
        <button
          class="button small"
          disabled={has('down')}
          onclick={() => editor.edit({ kind: 'add-room', room: selected, direction: 'down' })}
        >
          <ArrowDown /> Room below
        </button>
        <RecipeButton />
      </div>
      <MapCanvas {selected} onfloor={(rise) => showFloor(levels[levels.indexOf(floor) + rise])} />
      <p class="note mouse">
        Click <b>+</b> to add a room. Drag one room onto another to join them. Click a passage to lock it.
      </p>
      <p class="note keys" id="map-keys">
        Arrows choose a room. Shift+arrow adds or joins one. Alt+arrow moves it. Page Up and Down change floor.
      </p>
    </div>
  {/if}
  <SelectedForm />
</div>

<style>
  .split {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(26rem, 42%);
    gap: 0.6rem;
  }

  .map {
    display: grid;
    grid-template: auto minmax(35vh, 1fr) auto / minmax(0, 1fr);
    gap: 0.35rem;
    padding-bottom: 0.2rem;
    overflow: hidden auto;
  }

  .map > .row {
    padding: 2px;
  }

  /* At the largest text size in the smallest window, the map must still be in sight. */
  .map > .row :global(:is(.button, select)),
  .map > p.note {
    font-size: min(0.85rem, 3.2vh);
  }

  .map .floors {
    flex: 1 1 auto;
  }

  .note {
    grid-area: 3 / 1;
    text-align: center;
  }

  .keys,
  .map:has(:global(.room:focus-visible)) .mouse {
    visibility: hidden;
  }

  .map:has(:global(.room:focus-visible)) .keys {
    visibility: visible;
  }
</style>
