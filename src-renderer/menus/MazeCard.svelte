<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Crown from '@lucide/svelte/icons/crown';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { MazeEntry } from '../../src-main/app/catalog/menuEntries';
  import AfterPaint from '../components/AfterPaint.svelte';
  import MazeThumbnail from '../maze/MazeThumbnail.svelte';
  import { launcher } from '../state/launcher.svelte';

  const { maze, number, isNext }: { maze: MazeEntry; number?: number; isNext: boolean } = $props();
  const { title, blurb, problem, grid, limit, par, record, progress, random, deleted } = $derived(maze);
  const atPar = $derived(record && par && record.steps <= par.steps);
</script>

<button
  class={{ problem, next: isNext }}
  title={blurb}
  data-number={number}
  aria-disabled={problem !== undefined}
  onclick={() => problem || launcher.resume(maze)}
>
  <span class="thumbnail">
    {#if problem}<TriangleAlert />{:else}<AfterPaint><MazeThumbnail {grid} /></AfterPaint>{/if}
  </span>
  <span class="name">
    {#if random}<span class="difficulty">{random.difficulty} maze</span>{:else}<span class="badge">{number}</span>
      {title}{/if}
  </span>
  {#if isNext}<span class="ribbon">Next</span>{/if}
  {#if problem}
    <span class="reason">{problem}</span>
  {:else}
    {#if random}<span class="facts">{grid.length} × {grid[0]?.length} · seed {random.seed}</span>{/if}
    <span class="facts">
      Limit {limit}{#if par && record?.steps !== par.steps}&nbsp;· {par.shortest ? 'perfect' : 'par'} {par.steps}{/if}
    </span>
    {#if record}
      <span class="facts record">
        {#if atPar}<Crown />{:else}<Check />{/if}
        {atPar && par?.shortest ? 'Perfect' : 'Won'} in {record.steps}{record.guided ? ', with the guide' : ''}
      </span>
    {/if}
    {#if progress}<span class="facts under-way">Under way: {progress.score}</span>{/if}
    {#if deleted}<span class="facts">Its file is gone, but your save holds the map.</span>{/if}
  {/if}
</button>

<style>
  button {
    position: relative;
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
    scroll-margin: 3.5rem 1rem;
  }

  button:hover {
    border-color: var(--accent);
  }

  .next {
    border: 2px solid var(--accent);
  }

  .ribbon {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.05rem 0.7rem 0.1rem 0.6rem;
    border-bottom-right-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.85rem;
    font-weight: 700;
  }

  .difficulty::first-letter {
    text-transform: uppercase;
  }

  .thumbnail {
    content-visibility: auto;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: min(8rem, 28vh);
    padding: 0.35rem;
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
