<!-- @component How a maze ended, and what can be done next. The console tells the story of it. -->
<script lang="ts">
  import type { MazeView } from '../../src-main/engine/maze/view';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { settings } from '../state/settings.svelte';
  import ResultArt from './ResultArt.svelte';

  const HEADINGS = {
    escaped: 'Everyone is out',
    perfect: 'Flawless!',
    par: 'On par!',
    'under-par': 'Under par!',
    'blown-up': 'Caught in the blast',
    'hostage-hit': 'A hostage was hit',
    'out-of-steps': 'Out of steps',
    'gave-up': 'White flag',
  };

  interface Props {
    game: ActiveGame;
    ending: NonNullable<MazeView['ending']>;
    freed: number;
    /** Where Enter leads after a win. */
    next?: { readonly label: string; open(): void };
  }

  const { game, ending, freed, next }: Props = $props();
  const bestWin = $derived(catalog.bestWin(game.snapshot.key));
</script>

{#snippet offer(label: string, action: () => void, key?: string, primary = false)}
  <button class={['button', { primary, wide: key }]} aria-keyshortcuts={key} onclick={action}>
    {label}{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </button>
{/snippet}

<section aria-label="Ending">
  <div class="art"><ResultArt {ending} {freed} /></div>
  <h2>{HEADINGS[ending.rating ?? ending.cause]}</h2>
  <div class="offers">
    {#if ending.status === 'won'}
      {#if next}{@render offer(next.label, next.open, 'Enter', true)}{/if}
      {@render offer('Play again', () => game.send('restart'))}
      {#if bestWin}{@render offer('Replay best', () => game.replayBestWin(bestWin))}{/if}
    {:else}
      {#if game.snapshot.canUndo}{@render offer('Undo', () => game.send('undo'), 'Backspace', true)}{/if}
      {@render offer('Play again', () => game.send('restart'))}
      {#if settings.current.guide !== 'off'}{@render offer('Rewind', () => game.send('rewind'))}{/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.4em;
    animation: appear var(--gentle);
  }

  h2 {
    color: var(--accent);
    font-size: 1.3em;
    text-align: center;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 0.9em;
  }

  button {
    flex: 1;
    padding-inline: 0.4em;
    white-space: nowrap;
  }

  .wide {
    flex-basis: 100%;
  }

  kbd {
    border-color: currentColor;
  }

  /* In the strip below a wide board, the picture stands beside the rest. */
  @container window (width >= 70rem) and (height >= 40rem) {
    :global(.side.wide) > section {
      grid-column: span 2;
      grid-template-columns: 1fr 1fr;
      column-gap: 1.2em;
      align-items: center;
    }

    :global(.side.wide) .art {
      grid-row: span 2;
    }
  }

  @container window (height < 38rem) {
    .art {
      display: none;
    }
  }

  :global([data-phone]) .art {
    display: none;
  }

  :global([data-phone]) h2 {
    font-size: 1.1em;
  }

  :global([data-phone]) .wide {
    flex-basis: 0;
  }

  :global([data-phone='sideways']) .offers {
    font-size: 0.8em;
  }
</style>
