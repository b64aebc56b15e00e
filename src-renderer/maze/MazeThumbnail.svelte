<script lang="ts" module>
  const block = (x: number, y: number): string => `M${x + 0.14} ${y + 0.14}h.72v.72h-.72z`;
  const disc = (x: number, y: number, r: number): string =>
    `M${x + 0.5 - r} ${y + 0.5}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const arch = (x: number, y: number): string => `M${x + 0.1} ${y + 0.92}v-.45a.4 .4 0 0 1 .8 0v.45z`;

  const MARKS = [
    { symbols: /B/g, fill: 'var(--art-wood)', shape: block },
    { symbols: /o/g, fill: 'var(--art-coal)', shape: (x: number, y: number) => disc(x, y, 0.24) },
    { symbols: /\d/g, fill: 'var(--art-violet)', shape: (x: number, y: number) => disc(x, y, 0.38) },
    { symbols: /H/g, fill: 'var(--art-white)', shape: (x: number, y: number) => disc(x, y, 0.34) },
    { symbols: /E/g, fill: 'var(--art-gold)', shape: arch },
    { symbols: /P/g, fill: 'var(--art-teal)', shape: (x: number, y: number) => disc(x, y, 0.42) },
  ];
</script>

<script lang="ts">
  import { wholeOf } from './geometry';
  import './maze.css';

  /** A whole maze, small and plain, as large as its box allows. */
  const { grid }: { grid: readonly string[] } = $props();
  const { rows, columns } = $derived(wholeOf(grid));

  function trace(symbols: RegExp, shape: (x: number, y: number, length: number) => string): string {
    return grid
      .flatMap((line, y) => [...line.matchAll(symbols)].map((run) => shape(run.index, y, run[0].length)))
      .join('');
  }
</script>

<svg class="maze-art" viewBox="0 0 {columns || 1} {rows || 1}" aria-hidden="true">
  <rect width={columns} height={rows} fill="var(--maze-floor-pale)" />
  <path d={trace(/X+/g, (x, y, length) => `M${x} ${y}h${length}v1h-${length}z`)} fill="var(--maze-face)" />
  <path
    d={grid
      .flatMap((line, y) =>
        [...line.matchAll(/X/g)].map(({ index: x }) => `M${x} ${y}h1v${grid[y + 1]?.[x] === 'X' ? 1 : 0.7}h-1z`),
      )
      .join('')}
    fill="var(--maze-stone)"
  />
  {#each MARKS as { symbols, fill, shape } (fill)}
    <path d={trace(symbols, shape)} {fill} stroke="var(--art-ink)" stroke-width="0.08" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
