<!-- @component The score once more, for two seconds or until a key or click, before the window closes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameSnapshot } from '../../src-main/app/protocol/play';
  import TitleArt from '../art/TitleArt.svelte';
  import Ornament from '../components/Ornament.svelte';
  import { quit } from '../state/commands';

  const LINGER_MS = 2000;

  const { snapshot }: { snapshot: GameSnapshot } = $props();

  onMount(() => {
    const timer = setTimeout(() => quit(), LINGER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={(event) => event.repeat || quit()} onmousedown={() => quit()} />

<main>
  <div class="backdrop"><TitleArt /></div>
  <div class="card" role="alert">
    <h1>Farewell</h1>
    <Ornament />
    <p>{snapshot.standing.scoreSentence}</p>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100%;
  }

  .backdrop {
    position: fixed;
    inset: 0;
  }

  .card {
    position: relative;
    max-width: min(34rem, 90vw);
    padding: 1.6rem 2.6rem;
    border: 4px double var(--edge-strong);
    border-radius: var(--radius);
    background: var(--page);
    text-align: center;
  }

  h1 {
    margin-bottom: 0.4rem;
    color: var(--accent);
    font-size: 2.4rem;
  }

  p {
    margin-top: 0.8rem;
    font-size: 1.15rem;
  }
</style>
