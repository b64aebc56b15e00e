<!-- @component One of the player's worlds, mazes or drafts, with what can be done to it. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    problem?: string;
    /** The last action concerned this one. */
    fresh?: boolean;
    picture: Snippet;
    children: Snippet;
  }

  const { title, note, problem, fresh = false, picture, children }: Props = $props();
</script>

<li
  class={{ fresh }}
  aria-label={title}
  {@attach (element) => void (fresh && element.scrollIntoView({ block: 'nearest' }))}
>
  <div class="picture">
    {#if problem}<TriangleAlert />{:else}{@render picture()}{/if}
  </div>
  <div class="words">
    <h3>{title}</h3>
    <p class={problem ? 'problem' : 'note'}>{problem ?? note}</p>
    <div class="actions">{@render children()}</div>
  </div>
</li>

<style>
  li {
    display: flex;
    gap: min(0.8rem, 1.6vw);
    margin-bottom: 0.5rem;
    padding: 0.55rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
    scroll-margin: 4rem;
  }

  .fresh {
    border-color: var(--good);
    outline: 1px solid var(--good);
  }

  .picture {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: min(7.5rem, 8.4vw);
    height: 5.4rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--page-shade);
    color: var(--danger);
    font-size: 1.6rem;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.15rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: 1.05rem;
  }

  .note {
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.85rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: auto;
    padding-top: 0.2rem;
  }

  .actions > :global(.button) {
    padding-inline: 0.6em;
  }
</style>
