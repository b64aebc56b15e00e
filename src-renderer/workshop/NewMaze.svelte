<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import MazeThumbnail from '../maze/MazeThumbnail.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { workshop } from './workshop.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const ours = $derived(
    catalog.mazes.filter(({ own, problem, random, deleted }) => !own && !problem && !random && !deleted),
  );

  function begin(key?: string): void {
    onclose();
    void workshop.openEditor(key);
  }
</script>

<Dialog title="New maze" wide {onclose}>
  <p>
    <button class="button primary" onclick={() => begin()} {@attach (button) => void setTimeout(() => button.focus())}>
      <Plus /> Start with an empty room
    </button>
  </p>
  <h3 class="caption">Or change a copy of one of ours</h3>
  <ul>
    {#each ours as { key, title, grid } (key)}
      <li>
        <button class="button" onclick={() => begin(key)}><span><MazeThumbnail {grid} /></span>{title}</button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  p,
  h3 {
    margin-bottom: 0.8rem;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.5rem;
  }

  li button {
    flex-direction: column;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 0.45rem;
    font-size: 0.82rem;
  }

  span {
    width: 100%;
    height: 4rem;
  }
</style>
