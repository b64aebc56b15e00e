<!--
  @component On a phone, an adventure shows its picture and one panel at a time, chosen by a row of buttons.
  Its parts are placed from here, in the areas `picture`, `tabs` and `panel`. Elsewhere this adds nothing.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { phoneLayout } from '../dom/device';

  const PANELS = ['Room', 'Compass', 'Map', 'Bag'] as const;

  const { room, inert, children }: { room: string; inert: boolean; children: Snippet } = $props();
  let panel: (typeof PANELS)[number] = $state('Room');

  // Arriving by the map shows the room. The compass stays, for the next step.
  $effect.pre(() => {
    void room;
    return () => void (panel === 'Map' && (panel = 'Room'));
  });

  /** "Use on…" sends no command yet, and its target is most likely in the room. */
  function onclickcapture({ target }: MouseEvent): void {
    if ((target as Element).closest('[role=menuitem]:not([data-command])') && panel === 'Bag') panel = 'Room';
  }
</script>

<div class="parts" data-panel={phoneLayout() && (inert ? 'none' : panel)} {inert} {onclickcapture}>
  {@render children()}
</div>
{#if phoneLayout() && !inert}
  <div class="tabs" role="group" aria-label="Show">
    {#each PANELS as name (name)}
      <button class="button" aria-pressed={panel === name} onclick={() => (panel = name)}>{name}</button>
    {/each}
  </div>
{/if}

<style>
  .parts {
    display: contents;
  }

  .tabs {
    display: flex;
    grid-area: tabs;
    gap: 4px;
  }

  .tabs button {
    flex: 1;
    padding-inline: 0;
    font-size: min(0.95rem, 5vw);
  }

  .parts[data-panel] :global {
    .world,
    .world > .side {
      display: contents;
    }

    .world > .picture {
      aspect-ratio: auto;
      margin: 0;
    }

    .world > .page,
    .side > section {
      grid-area: panel;
      align-content: safe center;
      height: auto;
      min-height: 0;
      overflow: auto;
    }

    .side > section[aria-label='Bag'] {
      align-content: start;
    }

    .world > .page > * {
      padding-inline: 0.6rem;
    }

    .rose {
      width: 9.6rem;
      margin: 6px;
    }

    .goal {
      display: none;
    }
  }

  .parts[data-panel]:not([data-panel='Room']) :global(.world > .page),
  .parts[data-panel]:not([data-panel='Compass']) :global(section[aria-label='Compass']),
  .parts[data-panel]:not([data-panel='Map']) :global(section[aria-label='Map']),
  .parts[data-panel]:not([data-panel='Bag']) :global(section[aria-label='Bag']) {
    display: none;
  }
</style>
