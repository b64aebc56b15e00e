<!-- @component The menu of Hostage Rescue, with the original's four entries under the original's numbers. -->
<script lang="ts">
  import { isScreenKey } from '../dom/keys';
  import Page from '../components/Page.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { quit } from '../state/commands';
  import { router } from '../state/router.svelte';
  import LastGameScore from './LastGameScore.svelte';
  import RescueCover from './RescueCover.svelte';

  const ENTRIES = [
    { label: 'Play Game', choose: () => router.show('mazes') },
    { label: 'Instructions', choose: () => (router.dialog = 'instructions') },
    { label: 'Credits', choose: () => (router.dialog = 'credits') },
    { label: 'Exit', choose: () => quit() },
  ];

  // So that the list is ready by the time it is asked for.
  void catalog.readMazes();

  function onkeydown(event: KeyboardEvent): void {
    if (isScreenKey(event)) ENTRIES[Number(event.key) - 1]?.choose();
  }
</script>

<svelte:window {onkeydown} />

<Page title="Hostage Rescue" onback={() => router.show('title')}>
  <div class="menu">
    <div class="cover"><RescueCover /></div>
    {#if router.lastGame}
      <LastGameScore />
    {:else}
      <p>Free every hostage and reach the exit before your steps run out.</p>
    {/if}
    <ol>
      {#each ENTRIES as { label, choose }, index (label)}
        <li><button onclick={choose}><span class="badge">{index + 1}</span> {label}</button></li>
      {/each}
    </ol>
  </div>
</Page>

<style>
  .menu {
    display: flex;
    flex-direction: column;
    gap: 2.4vh;
    align-items: center;
    justify-content: center;
    min-height: 100%;
    text-align: center;
  }

  .cover {
    width: min(100%, 117vh);
    aspect-ratio: 13 / 3;
    overflow: hidden;
    border: 4px double var(--edge-strong);
    border-radius: var(--radius);
  }

  p {
    color: var(--text-soft);
    font-size: 1.05rem;
    font-style: italic;
  }

  ol {
    display: grid;
    gap: 0.6vh;
  }

  button {
    display: flex;
    gap: 0.8em;
    align-items: center;
    width: 100%;
    padding: 0.25em 2em 0.25em 1.2em;
    border: 1px solid transparent;
    border-radius: 2em;
    font-size: 1.4rem;
    font-weight: 550;
  }

  button:hover {
    border-color: var(--edge-strong);
    background: var(--raised);
    color: var(--accent);
  }

  @container window (height < 31rem) {
    .cover {
      display: none;
    }

    ol {
      grid-template-columns: auto auto;
    }

    button {
      padding-inline: 0.7em;
      font-size: 1.15rem;
    }
  }
</style>
