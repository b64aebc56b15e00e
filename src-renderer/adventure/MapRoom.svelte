<!-- @component One room of the floor plan: its name, what was last seen in it, and a click to travel there. -->
<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Portrait from '../art/Portrait.svelte';
  import ExitIcon from './ExitIcon.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import { ROOM, type PlacedRoom } from './mapLayout';

  interface Props {
    placed: PlacedRoom;
    here: boolean;
    dark: boolean;
    description: string;
    pictures: Readonly<Record<string, string>>;
    send: (line: string) => void;
  }

  const { placed, here, dark, description, pictures, send }: Props = $props();
  const room = $derived(placed.room);
  const command = $derived(here ? 'look' : room.command);
</script>

<button
  class={{ dark }}
  style:left="{placed.x - ROOM.width / 2}em"
  style:top="{placed.y - ROOM.height / 2}em"
  style:width="{ROOM.width}em"
  style:height="{ROOM.height}em"
  title={description}
  aria-current={here ? 'location' : undefined}
  data-command={command}
  onclick={() => send(command)}
>
  <span class="name">{room.name}</span>
  <span class="tokens">
    {#if here}<span class="token you"><MapPin /></span>{/if}
    {#each room.characters.filter(({ movedOn }) => !movedOn) as { figure, beaten, role, picture }, index (index)}
      <span class={['token', role]}><Portrait {figure} {beaten} picture={picture && pictures[picture]} /></span>
    {/each}
    {#each room.items as item, index (index)}<span class="token"><ItemPicture {item} {pictures} /></span>{/each}
  </span>
  <span class="stairs">
    {#each placed.stairs as { direction, open, door, to, oneWay } (direction)}
      <span class={{ unexplored: to === undefined, 'one-way': oneWay, shut: !open && door !== 'closed' }}>
        <ExitIcon {direction} {open} {door} />
      </span>
    {/each}
  </span>
</button>

<style>
  button {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    outline-color: var(--map-red);
    color: var(--map-ink);
    animation: appear var(--gentle);
  }

  button:hover {
    background: color-mix(in srgb, var(--map-red) 12%, transparent);
  }

  .dark,
  .dark:hover {
    background: var(--map-ink);
    color: var(--map-room);
  }

  .dark .you {
    color: inherit;
  }

  .dark .you :global(circle) {
    fill: var(--map-ink);
  }

  [aria-current] {
    box-shadow: 0 0 0 0.27em var(--map-red);
  }

  .name {
    flex: none;
    max-width: 100%;
    max-height: 2.3em;
    padding-inline: 0.15em;
    overflow: hidden;
    font-style: italic;
    font-weight: 600;
    letter-spacing: -0.015em;
    line-height: 1.15;
    text-overflow: ellipsis;
  }

  .tokens {
    display: flex;
    justify-content: center;
    max-width: 96%;
  }

  .token {
    display: grid;
    grid-template: 100% / 100%;
    width: 2.4em;
    min-width: 0;
    height: 2.4em;
  }

  .you {
    place-items: center;
    width: 1.4em;
    color: var(--map-red);
  }

  .you :global(svg) {
    scale: 1.5;
    fill: currentColor;
  }

  .you :global(circle) {
    fill: var(--map-room);
    stroke: var(--map-room);
    stroke-width: 0;
  }

  .roamer {
    flex: none;
    border-radius: 50%;
    outline: 0.12em dashed var(--map-red);
  }

  .stairs {
    position: absolute;
    top: -1.05em;
    right: 0.1em;
    display: flex;
  }

  .stairs span {
    display: grid;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border: 0.1em solid var(--map-ink);
    border-radius: 50%;
    background: var(--map-ink);
    color: var(--map-room);
  }

  .stairs .unexplored {
    background: var(--map-room);
    color: var(--map-ink);
  }

  .stairs .one-way {
    border-radius: 0.15em;
  }

  .stairs .shut {
    border-color: var(--map-red);
    background: var(--map-red);
    color: var(--map-room);
  }

  .shut :global(svg) {
    scale: 0.75;
  }
</style>
