<!-- @component The one being talked to, and what the player can say to them. It lies over the room's page. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { AdventureView, CharacterView, Choice, ThingView } from '../../src-main/engine/adventure/view/view';
  import SpeakerPortrait from './SpeakerPortrait.svelte';

  interface Props {
    speaker: CharacterView | ThingView;
    view: AdventureView;
    pictures: Readonly<Record<string, string>>;
    say: (topic: Choice) => void;
    onclose: () => void;
  }

  const { speaker, view, pictures, say, onclose }: Props = $props();
</script>

<div class="conversation" role="group" aria-label="Say to {speaker.name}">
  <div class="speaker">
    <div class="portrait"><SpeakerPortrait {speaker} {pictures} fixtures={view.fixtures} /></div>
    <h2>{speaker.name}</h2>
    <button class="button small" aria-label="Done talking" onclick={onclose}><X /> Done</button>
  </div>
  <ol>
    {#each speaker.topics ?? [] as { label, command, heard }, index (index)}
      <li>
        <button class={['topic', { heard }]} data-command={command} onclick={() => say({ label, command })}>
          <span class="number">{index + 1}.</span>
          <span class="words">“{label}”</span>
          {#if heard}<Check aria-hidden="true" /><span class="visually-hidden">(asked)</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .conversation {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: min(1rem, 1.4vw);
    height: 100%;
    padding: min(0.5rem, 0.8vh) min(1.2rem, 1.6vw);
    font-size: clamp(0.92rem, 2vh, 1.08rem);
  }

  .speaker {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    align-items: center;
    justify-content: center;
    width: min(8.5rem, 17vh, 22vw);
    min-width: min-content;
  }

  .portrait {
    flex: 0 1 auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: 1;
  }

  h2 {
    color: var(--accent);
    font-size: min(1.1rem, 3.4vh);
    line-height: 1.15;
    text-align: center;
  }

  h2::first-letter {
    text-transform: uppercase;
  }

  ol {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    overflow: hidden auto;
    list-style: none;
  }

  .topic {
    display: flex;
    gap: 0.45rem;
    align-items: baseline;
    width: 100%;
    min-height: 24px;
    padding: min(0.22rem, 0.4vh) 0.4rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.3;
    text-align: start;
  }

  .topic:hover {
    background: var(--raised);
    color: var(--accent);
  }

  .words {
    flex: 1;
    font-style: italic;
    overflow-wrap: anywhere;
  }

  .number {
    color: var(--accent);
  }

  .heard,
  .heard .number {
    color: var(--text-soft);
  }

  .topic :global(svg) {
    flex: none;
    align-self: center;
    width: 0.9em;
    height: 0.9em;
  }
</style>
