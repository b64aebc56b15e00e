<script lang="ts">
  import { untrack } from 'svelte';
  import type { AnyEvent } from '../../src-main/engine/games';
  import type { MazeView, Square } from '../../src-main/engine/maze/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import Board from './Board.svelte';
  import { TurnAnimation } from './turnAnimation';
  import BlastZone from './BlastZone.svelte';
  import Effects from './Effects.svelte';
  import { contains, keyOf, translationOf } from './geometry';
  import DirectionPad from './DirectionPad.svelte';
  import Bomb from './pieces/Bomb.svelte';
  import SquareMarker from './SquareMarker.svelte';
  import Counters from './Counters.svelte';
  import PlayerSprite from './PlayerSprite.svelte';

  interface Props {
    view: MazeView;
    /** Those of the last reply. */
    events: readonly AnyEvent[];
    mark?: Mark;
    send(line: string): void;
  }

  const { view, events, mark, send }: Props = $props();

  let previous: MazeView | undefined;
  const shown = $derived(view);
  const animation = $derived.by(() => {
    const next = new TurnAnimation(
      previous,
      shown,
      untrack(() => events),
    );
    previous = shown;
    return next;
  });
  const moving = $derived(new Set(animation.slides.map(({ to }) => keyOf(to))));

  /** What the counts and the pads take from the board, in pixels at the usual text size. */
  const SIDE = { width: 230, height: 112 };
  let width = $state(0);
  let height = $state(0);
  /** They go wherever they leave the board larger. */
  const beside = $derived.by(() => {
    const tileIn = (across: number, down: number): number =>
      Math.min(across / view.terrain[0].length, down / view.terrain.length);
    return width > 3 * SIDE.width && tileIn(width - SIDE.width, height) > tileIn(width, height - SIDE.height);
  });

  function walkTo({ row, column }: Square, event: PointerEvent): void {
    if (event.button === 0) send(`go to ${row + 1} ${column + 1}`);
  }
</script>

<section class="maze" aria-label="Maze" bind:clientWidth={width} bind:clientHeight={height}>
  <div class={['layout', { beside }]}>
    <div class="board">
      <Board
        grid={view.terrain}
        focus={view.player}
        label={view.description}
        exitOpen={view.hostages === 0}
        {moving}
        press={walkTo}
      >
        {#snippet below(region)}
          <BlastZone danger={view.danger} {region} />
        {/snippet}
        {#snippet above(region)}
          {#each view.fuses.filter((fuse) => contains(region, fuse)) as fuse (keyOf(fuse))}
            <g style:transform={translationOf(fuse)}><Bomb fuse={fuse.steps} /></g>
          {/each}
          <PlayerSprite {view} {animation} />
          <Effects {animation} {region} />
          {#if mark?.kind === 'square'}<SquareMarker at={mark} />{/if}
        {/snippet}
      </Board>
    </div>
    <div class="side panel">
      <Counters {view} stacked={beside} />
      <DirectionPad armed={view.bombs > 0} {send} />
    </div>
  </div>
</section>

<style>
  .maze {
    width: 100%;
    height: 100%;
    min-height: 0;
    container: maze / size;
  }
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
  }
  .board {
    display: flow-root;
    padding: 3px;
  }
  .side {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 10px;
    padding: 6px 10px;
    font-size: min(1rem, 3.8cqw);
  }
  .beside {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  .beside .side {
    flex-direction: column;
    align-self: center;
    align-items: stretch;
    justify-content: center;
    gap: 1.6em;
    padding: 1.1em 0.8em;
    font-size: min(1rem, 4.2cqh);
  }
</style>
