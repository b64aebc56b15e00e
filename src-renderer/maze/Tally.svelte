<script lang="ts">
  import type { MazeView } from '../../src-main/engine/maze/view';
  import { TILE } from './geometry';
  import Bomb from './pieces/Bomb.svelte';
  import MazeTile from './MazeTile.svelte';

  /** With this few steps left, the count warns. */
  const FEW = 5;

  const { view }: { view: MazeView } = $props();
  const left = $derived(view.limit - view.steps);
  const short = $derived(!view.ending && view.steps > 0 && left <= FEW);
</script>

<dl class="maze-art">
  <div class={['steps', { short }]}>
    <dt>Steps</dt>
    <dd>
      <span><b>{view.steps}</b> of {view.limit}</span>
      {#if short}
        <small>only {left} left</small>
      {:else if view.par}
        <small>{view.par.shortest ? 'best possible' : 'par'} {view.par.steps}</small>
      {/if}
      <span class="candle" aria-hidden="true"><span style:width="{(100 * left) / view.limit}%"></span></span>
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
      <span class="pouch">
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
    --tile-size: 1.6em;
    display: flex;
    flex-flow: var(--tally-flow, row wrap);
    gap: 0.8em 1.3em;
    margin: 0;
    font-variant-numeric: tabular-nums lining-nums;
    line-height: 1.2;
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
    min-height: 1.8em;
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
    min-width: 7em;
  }
  .candle {
    position: absolute;
    inset: auto 0 -2px;
    height: 4px;
    border-radius: 2px;
    background: var(--edge);
  }
  .candle span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
  .short small {
    color: var(--danger);
    font-weight: 700;
  }
  .short .candle span {
    background: var(--danger);
  }
  .pouch {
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
</style>
