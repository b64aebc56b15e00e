<!-- The room, drawn from its view. The window has a button for all that can be clicked here, so it is one image. -->
<script lang="ts">
  import type { AdventureView, ExitView, NounView } from '../../src-main/engine/adventure/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import Label from './room/Label.svelte';
  import { layOut, type Piece } from './room/layout';
  import { drawAir } from './room/lights';
  import { lift } from './room/motion';
  import PieceArt from './room/PieceArt.svelte';
  import { drawSetting } from './room/architecture';
  import { keepPlaces } from './room/spots';
  import { Stage } from './room/stage';
  import { describePicture, labelOf, signOf } from './room/wording';
  import Sketch from './Sketch.svelte';

  interface Props {
    view: AdventureView;
    mark?: Mark;
    /** The id of a noun. */
    selected?: string;
    /** Data URLs by key, for a world that brings its own pictures. */
    pictures?: Record<string, string>;
    onexit(exit: ExitView): void;
    onnoun(noun: NounView, anchor: DOMRect): void;
  }
  let { view, mark, selected, pictures = {}, onexit, onnoun }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let pointedAt = $state<string>();

  // Each is derived by itself so that a turn in the same room does not redraw the walls.
  const aspect = $derived(width && height ? width / height : 2.5);
  const roomId = $derived(view.room.id);
  const setting = $derived(view.room.setting);
  const light = $derived(view.room.light);
  const stage = $derived(new Stage(aspect));
  const backdrop = $derived(drawSetting(stage, setting, light, roomId));
  const air = $derived(drawAir(stage, light));
  const ownBackdrop = $derived(pictureOf(view.room));

  let floor = { roomId: '', places: new Map<string, number>() };
  const pieces = $derived.by(() => {
    const ids = view.items.map((item) => item.id);
    floor = { roomId, places: keepPlaces(floor.roomId === roomId ? floor.places : new Map(), ids) };
    return layOut(stage, view, floor.places);
  });
  const clickable = $derived(pieces.filter((piece) => piece.exit ?? piece.noun));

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

  function pictureOf(owner?: { picture?: string }): string | undefined {
    return owner?.picture !== undefined && Object.hasOwn(pictures, owner.picture) ? pictures[owner.picture] : undefined;
  }

  function isMarked({ exit, noun }: Piece): boolean {
    if (mark?.kind === 'exit') return exit?.direction === mark.direction;
    return mark?.kind === 'things' && noun !== undefined && mark.ids.includes(noun.id);
  }

  function isLit(piece: Piece): boolean {
    return piece.key === pointedAt || isMarked(piece) || (selected !== undefined && piece.noun?.id === selected);
  }

  function choose({ exit, noun }: Piece, target: Element): void {
    if (exit) onexit(exit);
    else if (noun) onnoun(noun, target.getBoundingClientRect());
  }
</script>

{#snippet layer(shown: Piece[])}
  {#each shown as piece (piece.key)}
    <g transition:lift><PieceArt {piece} lit={isLit(piece)} picture={pictureOf(piece.noun)} /></g>
  {/each}
{/snippet}

<div class="picture" role="img" aria-label={describePicture(view)} bind:clientWidth={width} bind:clientHeight={height}>
  {#key roomId}
    <svg
      class={{ east: heading.endsWith('east'), west: heading.endsWith('west') }}
      viewBox={stage.viewBox}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {#if ownBackdrop}
        <image
          href={ownBackdrop}
          y={stage.top}
          width={stage.width}
          height={stage.height}
          preserveAspectRatio="xMidYMid slice"
        />
        {@render layer(clickable)}
      {:else}
        <Sketch drawing={backdrop} />
        {@render layer(pieces.filter((piece) => piece.layer === 'furniture'))}
        <Sketch drawing={air} />
        {@render layer(pieces.filter((piece) => piece.layer !== 'furniture'))}
      {/if}
      {#each clickable as piece (piece.key)}
        <rect
          {...piece.box}
          role="presentation"
          data-exit={piece.exit?.direction}
          data-noun={piece.noun?.id}
          onpointerenter={() => (pointedAt = piece.key)}
          onpointerleave={() => (pointedAt = undefined)}
          onclick={(event) => choose(piece, event.currentTarget)}
        />
      {/each}
    </svg>
  {/key}
  {#each clickable as piece (piece.key)}
    {#if isLit(piece)}
      <Label {stage} box={piece.box} text={labelOf(piece)} pointer={isMarked(piece)} />
    {:else if piece.exit?.leadsOutside}
      <Label {stage} box={piece.box} text={signOf(piece.exit)} sign />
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
    animation: arrive calc(180ms * var(--motion, 1)) ease-out;
  }
  .east {
    --from: 2%;
  }
  .west {
    --from: -2%;
  }
  rect {
    fill: transparent;
    cursor: pointer;
  }
  @keyframes arrive {
    from {
      opacity: 0.45;
      translate: var(--from, 0) 0;
    }
  }
</style>
