<!-- @component An adventure in play: the room drawn and told, the map, the compass and the bag. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AdventureView } from '../../src-main/engine/adventure/view';
  import RoomPicture from '../art/RoomPicture.svelte';
  import { afterPaint } from '../parts/afterPaint';
  import type { Play } from '../state/play.svelte';
  import Bag from './Bag.svelte';
  import Compass from './Compass.svelte';
  import MapPanel from './MapPanel.svelte';
  import { OwnPictures } from './ownPictures.svelte';
  import { Pointing } from './pointing.svelte';
  import RoomPage from './RoomPage.svelte';
  import VerbMenu from './VerbMenu.svelte';

  const { play, view }: { play: Play; view: AdventureView } = $props();
  const pointing = new Pointing((line) => play.send(line));
  const pictures = new OwnPictures();
  const mark = $derived(play.hint?.mark);
  let picture: HTMLElement;
  /** A room takes longer to draw than to tell, so its picture and the side panels follow just behind its words. */
  let drawn: AdventureView | undefined = $state.raw();

  const beside = $derived(drawn ?? view);

  $effect(() => {
    const told = view;
    return afterPaint(() => (drawn = told));
  });

  $effect(() => {
    void play.exchanges;
    pointing.clear();
  });

  $effect(() => pictures.fetchFor(view));

  // UNDO and its kin wash over the picture, so that a jump in time is not taken for a step.
  $effect(() => {
    if (!play.jumped) return;
    const motion = Number(document.documentElement.style.getPropertyValue('--motion'));
    picture.animate({ opacity: [0.25, 1] }, 260 * motion);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') pointing.clear();
  }
</script>

<svelte:window {onkeydown} />

<div class="world">
  <div class="picture" bind:this={picture}>
    {#if drawn}<RoomPicture
        view={drawn}
        {mark}
        selected={pointing.held?.id}
        pictures={pictures.urls}
        onexit={(exit) => play.send(exit.command)}
        onnoun={(noun, anchor) => pointing.point(noun, anchor)}
      />{/if}
    <div class="held" role="status">
      {#if pointing.held}
        <p>Use the {pointing.held.name} on what?</p>
        <button class="button small" onclick={() => pointing.clear()}><X /> Cancel</button>
      {/if}
    </div>
  </div>
  <RoomPage
    {view}
    {mark}
    {pointing}
    pictures={pictures.urls}
    illustrated={drawn?.room.id === view.room.id}
    send={play.send}
  />
  <div class="side">
    <p class="goal">{view.goal}</p>
    <MapPanel view={beside} send={play.send} />
    <Compass view={beside} {mark} send={play.send} />
    <Bag view={beside} {mark} {pointing} pictures={pictures.urls} />
  </div>
</div>

{#if pointing.menu}
  {const { noun, anchor } = $derived(pointing.menu)}
  {#key noun}<VerbMenu {noun} {anchor} {pointing} carried={view.bag.some(({ id }) => id === noun.id)} />{/key}
{/if}

<style>
  .world {
    display: contents;
  }

  .picture {
    position: relative;
    grid-area: picture;
    margin-bottom: var(--gap);
    overflow: hidden;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--art-ink);
    contain: strict;
  }

  .held:has(p) {
    position: absolute;
    inset: 0.4rem 0.4rem auto;
    display: flex;
    gap: 0.7em;
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: 0.25em 0.3em 0.25em 0.9em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: min(0.95rem, 3.4vh);
    font-style: italic;
  }

  .held button {
    font-size: 0.9em;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--gap);
    min-height: 0;
    margin-left: var(--gap);
  }

  .goal {
    flex: none;
    max-height: 22vh;
    padding: 0 0.3rem;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.85rem;
    font-style: italic;
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
  }

  @container window (width < 54rem) or (height < 31rem) {
    .world {
      position: relative;
      display: block;
      grid-area: stage;
      overflow: hidden auto;
    }

    .picture {
      aspect-ratio: 2.4;
    }

    .side {
      margin: var(--gap) 0 0;
    }

    .goal {
      order: 1;
      max-height: none;
    }
  }
</style>
