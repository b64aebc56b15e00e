<script lang="ts">
  import { translationOf, hashOfSquare, squaresOf, type Region } from './geometry';

  /** Torches hang on some of the walls that face a floor, never closer together than this. */
  const SPACING = 5;

  const { grid, region }: { grid: readonly string[]; region: Region } = $props();
  const id = $props.id();
  const torches = $derived(
    [...squaresOf(region)].filter(
      ({ row, column }) =>
        (column + 2 * row) % SPACING === 2 &&
        grid[row][column] === 'X' &&
        (grid[row + 1]?.[column] ?? 'X') !== 'X' &&
        (row === 0 || hashOfSquare({ row, column }, 3) === 0),
    ),
  );
</script>

<radialGradient {id}>
  <stop offset="0" stop-color="var(--art-glow)" stop-opacity="0.5" />
  <stop offset="0.4" stop-color="var(--art-flame)" stop-opacity="0.16" />
  <stop offset="1" stop-color="var(--art-flame)" stop-opacity="0" />
</radialGradient>
{#each torches as torch (torch)}
  <g style:transform={translationOf(torch)}>
    <circle cx="20" cy="28" r="52" fill="url(#{id})" />
    <g class="inked" stroke-width="1">
      <path d="M18 28h4l-1 9h-2z" fill="var(--art-wood-light)" stroke-width="0.8" />
      <path d="M20 14q7 8 4 12q-4 3-8 0q-2-4 1-7l1 2q2-3 2-7z" fill="var(--art-flame)" stroke-width="0.8" />
      <path d="M20 21q4 5 0 6q-4-1 0-6z" fill="var(--art-glow)" stroke="none" />
      <path d="M16 27h8l-1 3h-6z" fill="var(--art-iron)" stroke-width="0.8" />
    </g>
  </g>
{/each}
