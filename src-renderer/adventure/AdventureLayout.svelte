<!-- @component An adventure in play: the room drawn and told, the map, the compass and the bag. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AdventureView } from '../../src-main/engine/adventure/view/view';
  import RoomPicture from '../art/RoomPicture.svelte';
  import { afterPaint } from '../dom/afterPaint';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import Bag from './Bag.svelte';
  import Compass from './Compass.svelte';
  import ConversationPage from './ConversationPage.svelte';
  import MapPanel from './MapPanel.svelte';
  import { WorldPictures } from './worldPictures.svelte';
  import { NounSelection } from './nounSelection.svelte';
  import RoomPage from './RoomPage.svelte';
  import { heldBy } from './things';
  import VerbMenu from './VerbMenu.svelte';

  const { game, view }: { game: ActiveGame; view: AdventureView } = $props();
  const selection = new NounSelection(
    (line) => game.send(line),
    (noun) => [...view.bag, ...heldBy(view.bag)].some(({ id }) => id === noun.id),
  );
  const pictures = new WorldPictures();
  const mark = $derived(game.hint?.mark);
  let picture: HTMLElement;
  /** A room takes longer to draw than to tell, so its picture and the side panels follow just behind its words. */
  let drawn: AdventureView | undefined = $state.raw();

  const speaker = $derived(
    [...view.characters, ...view.fixtures, ...view.items, ...view.bag].find(
      ({ id, topics }) => id === game.speaker && topics?.length,
    ),
  );
  const beside = $derived(drawn ?? view);

  $effect(() => {
    const told = view;
    return afterPaint(() => (drawn = told));
  });

  $effect(() => {
    void game.exchanges;
    selection.clear();
  });

  $effect(() => pictures.fetchFor(view));

  // UNDO, LOAD and the like fade the picture in, so that a jump in time is not taken for a step.
  $effect(() => {
    if (!game.jumped) return;
    const motion = Number(document.documentElement.style.getPropertyValue('--motion'));
    picture.animate({ opacity: [0.25, 1] }, 260 * motion);
  });

  // In a narrow window the picture may have been scrolled away.
  $effect(() => {
    if (game.moment) picture.scrollIntoView({ block: 'nearest' });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') selection.clear();
  }

  function endConversation(): void {
    game.speaker = undefined;
  }
</script>

<svelte:window {onkeydown} />

{#snippet conversation()}
  {#if speaker}
    <ConversationPage {speaker} {view} pictures={pictures.urls} say={game.say} onclose={endConversation} />
  {/if}
{/snippet}

<div class="world">
  <div class="picture" role="presentation" bind:this={picture} onclick={() => game.moment?.next()}>
    {#if drawn}<RoomPicture
        view={game.moment?.beat.view ?? drawn}
        beat={game.moment?.beat}
        {mark}
        selected={selection.inHand?.id}
        pictures={pictures.urls}
        onexit={(exit) => selection.choose(selection.commandFor(exit))}
        onnoun={(noun, anchor) => selection.point(noun, anchor)}
      />{/if}
    <div class="held" role="status">
      {#if selection.inHand && !selection.menu}
        <p>Use {selection.inHand.the} on what?</p>
        <button class="button small" onclick={() => selection.clear()}><X /> Cancel</button>
      {/if}
    </div>
  </div>
  <RoomPage
    {view}
    {mark}
    {selection}
    pictures={pictures.urls}
    illustrated={drawn?.room.id === view.room.id}
    cover={speaker && conversation}
  />
  <div class="side">
    <button class="goal" title="List your goals" onclick={() => game.send('goals')}>
      {view.objective ?? view.goal}
    </button>
    <MapPanel pictures={pictures.urls} view={beside} send={game.send} />
    <Compass view={beside} {mark} send={game.send} />
    <Bag view={beside} {mark} {selection} pictures={pictures.urls} />
  </div>
</div>

{#if selection.menu}
  {const { noun, anchor } = $derived(selection.menu)}
  {#key noun}<VerbMenu {noun} {anchor} {selection} />{/key}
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
      grid-area: game;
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
