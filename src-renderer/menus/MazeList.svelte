<!-- @component Every maze, to be chosen by click or by number. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Difficulty } from '../../src-main/app/protocol/play';
  import { isScreenKey } from '../dom/keys';
  import Page from '../components/Page.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';
  import MazeCard from './MazeCard.svelte';

  const DIFFICULTIES: Readonly<Record<string, Difficulty>> = { Easy: 'easy', Medium: 'medium', Hard: 'hard' };

  const mazes = $derived(catalog.mazes);
  const won = $derived(mazes.filter(({ record }) => record).length);
  let list: HTMLElement;
  let typed = $state('');
  let making = $state(false);

  // A map that was put in the player's folder a moment ago belongs on the list.
  void catalog.readMazes();

  async function makeMaze(difficulty: Difficulty): Promise<void> {
    if (making) return;
    making = true;
    await launcher.openRandomMaze(difficulty).finally(() => (making = false));
  }

  /** Digits move the focus to the maze of that number, and Enter then presses it. */
  function onkeydown(event: KeyboardEvent): void {
    if (!isScreenKey(event)) return;
    if (!/^\d$/.test(event.key)) {
      typed = '';
      return;
    }
    typed = [typed + event.key, event.key].find((number) => number[0] !== '0' && mazes[Number(number) - 1]) ?? '';
    list.querySelector<HTMLElement>(`[data-number="${typed}"]`)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<Page title="Choose a maze" onback={() => router.show('rescue')}>
  {#snippet corner()}<span class="tally">{won} of {mazes.length} won</span>{/snippet}
  <div class="sheet">
    <div class="lead">
      <p role="status">
        {#if making}
          Building a maze, and solving it to be sure…
        {:else if typed}
          Press <kbd>Enter</kbd> for maze {typed}.
        {:else}
          Click one, or type its number and press <kbd>Enter</kbd>.
        {/if}
      </p>
      <div class="random" role="group" aria-label="Random maze">
        <Dices /> Random maze
        {#each Object.entries(DIFFICULTIES) as [label, difficulty] (difficulty)}
          <button class="button small" onclick={() => makeMaze(difficulty)}>{label}</button>
        {/each}
      </div>
    </div>
    <ol bind:this={list} aria-label="Mazes">
      {#each mazes as maze, index (maze.key)}<li><MazeCard {maze} number={index + 1} /></li>{/each}
    </ol>
  </div>
</Page>

<style>
  .sheet {
    max-width: 82rem;
    margin-inline: auto;
  }

  .tally {
    font-size: min(0.95rem, 3.6vh);
    font-style: italic;
  }

  .lead,
  .random {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }

  .lead {
    margin-bottom: 0.8rem;
    font-size: 0.92rem;
  }

  p {
    color: var(--text-soft);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
    gap: 0.8rem;
  }
</style>
