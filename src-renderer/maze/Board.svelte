<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Square } from '../../src-main/engine/maze/view';
  import { Camera } from './camera';
  import { clamp, keyOf, translationOf, hashOfSquare, squaresOf, TILE, wholeOf, type Region } from './geometry';
  import Ground from './Ground.svelte';
  import Minimap from './Minimap.svelte';
  import Piece from './Piece.svelte';
  import Rulers from './Rulers.svelte';
  import Torches from './Torches.svelte';

  interface Props {
    grid: readonly string[];
    /** The square that stays in sight when the maze is too large for the box. */
    focus: Square;
    label: string;
    exitOpen?: boolean;
    /** Squares whose pieces `above` draws instead, because they are moving or changed. */
    drawnApart?: ReadonlySet<string>;
    /** Drawn on the ground, under the pieces. Both snippets are told which squares are worth drawing. */
    below?: Snippet<[Region]>;
    above?: Snippet<[Region]>;
    /** HTML laid over the board. It is told the size of a square in pixels, too. */
    overlay?: Snippet<[Region, number]>;
    /** Without it, the board is only to be looked at. */
    press?(square: Square, event: MouseEvent): void;
    /** The pointer has moved over a square, or has left the board. */
    point?(square: Square | undefined): void;
    /** The pointer has moved to another square with a button held. */
    drag?(square: Square, event: PointerEvent): void;
  }

  const GAP = 12;

  const {
    grid,
    focus,
    label,
    exitOpen = false,
    drawnApart,
    below,
    above,
    overlay,
    press,
    point,
    drag,
  }: Props = $props();
  const id = $props.id();

  let width = $state(0);
  let height = $state(0);
  let zoom = $state(0);
  let hovered = $state.raw<Square>();

  // Primitives, so that a turn which changes none of them recomputes nothing that follows from them.
  const rows = $derived(grid.length);
  const columns = $derived(wholeOf(grid).columns);
  const layout = $derived(grid.join('\n'));
  const lines = $derived(layout.split('\n'));
  const focusKey = $derived(keyOf(focus));

  const minimapSide = $derived(Math.min(150, Math.round(width / 6), height));
  const camera = $derived.by(() => {
    const maze = { row: 0, column: 0, rows, columns };
    const whole = new Camera(maze, width, height, zoom);
    return whole.scrolls ? whole.narrowedBy(minimapSide + GAP) : whole;
  });
  let last: Region | undefined;
  let view = $derived.by(() => {
    const [row, column] = focusKey.split(',').map(Number);
    const before = last?.rows === camera.rows && last.columns === camera.columns ? last : undefined;
    const next = camera.following({ row, column }, before);
    return before && keyOf(before) === keyOf(next) ? before : next;
  });
  $effect(() => {
    last = view;
  });

  const pieces = $derived(
    [...squaresOf(view)]
      .map((square) => ({ square, key: keyOf(square), symbol: lines[square.row][square.column] }))
      .filter(({ symbol }) => symbol !== '.' && symbol !== 'X'),
  );

  export function canZoom(by: 1 | -1): boolean {
    return by > 0 ? camera.canZoomIn : camera.canZoomOut;
  }

  export function zoomBy(by: 1 | -1): void {
    if (canZoom(by)) zoom += by;
  }

  function squareAt(event: MouseEvent & { currentTarget: Element }): Square {
    const box = event.currentTarget.getBoundingClientRect();
    return {
      row: view.row + clamp(Math.floor((event.clientY - box.top) / camera.tile), 0, view.rows - 1),
      column: view.column + clamp(Math.floor((event.clientX - box.left) / camera.tile), 0, view.columns - 1),
    };
  }

  function hover(event: PointerEvent & { currentTarget: Element }): void {
    const square = squareAt(event);
    // A finger does not hover: it leaves the board as soon as it has tapped.
    if (event.pointerType !== 'touch') point?.(square);
    if (hovered && keyOf(hovered) === keyOf(square)) return;
    hovered = square;
    if (event.buttons) drag?.(square, event);
  }

  function leave(): void {
    hovered = undefined;
    point?.(undefined);
  }

  /** A wheel's notch is 100 or so, and a touchpad sends many small amounts. */
  let wheeled = 0;
  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    leave();
    if (!event.ctrlKey && !event.metaKey) return pan(event);
    wheeled += event.deltaY;
    if (Math.abs(wheeled) < 40) return;
    zoomBy(wheeled < 0 ? 1 : -1);
    wheeled = 0;
  }

  function pan({ deltaX, deltaY, shiftKey }: WheelEvent): void {
    const [down, right] = shiftKey ? [0, deltaX || deltaY] : [deltaY, deltaX];
    if (camera.scrolls) view = camera.from({ row: view.row + Math.sign(down), column: view.column + Math.sign(right) });
  }
