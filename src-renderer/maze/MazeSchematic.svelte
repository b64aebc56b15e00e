<script lang="ts" module>
  type Shape = (x: number, y: number, size: number) => string;

  const block: Shape = (x, y, r) => `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  const disc: Shape = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const arch: Shape = (x, y, r) => `M${x - r} ${y + r}v${-r}a${r} ${r} 0 0 1 ${2 * r} 0v${r}z`;

  const CLUTTER = [
    { symbols: /B/g, fill: 'var(--art-wood)', shape: block, size: 0.36 },
    { symbols: /o/g, fill: 'var(--art-coal)', shape: disc, size: 0.24 },
  ];
  const LANDMARKS = [
    { symbols: /\d/g, fill: 'var(--art-violet)', shape: disc, size: 0.38 },
    { symbols: /H/g, fill: 'var(--art-white)', shape: disc, size: 0.34 },
    { symbols: /E/g, fill: 'var(--art-gold)', shape: arch, size: 0.42 },
    { symbols: /P/g, fill: 'var(--art-teal)', shape: disc, size: 0.42 },
  ];
  /** A maze with a longer side than this shows only its walls and landmarks, and those larger than life. */
  const DETAILED_SIDE = 30;
</script>

<script lang="ts">
  import { wholeOf } from './geometry';

  /** A whole maze, small and plain, as large as its box allows. */
  const { grid }: { grid: readonly string[] } = $props();
  const { rows, columns } = $derived(wholeOf(grid));
  const scale = $derived(Math.max(1, Math.max(rows, columns) / DETAILED_SIDE));
  const walls = $derived(trace(/X+/g, (x, y, length) => `M${x} ${y}h${length}v1h-${length}z`));

  function trace(symbols: RegExp, draw: (x: number, y: number, length: number) => string): string {
    return grid
      .flatMap((line, y) => [...line.matchAll(symbols)].map((run) => draw(run.index, y, run[0].length)))
      .join('');
  }
</script>

<svg class="maze-art" viewBox="0 0 {columns || 1} {rows || 1}" aria-hidden="true">
  <rect width={columns} height={rows} fill="var(--maze-floor-pale)" />
  <path d={walls} fill="var(--maze-stone)" />
  {#if scale === 1}
    <path
      d={trace(/X/g, (x, y) => (grid[y + 1]?.[x] === 'X' ? '' : `M${x} ${y + 0.7}h1v.3h-1z`))}
      fill="var(--maze-face)"
    />
  {/if}
  {#each scale === 1 ? [...CLUTTER, ...LANDMARKS] : LANDMARKS as { symbols, fill, shape, size } (fill)}
    <path
      d={trace(symbols, (x, y) => shape(x + 0.5, y + 0.5, size * scale * Math.min(scale, 1.6)))}
      {fill}
      stroke="var(--art-ink)"
      stroke-width={0.08 * scale * Math.min(scale, 3)}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
