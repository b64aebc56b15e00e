<!-- @component Marks where each exit and thing is in a room's own picture, by mouse or by keyboard. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Hotspot } from '../../src-main/engine/adventure/model/staging';
  import { around, between, moved, resized, type Corner } from './hotspotGeometry';

  interface Props {
    /** A data URL. */
    picture: string;
    /** All that can have a hotspot, by its key in `hotspots`. */
    targets: readonly { readonly key: string; readonly label: string }[];
    hotspots: Readonly<Record<string, Hotspot>>;
    /** Settles once `hotspots` has the change. */
    onchange(key: string, hotspot: Hotspot | undefined): Promise<unknown>;
  }
  const { picture, targets, hotspots, onchange }: Props = $props();

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let frame: HTMLElement;
  let chosenKey: string | undefined = $state();
  /** A change that is under way. It becomes one edit when the button or the key is let go. */
  let draft: { key: string; hotspot: Hotspot } | undefined = $state.raw();
  let committed: typeof draft;
  let follow: ((to: Corner) => Hotspot) | undefined;
  const id = $props.id();

  const stored = (key: string): Hotspot | undefined => (Object.hasOwn(hotspots, key) ? hotspots[key] : undefined);
  const hotspotOf = (key: string): Hotspot | undefined => (draft?.key === key ? draft.hotspot : stored(key));
  const chosen = $derived(
    targets.find(({ key }) => key === chosenKey) ?? targets.find(({ key }) => !stored(key)) ?? targets.at(0),
  );

  function cornerOf({ clientX, clientY }: PointerEvent): Corner {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height };
  }

  function drag(event: PointerEvent, key: string, shape: (from: Corner, to: Corner) => Hotspot): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    const from = cornerOf(event);
    follow = (to) => shape(from, to);
    draft = { key, hotspot: follow(from) };
    frame.setPointerCapture(event.pointerId);
  }

  function adjust(event: PointerEvent, key: string, hotspot: Hotspot, change: typeof moved): void {
    chosenKey = key;
    drag(event, key, (from, to) => change(hotspot, to.x - from.x, to.y - from.y));
  }

  function onpointermove(event: PointerEvent): void {
    if (draft && follow) draft = { key: draft.key, hotspot: follow(cornerOf(event)) };
  }

  /** The draft is shown until it has been stored, so that a quick next key builds on it. */
  async function commit(): Promise<void> {
    follow = undefined;
    if (!draft || draft === committed) return;
    const mine = (committed = draft);
    await onchange(mine.key, mine.hotspot);
    if (draft === mine) draft = undefined;
  }

  function onkeydown(event: KeyboardEvent, key: string, hotspot: Hotspot): void {
    const step = ARROWS[event.key] as [number, number] | undefined;
    if (step) draft = { key, hotspot: (event.shiftKey ? resized : moved)(hotspot, ...step) };
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function remove(key: string): void {
    draft = undefined;
    void onchange(key, undefined);
    document.getElementById(`${id}-target`)?.focus();
  }

  async function place(key: string): Promise<void> {
    chosenKey = key;
    draft = { key, hotspot: around({ x: 50, y: 50 }) };
    void commit();
    await tick();
    frame.querySelector<HTMLElement>('.hotspot.chosen')?.focus();
  }
</script>

<div class="hotspots">
  <div class="tools">
    <label for="{id}-target">Where is</label>
    <select
      class="field"
      id="{id}-target"
      value={chosen?.key}
      onchange={({ currentTarget }) => (chosenKey = currentTarget.value)}
    >
      {#each targets as { key, label } (key)}<option value={key}>{label}{stored(key) ? ' (placed)' : ''}</option>{/each}
    </select>
    {#if chosen}
      {const { key } = $derived(chosen)}
      <button type="button" class="button small" onclick={() => (stored(key) ? remove(key) : place(key))}>
        {stored(key) ? 'Remove its spot' : 'Give it a spot'}
      </button>
    {/if}
  </div>
  <div
    class="frame"
    role="presentation"
    bind:this={frame}
    onpointerdown={(event) => chosen && drag(event, chosen.key, between)}
    {onpointermove}
    onpointerup={commit}
    onpointercancel={commit}
  >
    <img src={picture} alt="The room" draggable="false" />
    {#each targets as { key, label } (key)}
      {const hotspot = $derived(hotspotOf(key))}
      {#if hotspot}
        <button
          type="button"
          class={['hotspot', { chosen: key === chosen?.key }]}
          style:left="{hotspot.x}%"
          style:top="{hotspot.y}%"
          style:width="{hotspot.width}%"
          style:height="{hotspot.height}%"
          aria-label="{label}: {hotspot.x}% across, {hotspot.y}% down, {hotspot.width} by {hotspot.height}"
          aria-describedby="{id}-help"
          onfocus={() => (chosenKey = key)}
          onpointerdown={(event) => adjust(event, key, hotspot, moved)}
          onkeydown={(event) => onkeydown(event, key, hotspot)}
          onkeyup={commit}
        >
          <span class="target">{label}</span>
          <span class="handle" role="presentation" onpointerdown={(event) => adjust(event, key, hotspot, resized)}
          ></span>
        </button>
      {/if}
    {/each}
  </div>
  <p id="{id}-help">
    Drag a box over it. On a spot, the arrows move it, Shift and the arrows size it, and Delete removes it.
  </p>
</div>

<style>
  .hotspots {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  select {
    flex: 1;
    color: inherit;
    font: inherit;
  }

  .frame {
    position: relative;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  img {
    display: block;
    width: 100%;
  }

  .hotspot {
    position: absolute;
    padding: 0;
    border: 2px dashed var(--art-white);
    box-shadow: 0 0 0 1px var(--art-ink);
    cursor: move;
  }

  .hotspot.chosen {
    border: 2px solid var(--art-gold);
  }

  .target {
    position: absolute;
    top: 0;
    left: 0;
    max-width: 100%;
    padding-inline: 0.25em;
    overflow: hidden;
    background: var(--art-label);
    color: var(--art-label-text);
    font-size: 0.72rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .handle {
    position: absolute;
    right: -6px;
    bottom: -6px;
    width: 12px;
    height: 12px;
    border: 1px solid var(--art-ink);
    background: var(--art-gold);
    cursor: nwse-resize;
  }

  p {
    color: var(--text-soft);
    font-size: 0.8rem;
  }
</style>
