<!-- @component Every maze, by chapter, to be chosen by click, by arrows or by number. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Globe from '@lucide/svelte/icons/globe';
  import { tick } from 'svelte';
  import type { MazeEntry } from '../../src-main/app/catalog/menuEntries';
  import type { Difficulty } from '../../src-main/app/protocol/play';
  import Page from '../components/Page.svelte';
  import { isTouchScreen } from '../dom/device';
  import { isScreenKey } from '../dom/keys';
  import { firstUnsolved } from '../rescue/nextMaze';
  import { bridge } from '../state/bridge';
  import { catalog } from '../state/catalog.svelte';
  import { exportPage } from '../state/commands';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';
  import MazeCard from './MazeCard.svelte';

  const DIFFICULTIES: Readonly<Record<string, Difficulty>> = { Easy: 'easy', Medium: 'medium', Hard: 'hard' };

  const { standalone } = connection;
  const random = $derived(catalog.mazes.filter((maze) => maze.random));
  const numbered = $derived(catalog.mazes.filter((maze) => !maze.random));
  const ours = $derived(numbered.filter(({ own, deleted }) => standalone || (!own && !deleted)));
  const chapterOf = (maze: MazeEntry): string => maze.chapter ?? 'More mazes';
  const chapters = $derived([...new Set(ours.map(chapterOf))]);
  const next = $derived(firstUnsolved(numbered));
  let list: HTMLElement | undefined = $state();
  let typed = $state('');
  let isGenerating = $state(false);

  const tally = (mazes: readonly MazeEntry[]): string =>
    `${mazes.filter(({ record }) => record).length} of ${mazes.length} won`;
  const focusOn = (number: number | string): void =>
    list?.querySelector<HTMLElement>(`[data-number="${number}"]`)?.focus();

  // A map that was put in the player's folder a moment ago belongs on the list.
  void catalog.readMazes().then(async () => {
    await tick();
    if (next && !document.activeElement?.matches('button')) focusOn(numbered.indexOf(next) + 1);
  });

  async function generate(difficulty: Difficulty): Promise<void> {
    if (isGenerating) return;
    isGenerating = true;
    await launcher.openRandomMaze(difficulty).finally(() => (isGenerating = false));
  }

  /** Digits move the focus to the maze of that number, and Enter then presses it. */
  function onkeydown(event: KeyboardEvent): void {
    // An Enter held since the menu before must not open a maze.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!isScreenKey(event)) return;
    const numbers = /^\d$/.test(event.key) ? [typed + event.key, event.key] : [];
    typed = numbers.find((number) => number[0] !== '0' && numbered[Number(number) - 1]) ?? '';
    focusOn(typed);
  }
</script>

<svelte:window {onkeydown} onfocus={() => catalog.readMazes()} />

{#snippet cards(mazes: readonly MazeEntry[])}
  <ul>
    {#each mazes as maze (maze.key)}
      <li><MazeCard {maze} number={numbered.indexOf(maze) + 1 || undefined} isNext={maze === next} /></li>
    {/each}
  </ul>
{/snippet}

<Page title="Choose a maze" onback={standalone ? undefined : () => router.show('rescue')}>
  {#snippet corner()}<span class="tally">{tally(numbered)}</span>{/snippet}
  <div class="sheet" bind:this={list}>
    <p class="help" role="status">
      {#if typed}
        Press <kbd>Enter</kbd> for maze {typed}.
      {:else if !isTouchScreen()}
        Click one, or choose with the arrows or by number and press <kbd>Enter</kbd>.
      {/if}
    </p>
    {#each chapters as chapter (chapter)}
      <section aria-label={chapter}>
        <h2>{chapter}</h2>
        {@render cards(ours.filter((maze) => chapterOf(maze) === chapter))}
      </section>
    {/each}
    <section aria-label="Random mazes">
      <h2>Random mazes</h2>
      <div class="actions">
        {#each Object.entries(DIFFICULTIES) as [label, difficulty] (difficulty)}
          <button class="button" onclick={() => generate(difficulty)}><Dices />{label}</button>
        {/each}
        <p role="status">{isGenerating ? 'Building a maze, and solving it to be sure…' : ''}</p>
      </div>
      {@render cards(random)}
    </section>
    {#if standalone}
      <nav class="actions more" aria-label="More">
        <button class="button" onclick={() => (router.dialog = 'instructions')}>Instructions</button>
        <button class="button" onclick={() => (router.dialog = 'settings')}>Settings</button>
        <button class="button" onclick={() => (router.dialog = 'credits')}>Credits</button>
      </nav>
    {:else}
      <section aria-label="Your own mazes">
        <h2>Your own mazes</h2>
        <div class="actions">
          <button class="button" onclick={() => router.show('workshop')}>Draw one</button>
          <button class="button" onclick={() => bridge.call('showMapsFolder')}>Open the folder</button>
          <p>Drop a map file on this window, or put it in <code>{catalog.mainMenu?.mazes.folder}</code></p>
        </div>
        {@render cards(numbered.filter((maze) => !ours.includes(maze)))}
      </section>
      <div class="actions more">
        <button class="button quiet" onclick={() => exportPage('rescue')}>
          <Globe />Export these mazes as a web page
        </button>
      </div>
    {/if}
  </div>
</Page>

<style>
  .sheet {
    max-width: 92rem;
    margin-inline: auto;
  }

  .tally {
    font-size: min(0.95rem, 3.6vh);
    font-style: italic;
  }

  p {
    color: var(--text-soft);
    font-size: 0.92rem;
  }

  .help {
    text-align: center;
  }

  h2 {
    margin-block: 1rem 0.6rem;
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--edge);
    color: var(--accent);
    font-size: 1.25rem;
    font-style: italic;
  }

  .help + section h2 {
    margin-top: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.5rem;
    align-items: center;
    margin-bottom: 0.7rem;
  }

  .more {
    justify-content: center;
    margin-top: 1.4rem;
  }

  code {
    color: var(--text);
    overflow-wrap: anywhere;
    user-select: text;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.7rem, 100%), 1fr));
    gap: 0.7rem;
  }
</style>
