<!-- @component The keys that work just now. It is left out where space is short: the bar's Keys button has them all. -->
<script lang="ts" module>
  const KEYS = {
    playing: [
      ['Arrows', 'walk, or click'],
      ['Shift+arrow', 'lay a bomb'],
      ['Space', 'wait'],
      ['Backspace', 'undo'],
      ['Home', 'start again'],
      ['Esc', 'menu'],
    ],
    aiming: [
      ['Click', 'lay it on a square'],
      ['Esc', 'keep it'],
    ],
    surveying: [
      ['Arrows', 'move the cursor'],
      ['Enter', 'walk there'],
      ['Esc', 'back to the game'],
    ],
    watching: [
      ['Space', 'play or pause'],
      ['← →', 'step'],
      ['↑ ↓', 'speed'],
    ],
  } as const;
</script>

<script lang="ts">
  import { isTouchScreen, phoneLayout } from '../dom/device';

  const { mode }: { mode: keyof typeof KEYS } = $props();
</script>

{#if !isTouchScreen() && !phoneLayout()}
  <dl class={mode}>
    {#each KEYS[mode] as [key, meaning] (key)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: 7.2em 1fr;
    gap: 0.2em 0.5em;
    align-content: start;
    /* As tall in every mode of play, so that the console stays where it is. */
    height: 10.2em;
    font-size: 0.82em;
  }

  .watching {
    height: auto;
  }

  dd {
    color: var(--text-soft);
  }

  @container window (height < 35rem) {
    dl {
      display: none;
    }
  }
</style>
