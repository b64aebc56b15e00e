<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Crown from '@lucide/svelte/icons/crown';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { MazeEntry } from '../../src-main/app/catalog/menuEntries';
  import MazeThumbnail from '../maze/MazeThumbnail.svelte';
  import { launcher } from '../state/launcher.svelte';

  const { maze, number }: { maze: MazeEntry; number: number } = $props();
  const { title, blurb, problem, grid, limit, par, record, progress } = $derived(maze);
  const atPar = $derived(record && par && record.steps <= par.steps);
</script>

<button class={{ problem }} title={blurb} data-number={number} onclick={() => launcher.resume(maze)}>
  <span class="thumbnail">
    {#if problem}<TriangleAlert />{:else}<MazeThumbnail {grid} />{/if}
  </span>
  <span class="name"><span class="badge">{number}</span> {title}</span>
  {#if problem}
    <span class="reason">{problem}</span>
  {:else}
    <span class="facts">
      Limit {limit}{#if par}&nbsp;· {par.shortest ? 'best possible' : 'par'} {par.steps}{/if}
    </span>
    {#if record}
      <span class="facts record">
        {#if atPar}<Crown />{:else}<Check />{/if}
        Won in {record.steps}{record.guided ? ', with the guide' : ''}
      </span>
    {/if}
    {#if progress}<span class="facts under-way">Under way: {progress.score}</span>{/if}
  {/if}
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding-bottom: 0.55rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
    font-size: 1rem;
    text-align: start;
    scroll-margin: 1rem;
  }

  button:hover {
    border-color: var(--accent);
  }

  .thumbnail {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: min(7.5rem, 24vh);
    padding: 0.5rem;
    background: var(--page-shade);
  }

  .problem .thumbnail {
    height: 3.5rem;
    font-size: 1.6rem;
  }

  .name {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.45rem 0.6rem 0.2rem;
    color: var(--text);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .facts,
  .reason {
    padding-inline: 0.7rem;
    font-size: 0.8rem;
    line-height: 1.4;
  }

  .facts {
    color: var(--text-soft);
  }

  .record {
    display: flex;
    gap: 0.3em;
    align-items: center;
    color: var(--good);
    font-weight: 600;
  }

  .under-way {
    color: var(--accent);
    font-style: italic;
  }
</style>
