<!-- @component A picture in which things are chosen, moved, sized and flipped, by mouse or by keyboard. -->
<script lang="ts">
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Snippet } from 'svelte';
  import type { BeatView } from '../../../src-main/engine/adventure/view/momentView';
  import type { AdventureView } from '../../../src-main/engine/adventure/view/view';
  import { layOut } from '../../art/room/layout';
  import { ItemPlaces } from '../../art/room/placement';
  import { spotAt } from '../../art/room/spots';
  import SpriteImage from '../../art/room/SpriteImage.svelte';
  import { Viewport } from '../../art/room/viewport';
  import RoomPicture from '../../art/RoomPicture.svelte';
  import { Drag } from '../drag.svelte';
  import { useEditor } from '../editorState.svelte';
  import type { Arrangement, Placeable } from './arrangement';

  const ASPECT = 2.5;
  /** In the picture's own units: how far an arrow key moves something, and how far below the pointer a drop stands. */
  const [STEP, HALF_HEIGHT] = [12, 35];
  const ARROWS: Readonly<Record<string, readonly number[]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  interface Props {
    view: AdventureView;
    beat?: BeatView;
    /** With none, the picture is only shown. */
    arrangement: Arrangement | undefined;
    chosenKey: string | undefined;
    /** What to say while nothing is chosen. */
    help: string;
    /** Further buttons for what is chosen. */
    tools?: Snippet<[Placeable]>;
  }

  let { view, beat, arrangement, chosenKey = $bindable(), help, tools }: Props = $props();
  const editor = useEditor();
  const id = $props.id();
  const viewport = new Viewport(ASPECT);
  const contents = $derived(beat?.picture ?? view);
  const placeables = $derived(
    arrangement?.placeables(layOut(viewport, contents, new ItemPlaces(contents).numbers)) ?? [],
  );

  let frame: HTMLElement;
  let press = $state.raw({ clientX: 0, clientY: 0 });
  const chosen = $derived(placeables.find(({ key }) => key === chosenKey));

  const moving = new Drag<Placeable>((placeable, { clientX, clientY }) => {
    const scale = viewport.width / frame.clientWidth;
    void move(placeable, (clientX - press.clientX) * scale, (clientY - press.clientY) * scale);
  });

  /** Where something that is dropped at this point of the screen stands, if that is within the picture. */
  export function spotUnder({ clientX, clientY }: PointerEvent): { x: number; y: number } | undefined {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    if ([across, down].some((share) => share < 0 || share > 1)) return undefined;
    return rounded(spotAt(viewport, across * viewport.width, down * viewport.height + HALF_HEIGHT));
  }

  const rounded = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: Math.round(x),
    y: Math.round(y),
  });

  function move({ key, sprite }: Placeable, dx: number, dy: number, more = {}, group?: string): void {
    const { x, y } = rounded(spotAt(viewport, sprite.x + dx, sprite.y + dy));
    void arrangement?.place(key, sprite.exit ? { x } : { x, y, on: undefined, ...more }, group);
  }

  /** A size counts only with a place, so what had none is first given the one that it has been drawn in. */
  function resize(placeable: Placeable, by: number): void {
    const { x, on, size = 1 } = placeable.sprite.spot ?? {};
    const keys = { size: size + by };
    if ((x ?? on) === undefined) move(placeable, 0, 0, keys);
    else void arrangement?.place(placeable.key, keys, `sizing ${placeable.key}`);
  }

  function flip({ key, sprite }: Placeable): void {
    void arrangement?.place(key, { facing: sprite.spot?.facing === 'west' ? 'east' : 'west' });
  }

  function onkeydown(event: KeyboardEvent, placeable: Placeable): void {
    const [arrow, by] = [ARROWS[event.key], { '+': 0.1, '=': 0.1, '-': -0.1 }[event.key]];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) move(placeable, arrow[0] * STEP, arrow[1] * STEP, {}, `nudging ${placeable.key}`);
    else if (by) resize(placeable, by);
    else if (event.key === 'Delete') void arrangement?.remove(placeable);
    else return;
    event.preventDefault();
  }
</script>

<div class="frame" bind:this={frame} style:--aspect={ASPECT}>
  <div class="picture" inert>
    <RoomPicture {view} {beat} pictures={editor.pictures} onexit={() => {}} onnoun={() => {}} />
  </div>
  {#each placeables as placeable (placeable.key)}
    {const { x, y, width, height } = $derived(placeable.sprite.box)}
    {const drag = $derived(moving.current?.subject.key === placeable.key ? moving.current : undefined)}
    <button
      class={{ dragged: drag }}
      style:left="{(x / viewport.width) * 100}%"
      style:top="{(y / viewport.height) * 100}%"
      style:width="{(width / viewport.width) * 100}%"
      style:height="{(height / viewport.height) * 100}%"
      style:translate={drag && `${drag.x - press.clientX}px ${placeable.sprite.exit ? 0 : drag.y - press.clientY}px`}
      aria-label={placeable.label}
      aria-describedby={id}
      aria-current={placeable === chosen}
      onfocus={() => (chosenKey = placeable.key)}
      onpointerdown={(event) => moving.begin((press = event), placeable)}
      onkeydown={(event) => onkeydown(event, placeable)}
    >
      {#if drag}
        <svg viewBox="{x} {y} {width} {height}" aria-hidden="true">
          <SpriteImage sprite={placeable.sprite} lit={false} />
        </svg>
      {/if}
    </button>
  {/each}
</div>
<div class="row tools">
  {#if chosen}
    <b>{chosen.label}</b>
    {#if !chosen.sprite.exit}
      <button class="button small quiet" onclick={() => resize(chosen, 0.1)}><ZoomIn /> Bigger</button>
      <button class="button small quiet" onclick={() => resize(chosen, -0.1)}><ZoomOut /> Smaller</button>
      <button class="button small quiet" onclick={() => flip(chosen)}><FlipHorizontal /> Flip</button>
      {@render tools?.(chosen)}
    {/if}
  {/if}
  <p class="note" {id} hidden={chosen !== undefined}>{help}</p>
</div>

<style>
  .frame {
    position: relative;
    justify-self: center;
    width: min(100%, 50cqh * var(--aspect));
    aspect-ratio: var(--aspect);
    overflow: clip;
    border-radius: var(--radius);
  }

  .picture {
    position: absolute;
    inset: 0;
  }

  .frame button {
    position: absolute;
    min-width: 24px;
    min-height: 24px;
    border-radius: 0.3rem;
    outline-offset: 0;
    cursor: grab;
    touch-action: none;
  }

  .frame button:hover,
  .frame [aria-current='true'] {
    outline: 2px dashed var(--art-white);
  }

  .frame [aria-current='true'] {
    box-shadow: 0 0 0 2px var(--art-ink);
  }

  .frame .dragged {
    z-index: 1;
    cursor: grabbing;
  }

  .dragged svg {
    display: block;
    overflow: visible;
  }

  .row.tools {
    justify-content: center;
    min-height: 2rem;
  }
</style>