</script>

<div class="box maze-art" style:gap="{GAP}px" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0 && height > 0}
    <div class="frame" style:width="{view.columns * camera.tile}px" style:height="{view.rows * camera.tile}px">
      <Rulers {view} tile={camera.tile} />
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions (whoever shows the board gives it keys) -->
      <div
        class={['squares', { pressable: press }]}
        role="img"
        aria-label={label}
        data-tile={camera.tile}
        data-corner={keyOf(view)}
        onmousedown={(event) => press?.(squareAt(event), event)}
        onpointermove={hover}
        onpointerleave={({ pointerType }) => (pointerType === 'touch' ? (hovered = undefined) : leave())}
        {onwheel}
      >
        <!-- The ground is a layer of its own, so that a step repaints only the pieces. -->
        <svg class="ground" viewBox="0 0 {view.columns * TILE} {view.rows * TILE}">
          <radialGradient id="{id}-dusk" r="0.75">
            <stop offset="0.4" stop-color="var(--art-ink)" stop-opacity="0" />
            <stop offset="1" stop-color="var(--art-ink)" stop-opacity="var(--maze-dusk)" />
          </radialGradient>
          <g style:transform={translationOf({ row: -view.row, column: -view.column })}>
            <Ground grid={lines} region={view} />
            <Torches grid={lines} region={view} />
          </g>
          <rect width="100%" height="100%" fill="url(#{id}-dusk)" />
        </svg>
        <svg class="pieces" viewBox="0 0 {view.columns * TILE} {view.rows * TILE}">
          <g style:transform={translationOf({ row: -view.row, column: -view.column })}>
            {@render below?.(view)}
            {#each pieces as { square, key, symbol } (key)}
              {#if !drawnApart?.has(key)}
                <g style:transform={translationOf(square)}>
                  <Piece {symbol} look={hashOfSquare(square, 3)} {exitOpen} />
                </g>
              {/if}
            {/each}
            {@render above?.(view)}
            {#if hovered && press}
              <rect
                class="hovered"
                style:transform={translationOf(hovered)}
                x="1"
                y="1"
                width={TILE - 2}
                height={TILE - 2}
                rx="4"
              />
            {/if}
          </g>
        </svg>
      </div>
      {@render overlay?.(view, camera.tile)}
    </div>
    {#if camera.scrolls}
      <Minimap grid={lines} side={minimapSide} {view} {focus} look={(at) => (view = camera.centredOn(at))} />
    {/if}
  {/if}
</div>

<style>
  .box {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    /* The margin is for the rulers. */
    width: calc(100% - 19px);
    height: calc(100% - 12px);
    margin: 12px 0 0 19px;
    contain: size;
  }
  .frame {
    flex: none;
    position: relative;
    box-shadow:
      0 0 0 2px var(--art-ink),
      0 0 0 3px var(--maze-rim);
    border-radius: 2px;
  }
  .squares,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .pressable {
    cursor: pointer;
    touch-action: none;
  }
  svg {
    pointer-events: none;
    will-change: transform;
  }
  .hovered {
    fill: rgb(255 255 255 / 0.14);
    stroke: var(--art-white);
    stroke-width: 1.5;
  }
</style>
