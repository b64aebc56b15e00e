<!-- @component A room's picture, into which things are dragged, and in which they are moved. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import DrawingThumbnail from '../../pickers/DrawingThumbnail.svelte';
  import { Drag } from '../drag.svelte';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { named } from '../options';
  import { Composition, type Offer } from './composition';
  import EntityIcon from './EntityIcon.svelte';
  import OwnPicture from './OwnPicture.svelte';
  import Palette from './Palette.svelte';
  import PictureFrame from './PictureFrame.svelte';
  import { RoomPreview } from './roomPreview.svelte';
  import RoomSpots from './RoomSpots.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const preview = new RoomPreview(editor, () => index);
  const composition = $derived(new Composition(editor, index, preview));
  const { view } = $derived(preview);
  const room = $derived(editor.data.rooms[index]);

  let frame: PictureFrame | undefined = $state();
  let chosenKey: string | undefined = $state();
  let isPosing = $state(false);

  const bringing = new Drag<Offer>((offer, event) => {
    const spot = frame?.spotUnder(event);
    if (spot) void add(offer, spot);
  });

  async function add(offer: Offer, spot?: { x: number; y: number }): Promise<void> {
    chosenKey = await composition.add(offer, spot);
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
      <button class="button small" aria-pressed={isPosing} onclick={() => (isPosing = !isPosing)}>
        Pose and place
      </button>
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
    <PictureFrame
      bind:this={frame}
      {view}
      arrangement={composition}
      bind:chosenKey
      help="Drag things into the picture, and about in it. Arrow keys move them too."
    >
      {#snippet tools(chosen)}
        {#if chosen.path[0] !== 'rooms'}
          <button class="button small quiet" onclick={() => editor.select(chosen.path)}>
            <Pencil /> Name and describe
          </button>
        {/if}
        <button class="button small quiet" onclick={() => composition.remove(chosen)}><Trash /> Delete</button>
      {/snippet}
    </PictureFrame>
    {#if isPosing}
      <RoomSpots {index} bind:chosenKey />
    {:else}
      <Palette
        {index}
        setting={view.room.setting}
        light={view.room.light}
        onpress={(event, offer) => bringing.begin(event, offer)}
        onchoose={add}
      />
    {/if}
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
    flex: 1 0 auto;
    justify-content: flex-end;
    font-size: 0.85rem;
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
