<!-- @component "Make your own": the player's worlds, mazes and drafts, and the ways to start more. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import LastGameScore from '../menus/LastGameScore.svelte';
  import Page from '../components/Page.svelte';
  import { router } from '../state/router.svelte';
  import MazeEditor from './MazeEditor.svelte';
  import NewMaze from './NewMaze.svelte';
  import NewWorld from './NewWorld.svelte';
  import UserMazes from './UserMazes.svelte';
  import UserWorlds from './UserWorlds.svelte';
  import { workshop } from './workshop.svelte';

  let starting: 'world' | 'maze' | undefined = $state();

  $effect(() => {
    if (!workshop.editor && !workshop.worldEditor) void workshop.refresh();
  });

  function closeEditor(): void {
    workshop.editor = undefined;
    router.show('workshop');
  }

  function leave(): void {
    workshop.lastResult = undefined;
    router.show('title');
  }
</script>

<!-- Files are edited in other programs, so coming back to the window is the time to look again. -->
<svelte:window onfocus={() => workshop.editor || workshop.worldEditor || workshop.refresh()} />

{#if workshop.worldEditor}
  {#await import('../editor/WorldEditor.svelte') then { default: WorldEditor }}
    {#key workshop.worldEditor}
      <WorldEditor editor={workshop.worldEditor} onback={() => workshop.closeWorldEditor()} />
    {/key}
  {/await}
{:else if workshop.editor}
  {#key workshop.editor}<MazeEditor editor={workshop.editor} onback={closeEditor} />{/key}
{:else}
  <Page title="Make your own" onback={leave}>
    <div class="sheet">
      <div class="last-game"><LastGameScore /></div>
      <div class="news" role="status">
        {#if workshop.lastResult}
          <p>{workshop.lastResult.text}</p>
          {#if workshop.lastResult.undo}<button class="button small" onclick={workshop.lastResult.undo}>
              Bring it back
            </button>{/if}
        {/if}
      </div>
      <section class="panel" aria-label="Your worlds">
        <div class="head">
          <h2>Your worlds</h2>
          <button class="button primary" onclick={() => (starting = 'world')}><Plus /> New world</button>
        </div>
        <UserWorlds />
      </section>
      <section class="panel" aria-label="Your mazes">
        <div class="head">
          <h2>Your mazes</h2>
          <button class="button primary" onclick={() => (starting = 'maze')}><Plus /> New maze</button>
        </div>
        <UserMazes />
      </section>
      <section class="friend" aria-label="From a friend">
        <p>Has a friend sent you a game? Drop it on this window, or</p>
        <button class="button" onclick={() => workshop.import('file')}><FileDown /> Open a zip or a map</button>
        <button class="button" onclick={() => workshop.import('folder')}><FolderOpen /> Open a folder</button>
      </section>
    </div>
  </Page>
  {#if starting === 'world'}<NewWorld onclose={() => (starting = undefined)} />{/if}
  {#if starting === 'maze'}<NewMaze onclose={() => (starting = undefined)} />{/if}
{/if}

<style>
  .sheet {
    display: grid;
    grid-template: auto auto 1fr auto / repeat(2, minmax(0, 1fr));
    column-gap: 1rem;
    max-width: 72rem;
    min-height: 100%;
    margin-inline: auto;
  }

  .last-game,
  .news,
  .friend {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.4rem 0.7rem;
    align-items: center;
    justify-content: center;
    border-radius: var(--radius);
    text-align: center;
  }

  .last-game:has(> :global(*)) {
    margin-bottom: 0.8rem;
  }

  .news:has(p) {
    position: sticky;
    z-index: 1;
    top: 0;
    margin-bottom: 0.8rem;
    padding: 0.45rem 1rem;
    border: 1px solid var(--good);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    margin-bottom: 1rem;
    padding: min(0.9rem, 2vw);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    color: var(--accent);
    font-size: 1.3rem;
  }

  .friend {
    padding: 0.6rem;
    border: 1px dashed var(--edge-strong);
    font-size: 0.92rem;
  }

  .friend p {
    color: var(--text-soft);
    font-style: italic;
  }

  @container window (width < 54rem) {
    .sheet {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
