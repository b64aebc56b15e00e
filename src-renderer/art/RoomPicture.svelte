<!-- The room, drawn from its view. The window has a button for all that can be clicked here, so it is one image. -->
<script lang="ts">
  import type { BeatView } from '../../src-main/engine/adventure/view/momentView';
  import type { AdventureView, ExitView, NounView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import { closeUpOf, jolt } from './room/camera';
  import { clickableIn } from './room/clickable';
  import { frameOf, layOutOverPicture } from './room/hotspots';
  import Label from './room/Label.svelte';
  import { layOut } from './room/layout';
  import type { Sprite } from './room/sprite';
  import { drawAtmosphere, drawDarkness, drawLamplight } from './room/lights';
  import { brighten, lift, linger } from './room/transitions';
  import SpriteImage from './room/SpriteImage.svelte';
  import { drawSetting } from './room/architecture';
  import OwnBackdrop from './room/OwnBackdrop.svelte';
  import { stir } from './room/stir';
  import { ItemPlaces } from './room/placement';
  import { Viewport } from './room/viewport';
  import { describePicture, labelOf, signOf } from './room/labels';
  import SvgDrawing from './drawing/SvgDrawing.svelte';

  interface Props {
    view: AdventureView;
    /** While there is one, its picture is shown, and nothing in it can be clicked. */
    beat?: BeatView;
    mark?: Mark;
    /** The id of a noun. */
    selected?: string;
    /** Data URLs by key, for a world that brings its own pictures. */
    pictures?: Record<string, string>;
    onexit(exit: ExitView): void;
    onnoun(noun: NounView, anchor: DOMRect): void;
  }
  let { view, beat, mark, selected, pictures = {}, onexit, onnoun }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let ownAspect = $state(2);
  let pointedAt = $state<string>();

  const contents = $derived(beat?.picture ?? view);
  // Each is derived by itself so that a turn in the same room does not redraw the walls.
  const aspect = $derived(width && height ? width / height : 2.5);
  const roomId = $derived(view.room.id);
  const setting = $derived(view.room.setting);
  const light = $derived(contents.room.light);
  const dark = $derived(view.room.dark);
  const lamplit = $derived(view.room.lamplit);
  const viewport = $derived(new Viewport(aspect));
  const backdrop = $derived(dark ? drawDarkness(viewport) : drawSetting(viewport, setting, light, roomId));
  const atmosphere = $derived(lamplit ? drawLamplight(viewport) : drawAtmosphere(viewport, light));
  const ownBackdrop = $derived(pictureOf(view.room));
  const frame = $derived(frameOf(viewport, ownAspect));

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only remembered, and nothing is redrawn by it
  const placesByRoom = new Map<string, ItemPlaces>();
  const sprites = $derived.by(() => {
    const places = new ItemPlaces(contents, placesByRoom.get(roomId));
    placesByRoom.set(roomId, places);
    const { numbers } = places;
    return ownBackdrop ? layOutOverPicture(viewport, frame, contents, numbers) : layOut(viewport, contents, numbers);
  });
  const clickable = $derived(beat ? [] : clickableIn(ownBackdrop ? [] : backdrop, sprites, view));

  let lastRoomId: string | undefined;
  /** The new room slides in from the side that the player walked towards. */
  const heading = $derived.by(() => {
    const from = view.map.find((room) => room.id === lastRoomId);
    return from?.passages.find((passage) => passage.to === roomId)?.direction ?? '';
  });
  $effect(() => {
    lastRoomId = roomId;
    pointedAt = undefined;
  });

  function stirAgain(picture: Element): () => void {
    void [contents, pointedAt];
    return stir(picture);
  }

  function pictureOf(owner?: { picture?: string }): string | undefined {
    return owner?.picture !== undefined && Object.hasOwn(pictures, owner.picture) ? pictures[owner.picture] : undefined;
  }

  function isMarked({ exit, noun }: Sprite): boolean {
    if (mark?.kind === 'exit') return exit?.direction === mark.direction;
    const id = (noun ?? exit?.door)?.id;
    return mark?.kind === 'things' && id !== undefined && mark.ids.includes(id);
  }

  function isLit(sprite: Sprite): boolean {
    if (beat) return false;
    return sprite.key === pointedAt || isMarked(sprite) || (selected !== undefined && sprite.noun?.id === selected);
  }

  function choose({ exit, noun }: Sprite, target: Element): void {
    if (exit) onexit(exit);
    else if (noun) onnoun(noun, target.getBoundingClientRect());
  }
</script>

{#snippet layer(shown: Sprite[])}
  {#each shown as sprite (sprite.key)}
    <g transition:lift>
      <SpriteImage {sprite} lit={isLit(sprite)} picture={pictureOf(sprite.noun)} gliding={!!beat} />
    </g>
  {/each}
{/snippet}

<div
  class="picture"
  role="img"
  aria-label={describePicture(view)}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach beat && jolt(beat)}
  {@attach stirAgain}
>
  {#key `${roomId} ${dark}`}
    <svg
      class={{ east: heading.endsWith('east'), west: heading.endsWith('west'), staged: beat }}
      style:transform={beat?.closeUp && closeUpOf(viewport, sprites, beat.closeUp)}
      viewBox={viewport.viewBox}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {#if ownBackdrop}
        <OwnBackdrop
          href={ownBackdrop}
          {viewport}
          frame={view.room.hasHotspots ? frame : undefined}
          onmeasure={(measured) => (ownAspect = measured)}
        />
        {@render layer(sprites)}
      {:else if dark}
        <SvgDrawing drawing={backdrop} />
        <g class="remembered">{@render layer(sprites)}</g>
      {:else}
        {#key light}<g in:brighten out:linger><SvgDrawing drawing={backdrop} /></g>{/key}
        {@render layer(sprites.filter((sprite) => sprite.layer === 'furniture'))}
        <SvgDrawing drawing={atmosphere} />
        {@render layer(sprites.filter((sprite) => sprite.layer !== 'furniture'))}
      {/if}
      {#each clickable as sprite (sprite.key)}
        <rect
          {...sprite.box}
          class={{ outlined: sprite.outlined && isLit(sprite) }}
          role="presentation"
          data-exit={sprite.exit?.direction}
          data-noun={sprite.noun?.id}
          data-door={sprite.exit?.door?.id}
          onpointerenter={() => (pointedAt = sprite.key)}
          onpointerleave={() => (pointedAt = undefined)}
          onclick={(event) => choose(sprite, event.currentTarget)}
        />
      {/each}
    </svg>
  {/key}
  {#each clickable as sprite (sprite.key)}
    {#if isLit(sprite)}
      <Label {viewport} box={sprite.box} text={labelOf(sprite)} pointer={isMarked(sprite)} />
    {:else if sprite.exit?.leadsOutside}
      <Label {viewport} box={sprite.box} text={signOf(sprite.exit)} sign />
    {/if}
  {/each}
</div>

<style>
  .picture {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    container-type: size;
    background: var(--art-ink);
    user-select: none;
    forced-color-adjust: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    /* A layer of its own, or the room is painted afresh when it has arrived and whenever a menu opens over it. */
    will-change: opacity;
    transform-origin: 0 0;
    transition: transform calc(700ms * var(--motion, 1)) ease-in-out;
    animation: arrive calc(180ms * var(--motion, 1)) ease-out;
  }
  /* A layer would be enlarged as a bitmap, and blur. */
  .staged {
    will-change: auto;
  }
  .east {
    --from: 2%;
  }
  .west {
    --from: -2%;
  }
  .remembered {
    opacity: 0.22;
    filter: grayscale(1);
  }
  rect {
    fill: transparent;
    cursor: pointer;
  }
  .outlined {
    rx: 8px;
    fill: color-mix(in srgb, var(--art-glow) 22%, transparent);
    stroke: var(--art-glow);
    stroke-width: 3;
  }
  @keyframes arrive {
    from {
      opacity: 0.45;
      translate: var(--from, 0) 0;
    }
  }
</style>
