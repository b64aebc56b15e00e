<!-- @component One game on the title screen. A click anywhere on it starts or continues. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Snippet } from 'svelte';
  import AfterPaint from '../components/AfterPaint.svelte';
  import EndingsFound from './EndingsFound.svelte';

  interface Props {
    number: number;
    title: string;
    blurb: string;
    /** How far the player has got. */
    note?: string;
    /** The titles of those that the player has reached, and how many there are in all. */
    endings?: { found: readonly string[]; total: number };
    problem?: string;
    onplay: () => void;
    /** Given when there is a game under way to set aside. */
    onrestart?: () => void;
    children: Snippet;
  }

  const { number, title, blurb, note, endings, problem, onplay, onrestart, children }: Props = $props();
  const id = $props.id();
</script>

<li>
  <div class="cover"><AfterPaint><div class="art">{@render children()}</div></AfterPaint></div>
  {#if number < 10}<span class="badge" aria-hidden="true">{number}</span>{/if}
  <div class="words">
    <h2><button class="play" aria-describedby={id} onclick={onplay}>{title}</button></h2>
    <p {id} class={problem ? 'problem' : 'blurb'}>{problem ?? blurb}</p>
    <div class="progress">
      {#if note}<p class="note">{note}</p>{/if}
      {#if endings && endings.found.length > 0 && endings.total > 1}<EndingsFound {...endings} />{/if}
    </div>
  </div>
  {#if onrestart}
    <button class="button small restart" aria-label="New game of {title}" onclick={onrestart}>
      <RotateCcw /> New game
    </button>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: 0 0.3rem 1rem #0008;
  }

  li:hover {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }

  li:has(.play:focus-visible) {
    outline: 3px solid var(--art-glow);
    outline-offset: 3px;
  }

  .cover {
    height: min(10rem, 20vh);
    content-visibility: auto;
    overflow: hidden;
    border-bottom: 1px solid var(--edge-strong);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--art-night);
  }

  .art {
    height: 100%;
    animation: appear var(--quick);
  }

  .badge {
    position: absolute;
    top: 0.45rem;
    left: 0.45rem;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    padding: 0.6rem 0.85rem 0.7rem;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--accent);
    font-size: 1.15rem;
  }

  .play {
    outline: none;
    text-align: start;
  }

  .play::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .blurb {
    font-size: 0.85rem;
    line-height: 1.35;
  }

  .problem {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .progress {
    margin-top: auto;
  }

  .note {
    color: var(--text-soft);
    font-size: 0.8rem;
    font-style: italic;
  }

  .restart {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
    padding-inline: 0.6em;
    font-size: min(0.78rem, 3vh);
  }
</style>
