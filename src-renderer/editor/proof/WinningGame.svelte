<!-- @component The commands of a win, room by room. The game can be taken up before any of them. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { moveFocusByArrow } from '../../dom/arrowNavigation';
  import { useEditor } from '../editorState.svelte';

  const { plan, rooms }: { plan: readonly string[]; rooms: readonly string[] } = $props();
  const editor = useEditor();
  /** The only step that Tab stops at, because there may be hundreds. The arrows reach the rest. */
  let current = $state(0);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<ol aria-label="A winning game" onkeydown={(event) => moveFocusByArrow(event, event.currentTarget)}>
  {#each plan as command, step (step)}
    {const isArrival = $derived(rooms[step] !== rooms[step - 1])}
    <li class={{ arrival: isArrival }}>
      <button
        tabindex={step === Math.min(current, plan.length - 1) ? 0 : -1}
        onfocus={() => (current = step)}
        onclick={() => editor.play(undefined, plan.slice(0, step))}
      >
        <span class="number">{step + 1}</span>
        <code>{command}</code>
        {#if isArrival}<small>{rooms[step]}</small>{/if}
        <Play />
      </button>
    </li>
  {/each}
</ol>

<style>
  .arrival {
    border-top: 1px solid var(--edge);
  }

  button {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    padding: 0.15rem 0.3rem;
    outline-offset: -2px;
    font-size: 0.9rem;
    text-align: left;
  }

  button:is(:hover, :focus-visible) {
    background: var(--raised);
    color: var(--accent);
  }

  button:not(:hover, :focus-visible) > :global(svg) {
    visibility: hidden;
  }

  code {
    flex: 1;
  }

  .number {
    min-width: 1.3em;
    text-align: right;
  }

  .number,
  small {
    color: var(--text-soft);
    font-size: 0.78rem;
  }

  small {
    max-width: 45%;
    font-style: italic;
    text-align: right;
  }
</style>
