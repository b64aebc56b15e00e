<!-- @component A character's face, or the picture of a thing that talks. -->
<script lang="ts">
  import type { CharacterView, FixtureView, ItemView, ThingView } from '../../src-main/engine/adventure/view/view';
  import ItemIcon from '../art/ItemIcon.svelte';
  import Portrait from '../art/Portrait.svelte';
  import PropPortrait from '../art/PropPortrait.svelte';

  interface Props {
    speaker: CharacterView | FixtureView | ItemView | ThingView;
    pictures: Readonly<Record<string, string>>;
    /** Those of the room, among which props of one kind are drawn to differ. */
    fixtures: readonly FixtureView[];
  }

  const { speaker, pictures, fixtures }: Props = $props();
  const url = $derived(speaker.picture && pictures[speaker.picture]);
</script>

{#if url}
  <img src={url} alt="" />
{:else if 'figure' in speaker}
  <Portrait figure={speaker.figure} beaten={speaker.beaten} />
{:else if 'icon' in speaker}
  <ItemIcon {...speaker} />
{:else if 'prop' in speaker && speaker.prop}
  {const alike = $derived(fixtures.filter(({ prop }) => prop === speaker.prop))}
  <PropPortrait
    prop={speaker.prop}
    changed={speaker.changed}
    variant={alike.findIndex(({ id }) => id === speaker.id)}
  />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
