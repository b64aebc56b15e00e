<!-- @component A room's picture, into which things are dragged, and in which they are moved. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { layOut } from '../../art/room/layout';
  import { ItemPlaces } from '../../art/room/placement';
  import { spotAt } from '../../art/room/spots';
  import SpriteImage from '../../art/room/SpriteImage.svelte';
  import { Viewport } from '../../art/room/viewport';
  import RoomPicture from '../../art/RoomPicture.svelte';
  import DrawingThumbnail from '../../pickers/DrawingThumbnail.svelte';
  import { Drag } from '../drag.svelte';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { named } from '../options';
  import { Composition, type Offer, type Placeable } from './composition';
  import EntityIcon from './EntityIcon.svelte';
  import OwnPicture from './OwnPicture.svelte';
  import Palette from './Palette.svelte';
  import { RoomPreview } from './roomPreview.svelte';

  const ASPECT = 2.5;
  /** In the picture's own units: how far an arrow key moves something, and how far below the pointer a drop stands. */
  const [STEP, HALF_HEIGHT] = [12, 35];
  const ARROWS: Readonly<Record<string, readonly number[]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const viewport = new Viewport(ASPECT);
  const composition = $derived(new Composition(editor, index));
  const preview = new RoomPreview(editor, () => index);
  const { view } = $derived(preview);
  const room = $derived(editor.data.rooms[index]);
  const placeables = $derived(view ? composition.placeables(layOut(viewport, view, new ItemPlaces(view).numbers)) : []);

  let frame: HTMLElement | undefined = $state();
  let chosenKey: string | undefined = $state();
  let press = $state.raw({ clientX: 0, clientY: 0 });
  const chosen = $derived(placeables.find(({ key }) => key === chosenKey));

  const moving = new Drag<Placeable>((placeable, { clientX, clientY }) => {
    const scale = viewport.width / (frame?.clientWidth ?? 1);
    void move(placeable, (clientX - press.clientX) * scale, (clientY - press.clientY) * scale);
  });
  const bringing = new Drag<Offer>((offer, { clientX, clientY }) => {
    const { left, top, width, height } = frame!.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    if ([across, down].some((share) => share < 0 || share > 1)) return;
    void add(offer, rounded(spotAt(viewport, across * viewport.width, down * viewport.height + HALF_HEIGHT)));
  });

  const rounded = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: Math.round(x),
    y: Math.round(y),
  });

  async function add(offer: Offer, spot?: { x: number; y: number }): Promise<void> {
    chosenKey = await composition.add(offer, spot);
  }

  function move({ key, sprite }: Placeable, dx: number, dy: number, more = {}, group?: string): Promise<boolean> {
    const { x, y } = rounded(spotAt(viewport, sprite.x + dx, sprite.y + dy));
    return composition.place(key, sprite.exit ? { x } : { x, y, on: undefined, ...more }, group);
  }

  /** A size counts only with a place, so what had none is first given the one that it has been drawn in. */
  function resize(placeable: Placeable, by: number): Promise<boolean> {
    const { x, on, size = 1 } = composition.spotOf(placeable.key);
    const keys = { size: size + by };
    return (x ?? on) === undefined
      ? move(placeable, 0, 0, keys)
      : composition.place(placeable.key, keys, `sizing ${placeable.key}`);
  }

  function flip({ key }: Placeable): Promise<boolean> {
    return composition.place(key, { facing: composition.spotOf(key).facing === 'west' ? 'east' : 'west' });
  }

  function onkeydown(event: KeyboardEvent, placeable: Placeable): void {
    const [arrow, by] = [ARROWS[event.key], { '+': 0.1, '=': 0.1, '-': -0.1 }[event.key]];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) void move(placeable, arrow[0] * STEP, arrow[1] * STEP, {}, `nudging ${placeable.key}`);
    else if (by) void resize(placeable, by);
    else if (event.key === 'Delete') void composition.remove(placeable);
    else return;
    event.preventDefault();
  }

  async function useOwnPicture(): Promise<void> {
    const picture = await editor.addPicture();
    if (picture) await editor.set(['rooms', index, 'picture'], picture, 'changing a picture');
  }
</script>

<section class="composer" aria-label="Picture of {room.name}">
  <div class="row">
    <button
      class="button small primary"
      onclick={() => (editor.isComposing = false)}
      {@attach (button) => button.focus()}
    >
      <ChevronLeft /> Back to the map
    </button>
    {#if !room.picture}
      <span class="sentence light">
        Light
        <Choice
          label="Light"
          value={room.art?.light}
          none="whatever suits"
          options={named(editor.choices.lights)}
          onchoose={(light) => editor.set(['rooms', index, 'art', 'light'], light || undefined, 'changing the light')}
        />
      </span>
      <button class="button small quiet" onclick={useOwnPicture}><ImageUp /> Use a picture of mine…</button>
    {/if}
  </div>
  {#if room.picture}
    <OwnPicture {index} />
  {:else if view}
    <div class="frame" bind:this={frame} style:--aspect={ASPECT}>
      <div class="picture" inert>
        <RoomPicture {view} pictures={editor.pictures} onexit={() => {}} onnoun={() => {}} />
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
          style:translate={drag &&
            `${drag.x - press.clientX}px ${placeable.sprite.exit ? 0 : drag.y - press.clientY}px`}
          aria-label={placeable.label}
          aria-describedby="composer-keys"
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
          {#if chosen.path[0] !== 'rooms'}
            <button class="button small quiet" onclick={() => editor.select(chosen.path)}>
              <Pencil /> Name and describe
            </button>
          {/if}
          <button class="button small quiet" onclick={() => composition.remove(chosen)}><Trash /> Delete</button>
        {/if}
      {/if}
      <p class="note" id="composer-keys" hidden={chosen !== undefined}>
        Drag things into the picture, and about in it. Arrow keys move them too.
      </p>
    </div>
    <Palette
      {index}
      setting={view.room.setting}
      light={view.room.light}
      onpress={(event, offer) => bringing.begin(event, offer)}
      onchoose={add}
    />
  {/if}
</section>
{#if bringing.current}
  {const { subject, x, y } = $derived(bringing.current)}
  <div class="carried" style:left="{x}px" style:top="{y}px">
    {#if 'path' in subject}<EntityIcon path={subject.path} />{:else}<DrawingThumbnail {...subject} />{/if}
  </div>
{/if}

<style>
  .composer {
    display: grid;
    grid-template: auto auto auto minmax(8rem, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 2px;
    overflow: hidden auto;
  }

  .composer .light {
    justify-content: flex-end;
    font-size: 0.85rem;
  }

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

  .composer .tools {
    justify-content: center;
    min-height: 2rem;
  }

  .carried {
    position: fixed;
    z-index: 9;
    width: 4.5rem;
    height: 4.5rem;
    opacity: 0.85;
    pointer-events: none;
    translate: -50% -50%;

    --icon: 4.5rem;
  }
</style>
