<!-- @component A whole screen outside play, with a heading and a way back that Escape also takes. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { onMount, type Snippet } from 'svelte';
  import Ornament from './Ornament.svelte';
  import { isScreenKey } from '../dom/keys';

  interface Props {
    title: string;
    /** Missing on a page that is the first. */
    onback?: () => void;
    /** Shown opposite the way back. */
    corner?: Snippet;
    children: Snippet;
  }

  const { title, onback, corner, children }: Props = $props();
  let heading: HTMLElement;

  onMount(() => {
    if (document.activeElement === document.body) heading.focus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isScreenKey(event)) onback?.();
  }
</script>

<svelte:window {onkeydown} />

<main>
  <div class="head" data-heading>
    <div>
      {#if onback}<button class="button quiet" onclick={onback}><ChevronLeft /> Back</button>{/if}
    </div>
    <div>
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
      <Ornament />
    </div>
    <div class="corner">{@render corner?.()}</div>
  </div>
  <div class="body">{@render children()}</div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: radial-gradient(ellipse at 50% 0, var(--ground-glow), var(--ground) 75%);
  }

  .head {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5rem;
    align-items: center;
    justify-items: start;
    padding: min(1.1rem, 2vh) min(1.5rem, 2vw) 0.4rem;
    text-align: center;
  }

  h1 {
    margin-bottom: 0.2rem;
    color: var(--accent);
    font-size: min(2rem, 6.5vh);
  }

  :global([data-phone='upright']) .head {
    grid-template-columns: auto 1fr auto;
    justify-items: center;
  }

  :global([data-phone]) h1 {
    font-size: 1.3rem;
  }

  :global([data-phone]) h1 + :global(svg) {
    display: none;
  }

  .corner {
    justify-self: end;
    color: var(--text-soft);
    text-align: end;
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.7rem min(2rem, 2.5vw) 1.5rem;
    overflow: auto;
  }
</style>
