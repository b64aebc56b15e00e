<script lang="ts">
  import type { MazeView } from '../../src-main/engine/maze/view';
  import { TILE } from '../maze/geometry';
  import Bomb from '../maze/pieces/Bomb.svelte';
  import MazeTile from '../maze/MazeTile.svelte';

  const { view }: { view: MazeView } = $props();
  const left = $derived(view.limit - view.steps);
  const short = $derived(view.hasFewStepsLeft);
</script>

<dl class="maze-art">
  <div class={['steps', { short }]}>
    <dt>Steps</dt>
    <dd>
      <span><b>{view.steps}</b> of {view.limit}</span>
      {#if short}
        <small>only {left} left</small>
      {:else if view.par}
        <small>{view.par.shortest ? 'perfect' : 'par'} {view.par.steps}</small>
      {/if}
      <span class="meter" aria-hidden="true"><span style:width="{(100 * left) / view.limit}%"></span></span>
    </dd>
  </div>
  <div>
    <dt>Hostages</dt>
    <dd>
      <MazeTile symbol={view.hostages > 0 ? 'H' : 'E'} exitOpen />
      <span><b>{view.freed}</b> freed, <b>{view.hostages}</b> left</span>
    </dd>
  </div>
  <div>
    <dt>Bombs</dt>
    <dd>
      <span class="slots">
        {#each { length: view.bombLimit }, index (index)}
          <svg viewBox="0 0 {TILE} {TILE}" class={{ held: index < view.bombs }} aria-hidden="true">
            {#if index < view.bombs}<Bomb />{:else}<circle cx="20" cy="20" r="10" />{/if}
          </svg>
        {/each}
      </span>
      <span><b>{view.bombs}</b> of {view.bombLimit}</span>
    </dd>
  </div>
</dl>

<style>
  dl {
    --tile-size: 1.5em;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35em 0.7em;
    align-items: center;
    font-variant-numeric: tabular-nums lining-nums;
    line-height: 1.2;
  }
  dl > div {
    display: contents;
  }
  dt {
    color: var(--text-soft);
    font-size: 0.7em;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  dd {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-height: 1.6em;
    margin: 0;
    white-space: nowrap;
  }
  b {
    font-size: 1.2em;
  }
  small {
    color: var(--text-soft);
    font-size: 0.8em;
  }
  .steps dd {
    justify-content: space-between;
  }
  .meter {
    position: absolute;
    inset: auto 0 -1px;
    height: 3px;
    border-radius: 2px;
    background: var(--edge);
  }
  .meter span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
  .short small {
    color: var(--danger);
    font-weight: 700;
  }
  .short .meter span {
    background: var(--danger);
  }
  .slots {
    display: flex;
    gap: 2px;
  }
  svg {
    width: var(--tile-size);
    height: var(--tile-size);
    border-radius: 14%;
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  .held {
    background: var(--maze-floor-pale);
    box-shadow: none;
  }
  circle {
    fill: none;
    stroke: var(--text-soft);
    stroke-width: 1.5;
    stroke-dasharray: 3 4;
  }

  /* One row, without the pictures. */
  :global([data-phone]) dl {
    display: flex;
    justify-content: space-between;
    font-size: 0.85em;
  }
  :global([data-phone]) dl > div {
    display: grid;
  }
  :global([data-phone]) dt {
    font-size: 0.75em;
  }
  :global([data-phone]) .slots,
  :global([data-phone]) dd > :global(svg),
  :global([data-phone='sideways']) :not(.short) > dd small {
    display: none;
  }
</style>
